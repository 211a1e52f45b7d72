"""A game on one device: laying its table, who holds the device, and what is shown."""
