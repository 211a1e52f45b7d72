"""The one path to the browser's storage. A write that fails is never dropped in silence.

It waits in memory, where `unsaved` names it and the shell warns of it, or else it raises.
"""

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
        self._unsaved: dict[str, tuple[str | None, str | None]] = {}

    @property
    def unsaved(self) -> Collection[str]:
        """The keys whose change would be lost with the tab."""
        return self._unsaved.keys()

    def get(self, key: str) -> str | None:
        return self._latest(key, self.kept(key))

    def _latest(self, key: str, kept: str | None) -> str | None:
        if key in self._unsaved:
            before, text = self._unsaved[key]
            if kept is None or kept == before:
                return text
            del self._unsaved[key]  # Another tab has written since.
        return kept

    def set(self, key: str, text: str | None, *, waits: bool = True) -> bool:
        """Whether it was stored. None removes the key. If it may not wait, it raises `OSError`."""
        if stored := self._write(key, text, waits):
            self.catch_up()
        return stored

    def everything(self) -> dict[str, str]:
        stored: dict[str, str] = {}
        with suppress(OSError):
            stored = self._store.everything()
        for key in list(self._unsaved):
            if (text := self._latest(key, stored.pop(key, None))) is not None:
                stored[key] = text
        return stored

    def _write(self, key: str, text: str | None, waits: bool = True) -> bool:
        try:
            self._store.remove(key) if text is None else self._store.set(key, text)
        except OSError:
            if (kept := self.kept(key)) != text:  # Otherwise there was nothing to change.
                if not waits:
                    raise
                self._unsaved[key] = kept, text
                return False
        self._unsaved.pop(key, None)
        return True

    def catch_up(self) -> None:
        """There may be room now for what has been waiting."""
        for key in list(self._unsaved):
            text = self.get(key)
            if key in self._unsaved:
                self._write(key, text)

    def kept(self, key: str) -> str | None:
        """What the store itself holds."""
        try:
            return self._store.get(key)
        except OSError:
            return None
