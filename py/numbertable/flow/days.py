"""Days by their numbers, and the streak. A day changes at the player's own midnight."""

import time
from collections.abc import Mapping
from typing import NamedTuple

SECONDS = 24 * 3600
BEFORE_THE_FIRST = 20453  # Days from 1970 to the last of 2025.


class Moment(NamedTuple):
    """A time, and how many seconds the player's clock was then ahead of UTC."""

    time: int
    ahead: int

    @property
    def day(self) -> int:
        """
        >>> date_of(Moment(1767225600, 0).day), Moment(1767225600 + SECONDS, -3600).day
        ('2026-01-01', 1)
        """
        return max(1, (self.time + self.ahead) // SECONDS - BEFORE_THE_FIRST)


def start_of(day: int) -> int:
    """In UTC, by which a day's date is written out."""
    return (BEFORE_THE_FIRST + day) * SECONDS


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(start_of(day)))


def day_address(day: int, task: str = "") -> str:
    return f"#daily/{date_of(day)}/{task}".removesuffix("/")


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
