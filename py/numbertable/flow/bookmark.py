"""One tab's hold on a stored game. It never writes over moves that it has not seen."""

import time

from numbertable.engine.errors import RecordError
from numbertable.flow.entry import Entry
from numbertable.flow.identity import line_of_play, new_identity
from numbertable.flow.save import Save, salvage, write_save
from numbertable.flow.shelf import Shelf
from numbertable.words import Phrase


class Bookmark:
    def __init__(self, shelf: Shelf, number: int) -> None:
        self._shelf = shelf
        self._key = shelf.numbers.key_at(number) or ""
        self._seen: str | None = None
        self._unsaved = False

    @property
    def number(self) -> int:
        return self._shelf.numbers.of(self._key)

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one read or wrote it."""
        return self._shelf.text(self._key) not in (None, self._seen)

    @property
    def entry(self) -> Entry:
        """The game as this tab last read or wrote it."""
        return Entry(self._key, self._seen or "")

    def _stored(self) -> Entry:
        if (entry := self._shelf.entry(self._key)) is None:
            raise RecordError(Phrase("save.missing"))
        return entry

    def read(self) -> Save:
        entry = self._stored()
        save = entry.open()
        self._seen, self._unsaved = entry.text, self._shelf.is_unsaved(self._key)
        return save

    def follow(self, ours: Save) -> Save | None:
        """The game as another tab has left it, or None if that would lose moves made here."""
        try:
            theirs = self._stored().open()
        except RecordError:
            return None
        played_on = _leads_to(ours.table.record(), theirs.table.record())
        # Without an undo, a game with fewer moves is only one that was written unawares.
        taken_back = theirs.undos > ours.undos and not self._unsaved
        return self.read() if played_on or taken_back else None

    def write(self, save: Save) -> bool:
        """Store the game. True if it parted from another tab's moves, and is now a copy."""
        parted = False
        if self.stale:
            theirs, ours = self._stored(), (salvage(self._seen or ""), save.table.record())
            parted = bool(theirs.fault) or not any(_leads_to(theirs.record, r) for r in ours)
        if parted:
            self._key = new_identity()
        self._seen = write_save(save, time.time())
        self._shelf.put(self._key, self._seen)
        self._unsaved = self._shelf.is_unsaved(self._key)
        return parted


def _leads_to(earlier: str, later: str) -> bool:
    return line_of_play(later).startswith(line_of_play(earlier))
