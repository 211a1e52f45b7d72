"""The best turn on a board: solve each turn against the hands that the other may hold."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from heapq import heapreplace

from numbertable.engine.protocols import Seat

from ..rules import NUMBERS, PASS, Board, Hand, Number, Place, Turn
from .solver import (
    OutOfWork,
    Room,
    Solver,
    distinct_places,
    first_image,
    index,
    lanes,
    mirrors,
    open_room,
    spares,
)

# The other player's room with one hand, and how many of the hands drawn leave just that room.
World = tuple[Room, int]

_WORK_FOR_CERTAINTY = 8_000
_SLIP = 0.3  # How often the other player is taken to move at random in a position that they win.


@dataclass(slots=True)
class Runner:
    """A turn's record in a race, weighted by how likely each world is."""

    turn: Turn
    worlds: int = 0
    tried: int = 0
    lost: float = 0.0


def race(
    turns: Sequence[Turn], worlds: Sequence[World], loss: Callable[[Turn, Room], float]
) -> tuple[list[Runner], bool]:
    """The turns, best first, and whether the race ended before the work ran out.

    Only the turn that has lost least goes on to its next world. So the first to finish is the
    best over all of them, and a poor turn is dropped after a world or two.
    """
    runners = [Runner(turn) for turn in turns]
    queue = [(0.0, rank) for rank in range(len(runners))]  # Sorted, and so a heap.
    try:
        while (runner := runners[rank := queue[0][1]]).worlds < len(worlds):
            theirs, weight = worlds[runner.worlds]
            runner.lost += weight * loss(runner.turn, theirs)
            runner.tried += weight
            runner.worlds += 1
            heapreplace(queue, (runner.lost, rank))
    except OutOfWork:
        doubt = worlds[0][1]  # An untried turn counts as having won a world and lost two.
        return sorted(runners, key=lambda r: (r.lost + 2 * doubt) / (r.tried + 3 * doubt)), False
    return sorted(runners, key=lambda r: (r.worlds < len(worlds), r.lost)), True


class Search:
    """One decision: the mover's hand on a board, against the hands that the other may hold."""

    def __init__(self, solver: Solver, board: Board, hand: Hand, others: Iterable[Hand]) -> None:
        self.solver, self.board, self._room = solver, board, open_room(board)
        self.mine = self.room_of(hand)
        # The likeliest first. Hands that differ only in cards which fit nowhere are one world.
        self.worlds: list[World] = Counter(map(self.room_of, others)).most_common()
        self._lead = board.lead(board.to_move)
        self._wins = cache(solver.wins)  # These outlast the solver's own memory.

    def room_of(self, hand: Iterable[Number]) -> Room:
        return self._room & lanes(hand)

    def after(self, place: Place, theirs: Room) -> tuple[Room, Room]:
        """The other's room and the mover's, spare passes included."""
        keep = self.solver.survivors[index(place)]
        return theirs & keep | spares(-self._lead), self.mine & keep | spares(self._lead)

    def turn_wins(self, turn: Turn, theirs: Room) -> bool:
        if isinstance(turn, Place):
            return not self._wins(*self.after(turn, theirs))
        if self._lead <= 0:
            return False
        return self.board.pass_wins or not self._wins(theirs, self.mine | spares(self._lead - 1))

    def by_promise(self, places: Iterable[Place]) -> list[Place]:
        """Placements in the order of how much room they take from the other, and keep."""
        sample = self.worlds[:12]
        weight = sum(count for _, count in sample)

        def cost(place: Place) -> int:
            keep = self.solver.survivors[index(place)]
            replies = sum(count * (theirs & keep).bit_count() for theirs, count in sample)
            return 3 * replies - 2 * weight * (self.mine & keep).bit_count()

        return sorted(places, key=cost)

    def candidates(self, playable: Iterable[Number] = NUMBERS) -> list[Turn]:
        """The turns worth a search, the most promising first."""
        places = self.by_promise(distinct_places(self.board, self.mine & lanes(playable)))
        if self.board.pass_wins:
            return [PASS, *places]
        waits = self._lead > 0 and self.board.may_pass
        return [*places, PASS] if waits or not places else [*places]

    def sure_turn(self, turns: Sequence[Turn], possible: Hand) -> Turn | None:
        """A turn that wins even if the other holds every possible number, and so needs no guess."""
        theirs = self.room_of(possible)
        with suppress(OutOfWork), self.solver.allowed(_WORK_FOR_CERTAINTY):
            return next((turn for turn in turns if self.turn_wins(turn, theirs)), None)
        return None

    def ranked(self, turns: Sequence[Turn]) -> tuple[list[Runner], bool]:
        return race(turns, self.worlds, lambda turn, theirs: not self.turn_wins(turn, theirs))

    def best(self, turns: Sequence[Turn]) -> Turn:
        """The turn that wins most. With work to spare, it also sets traps where it loses."""
        runners, finished = self.ranked(turns)
        if finished and runners[0].lost:
            wily, finished = race([runner.turn for runner in runners], self.worlds, self._risk)
            if finished:
                return wily[0].turn
        return runners[0].turn

    def _risk(self, turn: Turn, theirs: Room) -> float:
        if self.turn_wins(turn, theirs):
            return 0.0
        if not isinstance(turn, Place):
            return 1.0
        return 1 - _SLIP * self.solver.traps(*self.after(turn, theirs))


class OpenSearch(Search):
    """The same decision with both hands known. They are given by seat."""

    def __init__(self, solver: Solver, board: Board, hands: Sequence[Hand]) -> None:
        super().__init__(solver, board, hands[board.to_move], [hands[1 - board.to_move]])
        self._hands, self.theirs = hands, self.worlds[0][0]

    def wins(self, turn: Turn) -> bool:
        if self.board.turns:
            return self.turn_wins(turn, self.theirs)
        # Most answers to a first card are mirror images, which the solver cannot tell by itself.
        return OpenSearch(self.solver, self.board.play(turn), self._hands).winning_turn() is None

    def winning_turn(self) -> Turn | None:
        return next(filter(self.wins, self.candidates()), None)

    def winning_turns(self) -> tuple[Turn, ...]:
        legal = self.board.legal_turns(self.board.left_of(self._hands[self.board.to_move]))
        ways = mirrors(self.board)
        return tuple(t for t in legal if self.wins(first_image(t, ways)))

    def winner(self, gift: int = 0) -> Seat:
        """Who wins the round, with `gift` cards added to the mover's score."""
        board, lead = self.board, self._lead + gift
        if board.over or (lead > 0 and board.pass_ends):
            wins = lead > 0
        elif len(board.turns) < 2 and not gift:  # So early, many turns are mirror images.
            wins = self.winning_turn() is not None
        else:
            wins = self.solver.wins(self.mine | spares(lead), self.theirs | spares(-lead))
        return board.to_move if wins else 1 - board.to_move
