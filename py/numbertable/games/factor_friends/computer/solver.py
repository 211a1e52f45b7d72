"""Who wins a round with both hands known, by exact search.

A player who is behind cannot pass, because a second pass would end the round. One who is ahead
can pass once for each card of their lead. Counting those *spare passes* as moves that disturb
nothing leaves a simple game: whoever first runs out of moves loses.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ..rules import Options
from .bitboards import MOST_SPARES, PLACEMENTS, Room, survivors

MEMORY = 250_000  # Positions remembered at once: about 35 MB.
_WIDTH = PLACEMENTS + MOST_SPARES
_BITS = (0, *(1 << bit for bit in range(_WIDTH)))
UNLIMITED = 1 << 60


class OutOfWork(Exception):
    """The solver has searched as many positions as it was allowed."""


def spares(count: int) -> Room:
    return (1 << max(count, 0)) - 1 << PLACEMENTS


class Solver:
    """Remembers what it has solved. `work` counts the positions searched, up to `limit`."""

    def __init__(self, options: Options, limit: int = UNLIMITED) -> None:
        self.survivors = survivors(options)
        self.limit = limit
        self.work = 0
        self._known: dict[int, bool] = {}

    @contextmanager
    def allowed(self, work: int) -> Iterator[None]:
        """For a while, the limit is this much more work."""
        usual, self.limit = self.limit, self.work + work
        try:
            yield
        finally:
            self.limit = usual

    def wins(self, mine: Room, theirs: Room) -> bool:
        """Whether the player to move, whose room is `mine`, has the last move."""
        known, left = self._known, self.survivors
        key = mine << _WIDTH | theirs
        if (answer := known.get(key)) is not None:
            return answer
        if self.work >= self.limit:
            raise OutOfWork
        self.work += 1
        if len(known) >= MEMORY:
            known.clear()
        order, rest = [], mine
        while rest:
            move = rest.bit_length()
            rest ^= _BITS[move]
            if not (replies := theirs & left[move]):
                known[key] = True
                return True
            order.append(replies.bit_count() << 9 | move)
        order.sort()  # Moves that leave few replies win most often, and are quickest to prove.
        for entry in order:
            keep = left[entry & 511]
            if (after := mine & keep) and not self.wins(theirs & keep, after):
                known[key] = True
                return True
        known[key] = False
        return False

    def traps(self, mine: Room, theirs: Room) -> float:
        """The share of the mover's moves that lose."""
        moves = [move for move in range(1, mine.bit_length() + 1) if mine & _BITS[move]]
        keeps = [self.survivors[move] for move in moves]
        return sum(self.wins(theirs & keep, mine & keep) for keep in keeps) / max(len(moves), 1)
