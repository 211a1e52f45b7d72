"""Making the book of the hard Factor Friends player. `make.py` is the command."""
