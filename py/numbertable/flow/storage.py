"""Storage that carries on in memory when the browser's is full or denied."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol


class Store(Protocol):
    """Text by key, as in `localStorage`. Any method may raise `OSError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> Iterable[str]: ...


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        # For each key that could not be written: what the store held then, and the new text.
        self._unsaved: dict[str, tuple[str | None, str]] = {}

    def is_unsaved(self, prefix: str) -> bool:
        """Whether something under this prefix would be lost with the tab."""
        return any(key.startswith(prefix) for key in self._unsaved)

    def get(self, key: str) -> str | None:
        kept = self._kept(key)
        if key in self._unsaved:
            before, text = self._unsaved[key]
            if kept is None or kept == before:  # Or else another tab has written since.
                return text
        return kept

    def set(self, key: str, text: str) -> None:
        try:
            self._store.set(key, text)
        except OSError:
            self._unsaved[key] = self._kept(key), text
        else:
            self._unsaved.pop(key, None)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(OSError):
            self._store.remove(key)
        for waiting in list(self._unsaved):  # There may be room now.
            self.set(waiting, self.get(waiting) or "")

    def names(self, prefix: str) -> list[str]:
        names = set(self._unsaved)
        with suppress(OSError):
            names.update(self._store.names())
        return [name for name in names if name.startswith(prefix)]

    def _kept(self, key: str) -> str | None:
        try:
            return self._store.get(key)
        except OSError:
            return None
