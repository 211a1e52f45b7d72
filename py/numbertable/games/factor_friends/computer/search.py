"""The best turn when the other hand is unknown: solve each turn against the hands believed."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from heapq import heapify, heapreplace

from ..rules import NUMBERS, PASS, Board, Hand, Number, Place, Turn
from .bitboards import Room, distinct_places, index, lanes, open_room
from .solver import OutOfWork, Solver, spares

# The other player's room with one hand, and how many of the hands drawn leave just that room.
World = tuple[Room, int]

_SLIP = 0.3  # How often the other player is taken to move at random in a position that they win.


def worlds_of(board: Board, hands: Iterable[Hand]) -> list[World]:
    """The likeliest first. Hands that differ only in cards which fit nowhere are one world."""
    room = open_room(board)
    return Counter(room & lanes(hand) for hand in hands).most_common()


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
    queue = [(0.0, rank) for rank in range(len(runners))]
    heapify(queue)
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
    """One decision: the mover's hand on a board, against some worlds."""

    def __init__(self, solver: Solver, board: Board, hand: Hand, worlds: Sequence[World]) -> None:
        self.solver, self.board, self.worlds = solver, board, worlds
        self.turn_wins = solver.judge(board, hand)
        self._mine = open_room(board) & lanes(hand)
        self._lead = board.lead(board.to_move)

    def candidates(self, playable: Iterable[Number] = NUMBERS) -> list[Turn]:
        """The turns worth a search, the most promising first."""
        sample = self.worlds[:12]
        weight = sum(count for _, count in sample)

        def cost(place: Place) -> int:
            keep = self.solver.survivors[index(place)]
            replies = sum(count * (theirs & keep).bit_count() for theirs, count in sample)
            return 3 * replies - 2 * weight * (self._mine & keep).bit_count()

        places = sorted(distinct_places(self.board, self._mine & lanes(playable)), key=cost)
        if self.board.pass_wins:
            return [PASS, *places]
        waits = self._lead > 0 and self.board.may_pass
        return [*places, PASS] if waits or not places else [*places]

    def sure_turn(self, turns: Sequence[Turn], possible: Hand) -> Turn | None:
        """A turn that wins even if the other holds every possible number, and so needs no guess."""
        theirs = open_room(self.board) & lanes(possible)
        with suppress(OutOfWork):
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
        keep = self.solver.survivors[index(turn)]
        mine, theirs = self._mine | spares(self._lead), theirs | spares(-self._lead)
        return 1 - _SLIP * self.solver.traps(theirs & keep, mine & keep)
