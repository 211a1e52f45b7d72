"""A stored game as a list shows it. It holds no record, and so no card."""

from typing import Literal, NamedTuple

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat

# What a game by link is waiting for.
Awaits = Literal["move", "sending", "reply", "dispute", "nothing"]


class Listing(NamedTuple):
    number: int
    game: str
    players: tuple[Player, ...]
    date: str
    assisted: bool
    moves: int
    over: bool
    winner: Seat | None
    guest: bool = False  # It is someone else's, so it is no part of the results.
    seat: Seat | None = None  # In a game by link, this device's.
    awaits: Awaits = "nothing"
    checked: bool = True  # Whether its record holds all its moves.
    daily: int = 0  # The number of the day whose deal it is.


class Unreadable(NamedTuple):
    number: int
    over: bool
    newer: bool  # It is from a newer version. Otherwise it is damaged.
