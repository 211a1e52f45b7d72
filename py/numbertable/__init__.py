"""Factor Friends and Cyclic: rules, records and computer players.

>>> import numbertable as nt
>>> table = nt.new("factor-friends", rounds=1)
>>> table = table.play("hand 1 2 3 4 6 8 12 16").play("hand 1 2 3 5 7 10 14 15").play("6@b2")
>>> table.play("5@b3")
Traceback (most recent call last):
numbertable.errors.IllegalMove: 5 cannot go next to the 6 on b2: neither divides the other.

The names below are the public interface. Everything else in the package may change.
"""

from numbertable.coach import choose, hint, puzzle, review
from numbertable.errors import IllegalMove, RecordError
from numbertable.record import load
from numbertable.table import Player, Table, new

__all__ = [
    "IllegalMove",
    "Player",
    "RecordError",
    "Table",
    "choose",
    "hint",
    "load",
    "new",
    "puzzle",
    "review",
]
