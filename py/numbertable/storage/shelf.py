"""The shelf: the games that are stored in this browser. Reading it never writes.

Each is stored under its identity. So damage to one cannot reach another, two tabs cannot put
different games in one place, and they cannot put one game in two.
"""

import time
from collections.abc import Iterator, Sequence

from numbertable.engine.steps import Steps
from numbertable.engine.table import Table
from numbertable.storage.entry import Entry
from numbertable.storage.identity import identity_from, new_identity
from numbertable.storage.numbers import GAME, Numbers
from numbertable.storage.save import Save, write_save
from numbertable.storage.store import Storage

BIN = "number-table/bin/"  # A mark beside a deleted game, which stays whole until it is purged.
# Checksums of the latest own games to be purged, by which their exports are known on their return.
PURGED, REMEMBERED = "number-table/purged", 1000


class Shelf:
    def __init__(self, storage: Storage, kinds: Sequence[type[Entry]]) -> None:
        self.storage, self._kinds = storage, kinds
        self._entries: dict[str, Entry] = {}
        self.numbers = Numbers(storage)

    @property
    def cannot_save(self) -> bool:
        """Whether any write waits in memory: of a game, a setting or progress."""
        return bool(self.storage.unsaved)

    def is_unsaved(self, key: str) -> bool:
        return GAME + key in self.storage.unsaved

    def is_deleted(self, key: str) -> bool:
        return bool(self.storage.get(BIN + key))

    def text(self, key: str) -> str | None:
        return self.storage.get(GAME + key)

    def entry(self, key: str) -> Entry | None:
        return None if (text := self.text(key)) is None else self._entry(key, text)

    def at(self, number: int) -> Entry | None:
        return self.entry(self.numbers.key_at(number))

    def _entry(self, key: str, text: str) -> Entry:
        if key not in self._entries or self._entries[key].text != text:
            entry = Entry(key, text)
            claimed = (kind(key, text) for kind in self._kinds if kind.note in entry.notes)
            self._entries[key] = next(claimed, entry)
        return self._entries[key]

    def _each(self, stored: dict[str, str]) -> Iterator[Entry]:
        self.numbers.learn(stored)
        numbers = self.numbers.known
        for name, text in stored.items():
            key = name.removeprefix(GAME)
            if key != name and key in numbers:
                entry = self._entry(key, text)
                entry.number = numbers[key]
                yield entry

    def reading(self) -> Steps[None]:
        """Read every game's set-up. Lists are quick after this."""
        stored = self.storage.everything()
        yield 0.0
        count = sum(name.startswith(GAME) for name in stored)
        for done, entry in enumerate(self._each(stored)):
            if "set_up" not in vars(entry) and entry.set_up:
                yield done / count

    def sorted_out(self) -> tuple[list[Entry], list[Entry]]:
        """The games that are kept and those that are deleted, each with the latest first."""
        stored = self.storage.everything()
        kept: list[Entry] = []
        deleted: list[Entry] = []
        for entry in sorted(self._each(stored), key=lambda e: (-e.updated, -e.number)):
            (deleted if BIN + entry.key in stored else kept).append(entry)
        return kept, deleted

    def entries(self) -> list[Entry]:
        return self.sorted_out()[0]

    def games_of(self, person: str, game: str) -> Iterator[tuple[Entry, Table]]:
        """Their own of one kind, latest first, each with its set-up."""
        for entry in (each for each in self.entries() if person in each.people and not each.guest):
            if entry.set_up and entry.set_up.game == game:
                yield entry, entry.set_up

    def put(self, key: str, text: str, *, waits: bool = True) -> Entry:
        """Store a game's new state, and take it out of the bin if it is there."""
        self.storage.set(GAME + key, text, waits=waits)
        self.restore(key, waits=waits)
        return self._entry(key, text)

    def add(self, text: str, identity: str = "", *, importing: bool = False) -> Entry:
        """Store a game that is not here yet. An import has just read the shelf, and cannot wait."""
        key = identity or new_identity()
        while self.text(key) is not None:
            key = identity_from(key)  # Every tab comes to the same.
        entry = self.put(key, text, waits=not importing)
        entry.number = self.numbers.claim(key, just_learnt=importing)
        return entry

    def start(self, save: Save) -> int:
        """Add a game that begins here, and give its number."""
        return self.add(write_save(save, time.time())).number

    def delete(self, key: str, *, waits: bool = True) -> None:
        self.storage.set(BIN + key, "1", waits=waits)

    def restore(self, key: str, *, waits: bool = True) -> None:
        if self.is_deleted(key):
            self.storage.set(BIN + key, None, waits=waits)

    def purging(self, entries: Sequence[Entry]) -> Steps[set[str]]:
        """Remove games for good, except any that has changed, and give the keys that went."""
        numbers, gone = self.numbers.written(), set[str]()
        for done, entry in enumerate(entries):
            key = entry.key
            if self.text(key) == entry.text and self.storage.set(GAME + key, None):
                gone.add(key)
                self._entries.pop(key, None)
                for name in (BIN + key, *numbers.get(key, ())):
                    self.storage.set(name, None)
            yield done / len(entries)
        own = [e for e in entries if e.key in gone and e.whole and e.moves and not e.guest]
        if sums := [identity_from(entry.record) for entry in own[:REMEMBERED]]:
            self.storage.set(PURGED, " ".join([*sums, *self._purged()][:REMEMBERED]))
        return gone

    def _purged(self) -> list[str]:
        return (self.storage.get(PURGED) or "").split()

    def was_own(self, record: str) -> bool:
        return identity_from(record) in self._purged()
