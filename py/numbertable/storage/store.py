"""Storage that carries on in memory when the browser's is full or denied."""

from collections.abc import Collection
from contextlib import suppress
from typing import Protocol


class Store(Protocol):
    """Text by key, as in `localStorage`. Any method may raise `OSError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def everything(self) -> dict[str, str]: ...


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        # For each key that could not be written: what the store held then, and the new text.
        self._unsaved: dict[str, tuple[str | None, str]] = {}

    @property
    def unsaved(self) -> Collection[str]:
        """The keys whose text would be lost with the tab."""
        return self._unsaved.keys()

    def get(self, key: str) -> str | None:
        return self._latest(key, self._kept(key))

    def _latest(self, key: str, kept: str | None) -> str | None:
        if key in self._unsaved:
            before, text = self._unsaved[key]
            if kept is None or kept == before:
                return text
            del self._unsaved[key]  # Another tab has written since.
        return kept

    def set(self, key: str, text: str) -> None:
        if self._write(key, text):
            self.catch_up()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(OSError):
            self._store.remove(key)
        self.catch_up()

    def everything(self) -> dict[str, str]:
        stored: dict[str, str] = {}
        with suppress(OSError):
            stored = self._store.everything()
        return stored | {k: self._latest(k, stored.get(k)) or "" for k in list(self._unsaved)}

    def _write(self, key: str, text: str) -> bool:
        try:
            self._store.set(key, text)
        except OSError:
            self._unsaved[key] = self._kept(key), text
            return False
        self._unsaved.pop(key, None)
        return True

    def catch_up(self) -> None:
        """There may be room now for what has been waiting."""
        for key in list(self._unsaved):
            text = self.get(key) or ""
            if key in self._unsaved and not self._write(key, text):
                return

    def _kept(self, key: str) -> str | None:
        try:
            return self._store.get(key)
        except OSError:
            return None
