"""A person's results against each creature."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from numbertable.engine.players import CAST, level_faced
from numbertable.storage.listing import Listing, Unreadable

Outcome = Literal["won", "drawn", "lost", "assisted"]
Results = dict[tuple[str, str], Counter[Outcome]]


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
    """By game, and by the first creature at the table. The computer may also have no style."""
    found: Results = {}
    for listed in (each for each in listings if isinstance(each, Listing)):
        if not listed.anothers and (outcome := outcome_of(listed)):
            rival = next((CAST.get(each.style, "") for each in listed.players if each.style), "")
            found.setdefault((listed.game, rival), Counter())[outcome] += 1
    return dict(sorted(found.items()))
