"""One of a day's puzzles. Its tries are remembered."""

from numbertable.draw.controls import link, tool
from numbertable.draw.nodes import Child, does
from numbertable.engine.addresses import Route
from numbertable.features.puzzle.source import PuzzleSource
from numbertable.storage.achievements import Result
from numbertable.storage.days import date_of
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase

from .scoring import day_address, note_done
from .tasks import Task, puzzle_of, tasks


class DailyPuzzle(PuzzleSource):
    def __init__(self, shell: Shell, day: int, task: Task) -> None:
        dated = shell.clock.written(day, shell.say.language, day="numeric", month="short")
        title = Phrase("daily.puzzle", grade=Phrase(f"level.{task.grade}"), date=dated)
        super().__init__(shell, puzzle_of(day, task), title)
        self._day, self._task, self._begun = day, task.name, date_of(shell.clock.now().day)
        if not (earlier := shell.achievements.result(day, task.name)).done:
            self.result = earlier

    def enter(self) -> None:
        super().enter()
        self.shell.tasks.start("midnight", self.shell.clock.midnight())

    def note(self, result: Result) -> None:
        super().note(result)
        achievements, day, task = self.shell.achievements, self._day, self._task
        achievements.note(day, task, result._replace(done=False))
        if result.done:
            note_done(achievements, day, task, self.shell.clock.now(), begun=self._begun)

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
