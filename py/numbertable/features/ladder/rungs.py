"""Which levels have been beaten, and which to try next."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from numbertable.engine.game import games
from numbertable.engine.players import LEVELS, Level, level_faced
from numbertable.engine.table import Table
from numbertable.storage.achievements import Achievements
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing

from .results import results

RUN = 3  # Losses in a row, after which something easier is offered.


class Rung(NamedTuple):
    """The same table at another level, or with the memory aid."""

    level: Level
    aid: bool = False


def note_wins(achievements: Achievements, entries: Iterable[Entry]) -> None:
    """A level is beaten by a win that the results count as one, so without help."""
    for (game, level), outcomes in results(entry.listing for entry in entries).items():
        if outcomes["won"]:
            achievements.beat(game, level)


def next_rung(table: Table, latest_first: Iterable[Entry]) -> Rung | None:
    if (level := level_faced(table.players)) is None or table.winner is None:
        return None
    step = LEVELS.index(level)
    if not table.players[table.winner].level:
        return Rung(LEVELS[step + 1]) if level != LEVELS[-1] else None
    listings = (entry.listing for entry in latest_first if entry.over and not entry.guest)
    alone = (
        each
        for each in listings
        if isinstance(each, Listing) and each.game == table.game and level_faced(each.players)
    )
    if sum(_is_lost_to(level, each) for each in islice(alone, RUN)) < RUN:
        return None
    if step:
        return Rung(LEVELS[step - 1])
    unaided = games()[table.game].looks and table.options["memory-aid"] == "off"
    return Rung(level, aid=True) if unaided else None


def _is_lost_to(level: Level, listed: Listing) -> bool:
    lost = listed.winner is not None and listed.players[listed.winner].level is not None
    return lost and level_faced(listed.players) == level
