"""A person's results against each computer level."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from numbertable.engine.players import LEVELS, Level, level_faced
from numbertable.storage.listing import Listing, Unreadable

Outcome = Literal["won", "drawn", "lost", "assisted"]
Results = dict[tuple[str, Level], Counter[Outcome]]


def outcome_of(listed: Listing) -> Outcome | None:
    """That of one person's own finished game. An assisted one counts apart, however it ended."""
    if not listed.over or listed.guest or level_faced(listed.players) is None:
        return None
    if listed.resigned is not None and listed.players[listed.resigned].level:
        return None  # The computer never gives up, so this record was written by hand.
    if listed.assisted:
        return "assisted"
    if listed.winner is None:
        return "drawn" if listed.resigned is None else "lost"
    return "lost" if listed.players[listed.winner].level else "won"


def results(listings: Iterable[Listing | Unreadable]) -> Results:
    """By game, and by the strongest computer at the table."""
    found: Results = {}
    for listed in (each for each in listings if isinstance(each, Listing)):
        if (outcome := outcome_of(listed)) and (level := level_faced(listed.players)):
            found.setdefault((listed.game, level), Counter())[outcome] += 1
    return dict(sorted(found.items(), key=lambda item: (item[0][0], LEVELS.index(item[0][1]))))
