"""What play adds to a day's results."""

from itertools import groupby

from numbertable.engine.table import Table, moves_made
from numbertable.flow.achievements import Achievements
from numbertable.flow.days import Moment, date_of
from numbertable.flow.save import Save


def turns_taken(table: Table, seat: int) -> int:
    """A turn may hold several moves."""
    return sum(mover == seat for mover, _ in groupby(made.seat for made in moves_made(table)))


def note_try(achievements: Achievements, day: int, task: str) -> None:
    result = achievements.result(day, task)
    achievements.note(day, task, result._replace(tries=result.tries + 1))


def note_help(achievements: Achievements, day: int, task: str) -> None:
    achievements.note(day, task, achievements.result(day, task)._replace(helped=True))


def note_done(
    achievements: Achievements, day: int, task: str, now: Moment, *, begun: str, turns: int = 0
) -> None:
    """It keeps up the streak on its own day, or just after midnight if it was begun before."""
    result = achievements.result(day, task)
    achievements.note(day, task, result._replace(tries=result.tries or 1, done=True, turns=turns))
    if now.day == day or (begun == date_of(day) and now.day <= day + 1):
        achievements.earn(day, now)


def note_deal(achievements: Achievements, before: Save, after: Save, now: Moment) -> None:
    """After each move in a day's deal, whose person has the first seat."""
    day, table = after.daily, after.table
    if day and before.untouched and not after.untouched:
        note_try(achievements, day, table.game)
    if day and table.winner == 0:
        if table.options["assisted"] == "yes":
            note_help(achievements, day, table.game)
        begun, turns = table.options["date"], turns_taken(table, 0)
        note_done(achievements, day, table.game, now, begun=begun, turns=turns)
