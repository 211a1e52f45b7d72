"""What play adds to a day's results, and the streak."""

from collections.abc import Mapping
from itertools import groupby

from numbertable.engine.addresses import Route
from numbertable.engine.table import Table, moves_made
from numbertable.storage.achievements import Achievements
from numbertable.storage.days import Moment, date_of
from numbertable.storage.save import Save


def day_address(day: int, task: str = "") -> str:
    return Route.DAILY.at(date_of(day), task)


def turns_taken(table: Table, seat: int) -> int:
    """A turn may hold several moves."""
    return sum(mover == seat for mover, _ in groupby(made.seat for made in moves_made(table)))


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
    result = achievements.result(day, table.game)
    if before.untouched and not after.untouched:
        achievements.note(day, table.game, result._replace(tries=result.tries + 1))
    elif table.winner == 0:
        if table.options["assisted"] == "yes":
            achievements.note(day, table.game, result._replace(helped=True))
        begun, turns = table.options["date"], turns_taken(table, 0)
        note_done(achievements, day, table.game, now, begun=begun, turns=turns)


def streak(earned: Mapping[int, Moment], now: Moment) -> int:
    """The longest run of days that can still go on.

    It is worked out afresh each time, so a wrong clock destroys nothing. One that is set back
    finds the run still ahead of it.
    """

    def follows(day: int, later_day: int, later: Moment) -> bool:
        # A flight to the east can skip a date, so the clock that was left behind counts too.
        return min(later_day, later._replace(ahead=earned[day].ahead).day) <= day + 1

    longest, run, last = 0, 0, None
    for day in sorted(earned):
        run = run + 1 if last and follows(last, day, earned[day]) else 1
        last = day
        if follows(day, now.day, now):
            longest = max(longest, run)
    return longest
