"""The browser's `localStorage`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        # Merely naming it raises where storage is denied.
        storage = getattr(window, "localStorage", None)
        if not hasattr(storage, "getItem"):
            raise OSError("no local storage")
        yield storage
    except JsException as error:
        raise OSError(error.message) from None


class LocalStore:
    """Reading thousands of games takes a tenth of a second, so of a large store it keeps a copy."""

    LARGE = 500  # Keys.

    def __init__(self) -> None:
        self._copy: dict[str, str] = {}

    def changed(self, key: str | None) -> None:
        """Another tab has written this key or, with None, may have written any."""
        if key is None:
            self._copy = {}
        else:
            with suppress(OSError):
                self.get(key)

    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            found = storage.getItem(key)
        if isinstance(found, str):
            self._copy[key] = found
        else:
            self._copy.pop(key, None)
        return self._copy.get(key)

    def set(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, text)
        self._copy[key] = text

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)
        self._copy.pop(key, None)

    def everything(self) -> dict[str, str]:
        with _local_storage() as storage:
            if not self.LARGE < len(self._copy) == storage.length:
                # One long text crosses from JavaScript far sooner than thousands of short ones.
                self._copy = json.loads(window.JSON.stringify(storage))
        return dict(self._copy)
