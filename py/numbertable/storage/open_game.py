"""A stored game that this tab has open. Other tabs may write it too."""

import time

from numbertable.engine.errors import RecordError
from numbertable.storage.course import course_of
from numbertable.storage.entry import Entry
from numbertable.storage.save import Save, write_save
from numbertable.storage.shelf import Shelf
from numbertable.words import Phrase


class OpenGame:
    def __init__(self, shelf: Shelf, key: str) -> None:
        self._shelf = shelf
        self.entry = Entry(key, "")  # As this tab last read or wrote it.

    @property
    def number(self) -> int:
        return self._shelf.numbers.claim(self.entry.key)

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one read or wrote it."""
        return self._shelf.text(self.entry.key) not in (None, self.entry.text)

    def _stored(self) -> Entry:
        if (entry := self._shelf.entry(self.entry.key)) is None:
            raise RecordError(Phrase("save.missing"))
        return entry


class OpenSave(OpenGame):
    """One that is played on this device. It never writes over moves that it has not seen."""

    def __init__(self, shelf: Shelf, number: int) -> None:
        super().__init__(shelf, shelf.numbers.key_at(number))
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
        played_on = course_of(ours.table).leads_to(course_of(theirs.table))
        # Without an undo, a game with fewer moves is only one that was written unawares.
        taken_back = theirs.undos > ours.undos and not self._unsaved
        return self.read() if played_on or taken_back else None

    def write(self, save: Save) -> bool:
        """Store the game. True if it parted from another tab's moves, and is now a copy."""
        parted, text = False, write_save(save, time.time())
        if self.stale:
            theirs, ours = self._stored(), (self.entry.course, course_of(save.table))
            parted = not (theirs.course and any(map(theirs.course.leads_to, ours)))
        self.entry = self._shelf.add(text) if parted else self._shelf.put(self.entry.key, text)
        self._unsaved = self._shelf.is_unsaved(self.entry.key)
        return parted
