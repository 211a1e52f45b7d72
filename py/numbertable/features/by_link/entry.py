"""Games by link as the shelf lists them, without replaying any. `saving.py` writes their note.

A match may be here as either player's side, and as its finished record. It is listed once. No copy
replaces another, since each side holds its own player's secrets.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal, get_args

from numbertable.engine.errors import IllegalMove
from numbertable.engine.table import Table
from numbertable.storage.course import Course, course_of
from numbertable.storage.entry import Entry
from numbertable.storage.fields import fields_in, list_in
from numbertable.storage.identity import is_original
from numbertable.storage.listing import Due, Listing, Unreadable
from numbertable.storage.shelf import Shelf

Awaits = Literal["move", "sending", "reply", "dispute", "nothing"]
_DUE = {
    "move": Due("link.awaits.move", own=True, opens="games.continue"),
    "sending": Due("link.awaits.sending", own=True),
    "reply": Due("link.awaits.reply", own=False),
    "dispute": Due("link.awaits.dispute", own=False),
}


class SideEntry(Entry):
    note, is_local = "post", False

    def __init__(self, key: str, text: str) -> None:
        super().__init__(key, text)
        self.post = post = fields_in(self.notes, self.note)
        self.match, self.seat = str(post.get("id")), int(post.get("seat") == 1)
        self.brought = bool(post.get("brought"))
        self.awaits: Awaits = next((a for a in get_args(Awaits) if a == post.get("awaits")), "move")

    @property
    def whole(self) -> bool:
        return self.over and self.awaits != "dispute"

    @property
    def is_sealed(self) -> bool:
        return not (self.over or self.untouched)

    @cached_property
    def course(self) -> Course | None:
        """Names are no part of it, and the other's sealed hands are not known."""
        moves = [None if move is None else str(move) for move in list_in(self.post, "known")]
        moves = [*self.record.partition("\n\n")[2].splitlines()] if self.whole else moves
        with suppress(IllegalMove):
            if self.set_up and moves:
                return course_of(self.set_up, moves)._replace(names=(None, None))
        return None

    def _listed(self, table: Table) -> Listing:
        return super()._listed(table)._replace(seat=self.seat, due=_DUE.get(self.awaits))


def sides_on(shelf: Shelf) -> list[SideEntry]:
    """The latest first, and those that are deleted last."""
    kept, deleted = shelf.sorted_out()
    return [entry for entry in (*kept, *deleted) if isinstance(entry, SideEntry)]


def progress(entry: Entry) -> tuple[bool, int]:
    return entry.over and entry.whole, entry.moves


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
        own = isinstance(entry, SideEntry) and not entry.brought
        return progress(entry)[0], own, not entry.is_local, entry.moves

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
