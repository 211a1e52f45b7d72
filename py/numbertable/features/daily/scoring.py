"""What play adds to a day's results, and the streak."""

from collections.abc import Mapping
from itertools import groupby

from numbertable.engine.addresses import Route
from numbertable.engine.table import Table, moves_made
from numbertable.storage.achievements import Achievements, Result
from numbertable.storage.days import Moment, date_of
from numbertable.storage.save import Save


def day_address(day: int, task: str = "") -> str:
    return Route.DAILY.at(date_of(day), task)


def turns_taken(table: Table, seat: int) -> int:
    """A turn may hold several moves."""
    return sum(mover == seat for mover, _ in groupby(made.seat for made in moves_made(table)))


def counts(day: int, result: Result, now: Moment) -> bool:
    """Whether finishing it now earns its day. One begun in time may run over midnight."""
    return abs(now.day - day) <= result.begun


def note_done(achievements: Achievements, day: int, task: str, win: Result, now: Moment) -> None:
    in_time = counts(day, achievements.result(day, task), now)
    achievements.note(day, task, win, now if in_time else None)


def note_deal(achievements: Achievements, before: Save, after: Save, now: Moment) -> None:
    """After each move in a day's deal, whose person has the first seat."""
    day, table = after.daily, after.table
    tries = achievements.result(day, table.game).tries
    if before.untouched and not after.untouched:
        achievements.note(day, table.game, Result(tries + 1))
    elif table.winner == 0:
        win = Result(tries or 1, True, table.options["assisted"] == "yes", turns_taken(table, 0))
        achievements.note(day, table.game, Result(begun=table.options["date"] == date_of(day)))
        note_done(achievements, day, table.game, win, now)


def streak(earned: Mapping[int, Moment], now: Moment) -> int:
    """The longest run of days that can still go on.

    It is worked out afresh each time, so a wrong clock destroys nothing. What was earned at a
    time that is yet to come waits for that time.
    """

    def follows(day: int, later_day: int, later: Moment) -> bool:
        # A flight to the east can skip a date, so the clock that was left behind counts too.
        return min(later_day, later._replace(ahead=earned[day].ahead).day) <= day + 1

    longest, run, last = 0, 0, None
    for day in sorted(day for day, at in earned.items() if day <= now.day or at.time <= now.time):
        run = run + 1 if last and follows(last, day, earned[day]) else 1
        last = day
        if follows(day, now.day, now):
            longest = max(longest, run)
    return longest
