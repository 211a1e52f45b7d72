"""A day's tasks, which are the same for everyone: which they are, and playing its puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from numbertable.draw.controls import link, tool
from numbertable.draw.nodes import Child, does
from numbertable.draw.scene import Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.players import GRADES, Level, Player
from numbertable.engine.table import Table, lay, new, played
from numbertable.features.puzzle.page import PuzzleSource
from numbertable.features.puzzle.results import Result
from numbertable.flow.seating import begin
from numbertable.storage.days import Moment, date_of
from numbertable.storage.shelf import Shelf
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase

from .deal import DealEntry, day_address
from .results import Days

OPPONENTS: Level = "beginner"  # Anyone can win, so that what counts is how soon.


class Task(NamedTuple):
    game: str
    grade: Level | None = None  # Of a puzzle. The deal has none.

    @property
    def name(self) -> str:
        return self.grade or self.game


def tasks() -> list[Task]:
    coaches = {name: game.coach() for name, game in games().items()}
    puzzling = [name for name, coach in coaches.items() if coach.puzzles][:1]
    puzzles = [Task(name, grade) for name in puzzling for grade in GRADES]
    return puzzles + [Task(name) for name, coach in coaches.items() if coach.daily_deal]


def day_called(text: str) -> int | None:
    """
    >>> day_called("2026-12-25"), day_called("2025-12-31"), day_called("2026-02-30")
    (359, None, None)
    """
    try:
        day = (date.fromisoformat(text) - date.fromisoformat(date_of(0))).days
    except ValueError:
        return None
    return day if day > 0 else None


def puzzle_of(day: int, task: Task) -> Table:
    game = games()[task.game]
    puzzles = game.coach().puzzles
    assert puzzles and task.grade
    return played(lay(game, (), puzzles.options), puzzles.of_the_day(day, task.grade))


def deal_of(day: int, game: str, names: Sequence[str], begun: str) -> Table:
    options = games()[game].coach().daily_deal
    assert options
    players = [Player(names[0]), *(Player(name, OPPONENTS) for name in names[1:])]
    return new(game, players, seed=None, **options(day), date=begun)


def sit_down(shelf: Shelf, day: int, game: str, names: Sequence[str], now: Moment, who: str) -> int:
    """The number of the try at a day's deal that is under way, or of a new one."""
    for entry, _ in shelf.games_of(who, game):
        if entry.notes.get(DealEntry.note) == day and not (entry.over or entry.fault):
            return entry.number
    save = begin(deal_of(day, game, names, date_of(now.day)), who)
    return shelf.start(replace(save, notes={DealEntry.note: day}))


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
