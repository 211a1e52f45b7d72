"""Who holds the device, what is shown, undo and saving. No DOM in here."""
