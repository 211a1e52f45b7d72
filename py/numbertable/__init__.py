"""Tabletop number games: rules, records and computer players.

`new` sets up a `Table`, and `load` reads one from its record. docs/python.md has examples.

The names below are the public interface. Everything else in the package may change.
"""

from numbertable.engine import pickles as _pickles  # noqa: F401  # It says how a table pickles.
from numbertable.engine.errors import IllegalMove, RecordError
from numbertable.engine.players import Player
from numbertable.engine.records.reading import load
from numbertable.engine.table import Table, new
from numbertable.engine.thinking import choose, hint, ladder, puzzle, review

__all__ = [
    "IllegalMove",
    "Player",
    "RecordError",
    "Table",
    "choose",
    "hint",
    "ladder",
    "load",
    "new",
    "puzzle",
    "review",
]
