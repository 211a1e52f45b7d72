"""One of a day's puzzles. All that is done in it is part of the day's progress."""

from numbertable.draw.controls import link, tool
from numbertable.draw.nodes import Child, does
from numbertable.draw.surface import Prompt
from numbertable.engine.addresses import Route
from numbertable.features.puzzle.source import PuzzleSource
from numbertable.storage.achievements import Result
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase

from .scoring import day_address, note_done
from .tasks import Task, puzzle_of, tasks


class DailyPuzzle(PuzzleSource):
    def __init__(self, shell: Shell, day: int, task: Task) -> None:
        dated = shell.clock.written(day, shell.say.language, day="numeric", month="short")
        title = Phrase("daily.puzzle", grade=Phrase(f"level.{task.grade}"), date=dated)
        self._day, self._task = day, task.name
        super().__init__(shell, puzzle_of(day, task), title)
        self._again = False  # Whether it was solved before.

    def enter(self) -> None:
        super().enter()
        self.shell.tasks.start("midnight", self.shell.clock.midnight())

    @property
    def help_cost(self) -> str | None:
        result = self.shell.achievements.result(self._day, self._task)
        return None if result.helped or result.done else "help.counts"

    def recall(self) -> Result:
        earlier = self.shell.achievements.result(self._day, self._task)
        return super().recall() if earlier.done else earlier

    def note(self, result: Result) -> None:
        achievements, day, task = self.shell.achievements, self._day, self._task
        self._again = achievements.result(day, task).done
        if self._again:
            super().note(result)
        elif result.done:
            note_done(achievements, day, task, result, self.shell.clock.now())
        else:
            achievements.note(day, task, result)

    def verdict(self, say: Catalogue) -> Prompt:
        if not self.shell.achievements.is_kept(self._day, self._task):
            return Prompt(say("daily.found"), say("daily.unsaved"))
        return Prompt(say("daily.solved-again")) if self._again else super().verdict(say)

    def afterwards(self, say: Catalogue) -> Child:
        day, results = self._day, self.shell.achievements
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
