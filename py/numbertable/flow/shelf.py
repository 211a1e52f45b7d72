"""The stored games. Each has its own key, so damage to one cannot reach another."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from numbertable.engine.errors import RecordError
from numbertable.engine.table import Table, noting
from numbertable.engine.text import whole_number
from numbertable.flow.listing import Listing, Unreadable
from numbertable.flow.save import Save, fields_of, read_save, salvage, stored_table, write_save
from numbertable.flow.storage import Storage
from numbertable.words import Phrase

GAME = "number-table/game/"
BIN = "number-table/bin/"  # A mark beside a deleted game, which stays whole until it is purged.


class Entry:
    """A stored game. Its moves are replayed only when it is opened."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = text
        self._fault: Phrase | None = None
        fields: dict[str, object] = {}
        try:
            fields = fields_of(text)
        except RecordError as error:
            self._fault = error.message
        self.record = str(fields.get("record") or salvage(text))
        self.updated = _number(fields.get("updated"), 10**11) or 0
        self.moves = _number(fields.get("moves"), 10**7) or 0
        self.over = fields.get("to_move", 0) is None
        self.untouched = fields.get("untouched") is True
        self._winner = fields.get("winner")

    @cached_property
    def set_up(self) -> Table | None:
        """The table before its first move, or None if even that cannot be read."""
        try:
            return None if self._fault else stored_table(self.record.partition("\n\n")[0])
        except RecordError as error:
            self._fault = error.message
            return None

    def open(self) -> Save:
        """Replay the game, or raise `RecordError` and from then on list it as faulty."""
        try:
            return read_save(self.text)
        except RecordError as error:
            self._fault = error.message
            raise

    @cached_property
    def loads(self) -> bool:
        """Whether the whole game opens. This replays it, so lists do not ask."""
        with suppress(RecordError):
            return bool(self.open())
        return False

    @property
    def fault(self) -> Phrase | None:
        """What is known to be wrong with it."""
        return None if self.set_up and not self._fault else self._fault

    @property
    def listing(self) -> Listing | Unreadable:
        if self.fault or not (table := self.set_up):
            return Unreadable(self.number, self.over, self.fault == Phrase("save.newer"))
        options, players = table.options, table.players
        assisted = options["assisted"] == "yes" or options["memory-aid"] == "on"
        outcome = self.over, _number(self._winner, len(players))
        return Listing(
            self.number, table.game, players, options["date"], assisted, self.moves, *outcome
        )


def _number(value: object, limit: int) -> int | None:
    return int(value) if isinstance(value, int | float) and 0 <= value < limit else None


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._entries: dict[int, Entry] = {}

    @property
    def cannot_save(self) -> bool:
        return any(key.startswith(GAME) for key in self._storage.unsaved)

    def catch_up(self) -> None:
        """Store what waits in memory, if there is room now."""
        self._storage.catch_up()

    def is_unsaved(self, number: int) -> bool:
        return f"{GAME}{number}" in self._storage.unsaved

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

    def put(self, number: int, text: str) -> None:
        self._storage.set(f"{GAME}{number}", text)

    def next_number(self) -> int:
        return max(self._numbers(GAME) | self._numbers(BIN), default=0) + 1

    def add(self, save: Save) -> int:
        return self._add_from(self.next_number(), save)

    def _add_from(self, number: int, save: Save) -> int:
        while self.text(number) is not None:
            number += 1
        self.put(number, write_save(save, time.time()))
        return number

    def take_in(self, tables: Iterable[Table]) -> Iterator[int]:
        """Store games one by one, and yield their numbers. One already here is not doubled."""
        here = {entry.record: entry for entry in self.entries()}
        added: dict[str, int] = {}
        number = self.next_number()
        for table in tables:
            record = table.record()
            if record in here and not (here[record].fault or here[record].untouched):
                yield here[record].number
                continue
            if record not in added:
                number = added[record] = self._add_from(number, Save.of(table))
            yield added[record]

    def delete(self, number: int) -> None:
        self._storage.set(f"{BIN}{number}", "1")

    def restore(self, number: int) -> None:
        if self._storage.get(f"{BIN}{number}"):
            self._storage.remove(f"{BIN}{number}")

    def purge(self, number: int) -> None:
        """Remove a deleted game for good, unless another tab has brought it back."""
        if self._storage.get(f"{BIN}{number}"):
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
        self._unsaved = False

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one read or wrote it."""
        return self._shelf.text(self.number) not in (None, self._seen)

    def _entry(self) -> Entry:
        if (entry := self._shelf.entry(self.number)) is None:
            raise RecordError(Phrase("save.missing"))
        return entry

    def read(self) -> Save:
        entry = self._entry()
        save = entry.open()
        self._seen, self._unsaved = entry.text, self._shelf.is_unsaved(self.number)
        return save

    def follow(self, ours: Save) -> Save | None:
        """The game as another tab has left it, or None if that would lose moves made here."""
        try:
            theirs = self._entry().open()
        except RecordError:
            return None
        played_on = _leads_to(ours, theirs)
        taken_back = _leads_to(theirs, ours) and not self._unsaved
        return self.read() if played_on or taken_back else None

    def write(self, save: Save) -> bool:
        """Store the game. True if it parted from another tab's moves, and is now a copy."""
        parted = False
        if self.stale:
            theirs, harmless = self._entry(), (salvage(self._seen or ""), save.table.record())
            parted = bool(theirs.fault) or theirs.record not in harmless
        if parted:
            self.number = self._shelf.next_number()
        self._shelf.restore(self.number)
        self._seen = write_save(save, time.time())
        self._shelf.put(self.number, self._seen)
        self._unsaved = self._shelf.is_unsaved(self.number)
        return parted


def _leads_to(earlier: Save, later: Save) -> bool:
    """Whether one game is the other, played on. The seed tells apart games that are set alike."""
    plain = (
        noting(noting(s.table, "assisted", "no"), "memory-aid", "off") for s in (earlier, later)
    )
    one, other = (table.record() for table in plain)
    return earlier.seed == later.seed and other.startswith(one)
