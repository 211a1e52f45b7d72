"""A match by link may be here as either player's side, and as its finished record.

It is listed once. No copy replaces another, since each side holds its own player's secrets.
"""

from collections.abc import Sequence

from numbertable.storage.entry import Entry
from numbertable.storage.identity import is_original
from numbertable.storage.listing import Listing, Unreadable

from .entry import SideEntry


def progress(entry: Entry) -> tuple[bool, int]:
    return entry.over and entry.whole, entry.moves


def _is_own(entry: Entry) -> bool:
    return isinstance(entry, SideEntry) and not entry.brought


def _may_be_record(entry: Entry) -> bool:
    """Of a match by link. This is known without reading the game."""
    return entry.is_local and entry.over and not (is_original(entry.key) or entry.key.isdigit())


class Matches:
    def __init__(self) -> None:
        self._sides: dict[str, list[Entry]] = {}  # By their match's id.
        self._records: list[Entry] = []

    def add(self, entry: Entry) -> None:
        if isinstance(entry, SideEntry) and not entry.untouched:  # Or it was only looked at.
            self._sides.setdefault(entry.match, []).append(entry)
        elif _may_be_record(entry):
            self._records.append(entry)

    def copies_of(self, entry: Entry) -> list[Entry]:
        if isinstance(entry, SideEntry):
            others = self._sides.get(entry.match, []) + self._records
        elif _may_be_record(entry):
            others = [side for sides in self._sides.values() for side in sides]
        else:
            return []
        return [other for other in others if other.agrees_with(entry)]


def gathered(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each game's copies, with the one to show first. The games keep their order."""

    def rank(entry: Entry) -> tuple[object, ...]:
        return progress(entry)[0], _is_own(entry), not entry.is_local, entry.moves

    shown, copies = Matches(), dict[Entry, list[Entry]]()
    for entry in sorted(entries, key=rank, reverse=True):
        if first := next(iter(shown.copies_of(entry)), None):
            copies[first].append(entry)
        else:
            copies[entry] = [entry]
            shown.add(entry)
    return [copies[entry] for entry in entries if entry in copies]


def listing_of(copies: Sequence[Entry]) -> Listing | Unreadable:
    """It says "You" and "Your turn" only where it is known which of the two players is here."""
    listed, sides = copies[0].listing, [each for each in copies if isinstance(each, SideEntry)]
    if isinstance(listed, Unreadable) or not sides:
        return listed
    seats = {each.seat for each in [side for side in sides if not side.brought] or sides}
    if len(seats) > 1 and copies[0] is sides[0] and sides[0].awaits in ("move", "reply"):
        listed = listed._replace(due=None)
    return listed._replace(guest=False, seat=seats.pop() if len(seats) == 1 else None)
