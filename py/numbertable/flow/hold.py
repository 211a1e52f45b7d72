"""One tab's hold on a stored game, which other tabs may write too."""

from numbertable.engine.errors import RecordError
from numbertable.flow.entry import Entry
from numbertable.flow.shelf import Shelf
from numbertable.words import Phrase


class Hold:
    def __init__(self, shelf: Shelf, key: str) -> None:
        self._shelf = shelf
        self.entry = Entry(key, "")  # As this tab last read or wrote it.

    @property
    def number(self) -> int:
        return self._shelf.numbers.of(self.entry.key)

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one read or wrote it."""
        return self._shelf.text(self.entry.key) not in (None, self.entry.text)

    def _stored(self) -> Entry:
        if (entry := self._shelf.entry(self.entry.key)) is None:
            raise RecordError(Phrase("save.missing"))
        return entry

    def _put(self, key: str, text: str) -> None:
        self.entry = Entry(key, text)
        self._shelf.put(key, text)
