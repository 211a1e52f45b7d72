"""Setting up a game: the form, and the link that a teacher gives a class."""
