"""A hold on a game played on this device. It never writes over moves that it has not seen."""

import time

from numbertable.engine.errors import RecordError
from numbertable.flow.hold import Hold
from numbertable.flow.identity import line_of_play, new_identity
from numbertable.flow.save import Save, write_save
from numbertable.flow.shelf import Shelf


class Bookmark(Hold):
    def __init__(self, shelf: Shelf, number: int) -> None:
        super().__init__(shelf, shelf.numbers.key_at(number) or "")
        self._unsaved = False

    def read(self) -> Save:
        entry = self._stored()
        save = entry.open()
        self.entry, self._unsaved = entry, self._shelf.is_unsaved(entry.key)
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
            theirs, ours = self._stored(), (self.entry.record, save.table.record())
            parted = bool(theirs.fault) or not any(_leads_to(theirs.record, r) for r in ours)
        self._put(new_identity() if parted else self.entry.key, write_save(save, time.time()))
        self._unsaved = self._shelf.is_unsaved(self.entry.key)
        return parted


def _leads_to(earlier: str, later: str) -> bool:
    return line_of_play(later).startswith(line_of_play(earlier))
