"""Reading a game's record, from text and from links. `Table.record` writes it."""
