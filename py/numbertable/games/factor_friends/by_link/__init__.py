"""Factor Friends between two devices, neither of which holds the other's hand."""
