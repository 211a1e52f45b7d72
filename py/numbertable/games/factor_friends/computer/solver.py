"""Who wins a round with both hands known, by exact search.

A player who is behind cannot pass, because a second pass would end the round. One who is ahead
can pass once for each card of their lead. Counting those *spare passes* as moves that disturb
nothing leaves a simple game: whoever first runs out of moves loses.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NoReturn

from ..rules import PASS, Board, Hand, Options, Place, Turn
from .bitboards import (
    MOST_SPARES,
    PLACEMENTS,
    Room,
    distinct_places,
    index,
    lanes,
    mirrors,
    open_room,
    survivors,
)

MEMORY = 250_000  # Positions remembered at once: about 35 MB.
_WIDTH = PLACEMENTS + MOST_SPARES
_BITS = (0, *(1 << bit for bit in range(_WIDTH)))
UNLIMITED = 1 << 60


class OutOfWork(Exception):
    """The solver has searched as many positions as it was allowed."""


class Paused(Exception):
    """The search has stopped for now. Asked the same again, it goes on from there."""


def spares(count: int) -> Room:
    return (1 << max(count, 0)) - 1 << PLACEMENTS


class Solver:
    """Remembers what it has solved. `work` counts the positions searched, up to `limit`."""

    def __init__(self, options: Options, limit: int = UNLIMITED) -> None:
        self.survivors = survivors(options)
        self.limit = limit
        self.work = 0
        self._known: dict[int, bool] = {}
        self._untried: dict[int, list[int]] = {}  # The moves left where a search was paused.

    @contextmanager
    def allowed(self, work: int) -> Iterator[None]:
        """For a while, the limit is this much more work."""
        usual, self.limit = self.limit, self.work + work
        try:
            yield
        finally:
            self.limit = usual

    def _stop(self) -> NoReturn:
        raise OutOfWork

    def wins(self, mine: Room, theirs: Room) -> bool:
        """Whether the player to move, whose room is `mine`, has the last move."""
        return self._search(mine, theirs)

    def _search(self, mine: Room, theirs: Room) -> bool:
        known, left = self._known, self.survivors
        key = mine << _WIDTH | theirs
        if (answer := known.get(key)) is not None:
            return answer
        if self.work >= self.limit:
            self._stop()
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
        if self._untried:
            order = self._untried.pop(key, order)
        for entry in order:
            keep = left[entry & 511]
            try:
                if (after := mine & keep) and not self._search(theirs & keep, after):
                    known[key] = True
                    return True
            except Paused:
                self._untried[key] = order[order.index(entry) :]
                self.work -= 1  # It will be counted again.
                raise
        known[key] = False
        return False

    def judge(self, board: Board, hand: Hand) -> Callable[[Turn, Room], bool]:
        """A test of whether a turn wins for the mover, given the other's room before it."""
        ahead, ends = board.lead(board.to_move), board.pass_wins
        mine, their_spares = open_room(board) & lanes(hand) | spares(ahead), spares(-ahead)

        def turn_wins(turn: Turn, theirs: Room) -> bool:
            if isinstance(turn, Place):
                keep = self.survivors[index(turn)]
                return not self.wins(theirs & keep | their_spares, mine & keep)
            return ends or (ahead > 0 and not self.wins(theirs, mine ^ _BITS[mine.bit_length()]))

        return turn_wins

    def winning_turns(self, board: Board, hand: Hand, other: Hand) -> tuple[Turn, ...]:
        ways = mirrors(board)

        @cache
        def wins(turn: Turn) -> bool:
            if isinstance(turn, Place) and (cell := min(w[turn.cell] for w in ways)) < turn.cell:
                return wins(Place(turn.number, cell))
            return not self.mover_wins(board.play(turn), other, hand)

        return tuple(filter(wins, board.legal_turns(hand)))

    def mover_wins(self, board: Board, hand: Hand, other: Hand, gift: int = 0) -> bool:
        """Whether `board.to_move` wins the round, with `gift` cards added to their score."""
        ahead = board.lead(board.to_move) + gift
        if board.over or (ahead > 0 and board.turns[-1:] == (PASS,)):
            return ahead > 0
        if len(board.turns) < 2 and not gift:  # So early, most turns are mirror images of others.
            return self.winning_turn(board, hand, other) is not None
        room = open_room(board)
        return self.wins(room & lanes(hand) | spares(ahead), room & lanes(other) | spares(-ahead))

    def winning_turn(self, board: Board, hand: Hand, other: Hand) -> Turn | None:
        if board.pass_wins:
            return PASS
        room = open_room(board)
        mine, theirs = room & lanes(hand), room & lanes(other)
        turns: list[Turn] = [*self.by_promise(distinct_places(board, mine), mine, theirs)]
        if board.may_pass and board.lead(board.to_move) > 0:
            turns.append(PASS)
        return next((t for t in turns if not self.mover_wins(board.play(t), other, hand)), None)

    def by_promise(self, places: list[Place], mine: Room, theirs: Room) -> list[Place]:
        """Placements in the order of how much room they take from the other, and keep."""

        def cost(place: Place) -> int:
            keep = self.survivors[index(place)]
            return 3 * (theirs & keep).bit_count() - 2 * (mine & keep).bit_count()

        return sorted(places, key=cost)

    def traps(self, mine: Room, theirs: Room) -> float:
        """The share of the mover's moves that lose."""
        moves = [move for move in range(1, mine.bit_length() + 1) if mine & _BITS[move]]
        keeps = [self.survivors[move] for move in moves]
        return sum(self.wins(theirs & keep, mine & keep) for keep in keeps) / max(len(moves), 1)
