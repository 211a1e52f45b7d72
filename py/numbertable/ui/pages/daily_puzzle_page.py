"""One of a day's puzzles. Its tries are remembered."""

from numbertable.draw.actions import does
from numbertable.draw.controls import link, tool
from numbertable.draw.nodes import Child
from numbertable.flow import scoring
from numbertable.flow.days import date_of, day_address
from numbertable.flow.today import Task, puzzle_of, tasks
from numbertable.ui import clock
from numbertable.ui.pages.page import Shell
from numbertable.ui.pages.puzzle_page import PuzzlePage
from numbertable.words import Phrase


class DailyPuzzlePage(PuzzlePage):
    def __init__(self, shell: Shell, day: int, task: Task) -> None:
        dated = clock.written(day, shell.say.language, day="numeric", month="short")
        title = Phrase("daily.puzzle", grade=Phrase(f"level.{task.grade}"), date=dated)
        super().__init__(shell, puzzle_of(day, task), title)
        self._day, self._task, self._begun = day, task.name, date_of(clock.now().day)
        if not (earlier := shell.achievements.result(day, task.name)).done:
            self.result = earlier

    def enter(self) -> None:
        super().enter()
        self.run("midnight", clock.midnight())

    def on_result(self) -> None:
        achievements, day, task = self.shell.achievements, self._day, self._task
        achievements.note(day, task, self.result._replace(done=False))
        if self.result.done:
            scoring.note_done(achievements, day, task, clock.now(), begun=self._begun)

    @property
    def _is_todays(self) -> bool:
        return self._day == clock.now().day

    def afterwards(self) -> Child:
        say, results = self.say, self.shell.achievements
        waiting = next((t for t in tasks() if not results.result(self._day, t.name).done), None)
        home = "#daily" if self._is_todays else day_address(self._day)
        back = link(say("daily.results"), home, primary=not waiting)
        if waiting is None:
            return back
        words = say("daily.next" if waiting.grade else "daily.next-deal")
        return back, link(words, day_address(self._day, waiting.name), primary=True)

    def tools(self) -> Child:
        return tool(
            "today", self.say("daily.today"), does("today", lambda: self.shell.go("#daily"))
        )
