"""A person's results against each computer level."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from numbertable.flow.shelf import Entry
from numbertable.game import LEVELS, Level
from numbertable.table import Table

Outcome = Literal["won", "drawn", "lost", "assisted"]


def is_assisted(table: Table) -> bool:
    return table.options["assisted"] == "yes" or table.options["memory-aid"] == "on"


def results(entries: Iterable[Entry]) -> dict[tuple[str, Level], Counter[Outcome]]:
    """Finished games of one person, by game and by the strongest computer at the table.

    An assisted game is counted apart, however it ended.
    """
    found: dict[tuple[str, Level], Counter[Outcome]] = {}
    for entry in entries:
        if not (entry.over and (table := entry.set_up)):
            continue
        levels = [player.level for player in table.players if player.level]
        if len(levels) != len(table.players) - 1:
            continue
        outcome: Outcome
        if is_assisted(table):
            outcome = "assisted"
        elif entry.winner is None:
            outcome = "drawn"
        else:
            outcome = "lost" if table.players[entry.winner].level else "won"
        found.setdefault((table.game, max(levels, key=LEVELS.index)), Counter())[outcome] += 1
    return dict(sorted(found.items(), key=lambda item: (item[0][0], LEVELS.index(item[0][1]))))
