"""A day's tasks, which are the same for everyone: a game's puzzles, and a deal to win."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from numbertable.engine.game import games
from numbertable.engine.players import GRADES, Level, Player
from numbertable.engine.table import Table, lay, new, played
from numbertable.flow.seating import begin
from numbertable.storage.days import Moment, date_of
from numbertable.storage.shelf import Shelf

from .deal import DealEntry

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


def sit_down(shelf: Shelf, day: int, game: str, names: Sequence[str], now: Moment) -> int:
    """The number of the try at a day's deal that is under way, or of a new one."""
    for entry in shelf.entries():
        playable = entry.notes.get(DealEntry.note) == day and not (entry.over or entry.fault)
        if playable and entry.set_up and entry.set_up.game == game:
            return entry.number
    save = begin(deal_of(day, game, names, date_of(now.day)))
    return shelf.start(replace(save, notes={DealEntry.note: day}))
