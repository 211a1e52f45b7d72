"""Playing at a table. `page.py` is the controller of every table, whatever its source of moves."""
