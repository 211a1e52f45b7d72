"""The one comparison of games: by their parsed set-up and moves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from numbertable.engine.game import games
from numbertable.engine.options import ASSISTED, MEMORY_AID
from numbertable.engine.protocols import Move
from numbertable.engine.table import Table
from numbertable.engine.text import UNTYPESET

_MARKS = ASSISTED.key, MEMORY_AID.key  # Play can change these, so they are no part of a set-up.


class Course(NamedTuple):
    """How a game has gone. None stands for a name or a move that this copy cannot tell."""

    set_up: tuple[object, ...]
    names: tuple[str | None, ...]
    moves: tuple[Move | None, ...]

    def agrees_with(self, other: "Course") -> bool:
        """Whether one of the two is the other, perhaps played on."""
        facts = zip(self.names + self.moves, other.names + other.moves, strict=False)
        return self.set_up == other.set_up and all(a == b or None in (a, b) for a, b in facts)

    def leads_to(self, later: "Course | None") -> bool:
        return later is not None and len(self.moves) <= len(later.moves) and self.agrees_with(later)


def course_of(table: Table, further: Iterable[str | None] = ()) -> Course:
    """The `further` moves are read and not played, which is quicker. Raises `IllegalMove`."""
    options = (pair for pair in table.options.items() if pair[0] not in _MARKS)
    set_up = table.game, *((player.level, player.style) for player in table.players), *options
    moves = (None if text is None else _move(table.game, text) for text in further)
    names = tuple(player.name.translate(UNTYPESET) for player in table.players)
    return Course(set_up, names, (*table.moves, *moves))


@lru_cache(maxsize=2048)
def _move(game: str, text: str) -> Move:
    return games()[game].read_move(text)
