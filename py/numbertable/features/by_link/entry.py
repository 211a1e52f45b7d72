"""One player's side of a game by link, as the shelf lists it. `saving.py` writes its note."""

from contextlib import suppress
from functools import cached_property
from typing import Literal, get_args

from numbertable.engine.errors import IllegalMove
from numbertable.engine.table import Table
from numbertable.storage.course import Course, course_of
from numbertable.storage.entry import Entry
from numbertable.storage.fields import fields_in, list_in
from numbertable.storage.listing import Due, Listing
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
