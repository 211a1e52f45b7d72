"""A person's results against each computer level."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from numbertable.engine.players import LEVELS, Level, level_faced
from numbertable.storage.listing import Listing, Unreadable

Outcome = Literal["won", "drawn", "lost", "assisted"]
Results = dict[tuple[str, Level], Counter[Outcome]]


def results(listings: Iterable[Listing | Unreadable]) -> Results:
    """Finished games of one person, by game and by the strongest computer at the table.

    An assisted game is counted apart, however it ended.
    """
    found: Results = {}
    for listed in listings:
        if not (listed.over and isinstance(listed, Listing)) or listed.guest:
            continue
        if (level := level_faced(listed.players)) is None:
            continue
        outcome: Outcome
        if listed.assisted:
            outcome = "assisted"
        elif listed.winner is None:
            outcome = "drawn"
        else:
            outcome = "lost" if listed.players[listed.winner].level else "won"
        found.setdefault((listed.game, level), Counter())[outcome] += 1
    return dict(sorted(found.items(), key=lambda item: (item[0][0], LEVELS.index(item[0][1]))))
