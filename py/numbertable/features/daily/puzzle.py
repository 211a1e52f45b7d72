"""One of a day's puzzles. All that is done in it is part of the day's progress."""

from numbertable.draw.controls import link, tool
from numbertable.draw.nodes import Child, does
from numbertable.draw.surface import Prompt
from numbertable.engine.addresses import Route
from numbertable.features.puzzle.results import Result
from numbertable.features.puzzle.source import PuzzleSource
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase

from .deal import day_address
from .results import Days
from .tasks import Task, puzzle_of, tasks


class DailyPuzzle(PuzzleSource):
    def __init__(self, shell: Shell, day: int, task: Task) -> None:
        dated = shell.clock.written(day, shell.say.language, day="numeric", month="short")
        title = Phrase("daily.puzzle", grade=Phrase(f"level.{task.grade}"), date=dated)
        self._days, self._day, self._task = Days(shell.progress), day, task.name
        super().__init__(shell, puzzle_of(day, task), title)
        self._again = False  # Whether it was solved before.

    def enter(self) -> None:
        super().enter()
        self.shell.tasks.start("midnight", self.shell.clock.midnight())

    @property
    def help_cost(self) -> str | None:
        result = self._days.result(self._day, self._task)
        return None if result.helped or result.done else "help.counts"

    def recall(self) -> Result:
        earlier = self._days.result(self._day, self._task)
        return super().recall() if earlier.done else earlier

    def note(self, result: Result) -> None:
        self._again = self._days.result(self._day, self._task).done
        if self._again:
            super().note(result)
        else:
            self._days.note(self._day, self._task, result, self.shell.clock.now())

    def verdict(self, say: Catalogue) -> Prompt:
        if not self._days.is_kept(self._day, self._task):
            return Prompt(say("daily.found"), say("daily.unsaved"))
        return Prompt(say("daily.solved-again")) if self._again else super().verdict(say)

    def afterwards(self, say: Catalogue) -> Child:
        day, results = self._day, self._days
        waiting = next((t for t in tasks() if not results.result(day, t.name).done), None)
        home = Route.DAILY.at() if day == self.shell.clock.now().day else day_address(day)
        back = link(say("daily.results"), home, primary=not waiting)
        if waiting is None:
            return back
        words = say("daily.next" if waiting.grade else "daily.next-deal")
        return back, link(words, day_address(day, waiting.name), primary=True)

    def ways_out(self, say: Catalogue) -> Child:
        today = does("today", lambda: self.shell.go(Route.DAILY.at()))
        return tool("today", say("daily.today"), today)
