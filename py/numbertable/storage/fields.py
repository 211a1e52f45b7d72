"""Stored JSON, any part of which may be damaged."""

import json
from functools import lru_cache

from numbertable.storage.store import Storage

Fields = dict[str, object]
FORMAT = 1  # Of every notebook.


def read_fields(text: str | None) -> Fields:
    """Empty unless the text is a JSON object."""
    try:
        fields = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def fields_in(fields: Fields, name: str) -> Fields:
    return part if isinstance(part := fields.get(name), dict) else {}


def list_in(fields: Fields, name: str) -> list[object]:
    return items if isinstance(items := fields.get(name), list) else []


def count_in(fields: Fields, name: str, limit: int = 10**6) -> int:
    return count if isinstance(count := fields.get(name), int) and 0 < count < limit else 0


def time_in(fields: Fields, name: str) -> float:
    return time if isinstance(time := fields.get(name), int | float) and 0 < time < 10**11 else 0


_parsed = lru_cache(maxsize=8)(read_fields)


class Notebook:
    """An object under one key, such as the settings. What this version does not know is kept."""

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
