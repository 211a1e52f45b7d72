"""The stored games. Each has its own key, so damage to one cannot reach another."""

import time
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from numbertable.errors import RecordError
from numbertable.flow.save import Save, fields_of, read_save, salvage, write_save
from numbertable.flow.storage import Storage
from numbertable.game import Seat
from numbertable.record import load
from numbertable.table import Table
from numbertable.typed import whole_number
from numbertable.words import Phrase

GAME = "number-table/game/"
BIN = "number-table/bin/"  # A mark beside a deleted game, which stays whole until it is purged.


class Entry:
    """A stored game as a list shows it, without replaying its moves."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = text
        self._fault: Phrase | None = None
        fields: dict[str, Any] = {}
        try:
            fields = fields_of(text)
        except RecordError as error:
            self._fault = error.message
        self.record: str = fields.get("record") or salvage(text)
        self.updated = _number(fields.get("updated"), 10**11) or 0
        self.moves = _number(fields.get("moves"), 10**7) or 0
        self.over = fields.get("to_move", 0) is None
        self._winner = fields.get("winner")

    @cached_property
    def set_up(self) -> Table | None:
        """The table before its first move, or None if even that cannot be read."""
        try:
            return None if self._fault else load(self.record.partition("\n\n")[0])
        except RecordError as error:
            self._fault = error.message
            return None

    @cached_property
    def loads(self) -> bool:
        """Whether the whole game opens. This replays it, so lists do not ask."""
        try:
            read_save(self.text)
        except RecordError as error:
            self._fault = error.message
            return False
        return True

    @property
    def fault(self) -> Phrase | None:
        """What is known to be wrong with it."""
        return None if self.set_up and not self._fault else self._fault

    @property
    def winner(self) -> Seat | None:
        return _number(self._winner, len(self.set_up.players)) if self.set_up else None


def _number(value: object, limit: int) -> int | None:
    return int(value) if isinstance(value, int | float) and 0 <= value < limit else None


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._entries: dict[int, Entry] = {}

    @property
    def cannot_save(self) -> bool:
        return self._storage.is_unsaved(GAME)

    def text(self, number: int) -> str | None:
        return self._storage.get(f"{GAME}{number}")

    def entry(self, number: int) -> Entry | None:
        if (text := self.text(number)) is None:
            return None
        if number not in self._entries or self._entries[number].text != text:
            self._entries[number] = Entry(number, text)
        return self._entries[number]

    def entries(self, *, deleted: bool = False) -> list[Entry]:
        """Latest first."""
        binned = self._numbers(BIN)
        numbers = (number for number in self._numbers(GAME) if (number in binned) == deleted)
        found = filter(None, map(self.entry, numbers))
        return sorted(found, key=lambda entry: (entry.updated, entry.number), reverse=True)

    def put(self, number: int, save: Save) -> str:
        text = write_save(save, time.time())
        self._storage.set(f"{GAME}{number}", text)
        return text

    def add(self, save: Save) -> int:
        number = max(self._numbers(GAME) | self._numbers(BIN), default=0) + 1
        self.put(number, save)
        return number

    def take_in(self, tables: Iterable[Table]) -> list[int]:
        """Store games from a file or a link. One that is already here, to the move, is kept."""
        here = {entry.record: entry.number for entry in self.entries() if entry.set_up}
        numbers = []
        for table in tables:
            if (record := table.record()) not in here:
                here[record] = self.add(Save.of(table))
            numbers.append(here[record])
        return numbers

    def delete(self, number: int) -> None:
        self._storage.set(f"{BIN}{number}", "1")

    def restore(self, number: int) -> None:
        if self._storage.get(f"{BIN}{number}"):
            self._storage.remove(f"{BIN}{number}")

    def purge(self, number: int) -> None:
        self._storage.remove(f"{GAME}{number}")
        self._storage.remove(f"{BIN}{number}")
        self._entries.pop(number, None)

    def _numbers(self, prefix: str) -> set[int]:
        numbers = (whole_number(name[len(prefix) :]) for name in self._storage.names(prefix))
        return {number for number in numbers if number is not None}


class Bookmark:
    """One tab's hold on a stored game. It never writes over moves that it has not seen."""

    def __init__(self, shelf: Shelf, number: int) -> None:
        self._shelf = shelf
        self.number = number
        self._seen: str | None = None

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one read or wrote it."""
        return self._shelf.text(self.number) not in (None, self._seen)

    def read(self) -> Save:
        if (text := self._shelf.text(self.number)) is None:
            raise RecordError(Phrase("save.missing"))
        save = read_save(text)
        self._seen = text
        return save

    def write(self, save: Save) -> bool:
        """Store the game. True if it parted from another tab's moves, and is now a copy."""
        parted = self.stale and salvage(self._shelf.text(self.number) or "") not in (
            salvage(self._seen or ""),
            save.table.record(),
        )
        if parted:
            self.number = self._shelf.add(save)
        self._shelf.restore(self.number)
        self._seen = self._shelf.put(self.number, save)
        return parted
