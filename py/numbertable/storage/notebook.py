"""A JSON object under one key, such as the settings. What this version does not know is kept."""

import json
from functools import lru_cache

from numbertable.storage.fields import Fields, fields_in, read_fields
from numbertable.storage.store import Storage

FORMAT = 1
PROGRESS = "number-table/progress"  # What the player has achieved. Each feature has parts of it.
_parsed = lru_cache(maxsize=8)(read_fields)


class Notebook:
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key

    def read(self) -> Fields:
        return _parsed(self._storage.get(self._key))

    def part(self, name: str) -> Fields:
        return fields_in(self.read(), name)

    def kept(self, name: str) -> Fields:
        """A part as the next visit will find it, without any write that is waiting for room."""
        return fields_in(_parsed(self._storage.kept(self._key)), name)

    def write(self, changes: Fields) -> None:
        if changes and (fields := {"format": FORMAT} | self.read() | changes) != self.read():
            self._storage.set(self._key, json.dumps(fields, separators=(",", ":")))

    def add(self, **parts: Fields) -> None:
        """Add to some parts, in one write."""
        self.write({name: self.part(name) | more for name, more in parts.items() if more})
