"""A solver whose searches can be paused, and give the same answers for the same work."""

from collections.abc import Callable
from typing import NoReturn

from numbertable.engine.steps import R, Steps

from ..computer.bitboards import Room
from ..computer.solver import UNLIMITED, OutOfWork, Paused, Solver
from ..rules import Options

STEP = 1500  # Positions between pauses: a few hundredths of a second in a browser.


class SteppingSolver(Solver):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._end = UNLIMITED
        self._answers: dict[tuple[Room, Room], bool] = {}

    def in_steps(self, ask: Callable[[], R], work: int = UNLIMITED) -> Steps[R]:
        """What `ask` gives with this much work. It is called again after each pause, and soon
        gets back to where it was, so it must change nothing but the solver.
        """
        self._end, self._answers = self.work + work, {}
        while True:
            self.limit = min(self._end, self.work + STEP)
            yield 0.0
            try:
                return ask()
            except Paused:
                pass

    def wins(self, mine: Room, theirs: Room) -> bool:
        # The solver's own memory may be emptied between one call of `ask` and the next.
        if (answer := self._answers.get((mine, theirs))) is None:
            answer = self._answers[mine, theirs] = self._search(mine, theirs)
        return answer

    def _stop(self) -> NoReturn:
        raise OutOfWork if self.work >= self._end else Paused
