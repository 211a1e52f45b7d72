"""A stored game as a list shows it. It holds no record, and so no card."""

from typing import NamedTuple

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase


class Due(NamedTuple):
    """What a game is waiting for, where that may not be up to the reader."""

    words: str
    own: bool  # Whether it is up to the reader.
    opens: str = "games.open"  # The words on its button.


class Listing(NamedTuple):
    number: int
    game: str
    players: tuple[Player, ...]
    date: str
    assisted: bool
    moves: int
    over: bool
    winner: Seat | None
    guest: bool  # It is someone else's, so it is no part of the results.
    whole: bool  # Whether its record holds all its moves.
    resigned: Seat | None = None  # Who gave up. A game that was finished on the score has nobody.
    # A feature may add the rest.
    anothers: bool = False  # It is the game of another person at this device.
    seat: Seat | None = None  # The reader's, where several people play.
    due: Due | None = None
    title: Phrase | None = None  # In place of the players' names.
    fact: Phrase | None = None

    @property
    def waits_for_another(self) -> bool:
        return bool(self.due and not self.due.own and not self.over)


class Unreadable(NamedTuple):
    number: int
    over: bool
    newer: bool  # It is from a newer version. Otherwise it is damaged.
