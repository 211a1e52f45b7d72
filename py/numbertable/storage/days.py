"""Days by their numbers, as progress stores them. A day changes at the player's own midnight."""

import time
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
