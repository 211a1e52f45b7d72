"""A stand-in for the browser's storage, and the tabs that share it."""

from numbertable.flow.shelf import Shelf
from numbertable.flow.storage import Storage


class MemoryStore:
    """It holds `room` characters, and while it is `denied` every method raises."""

    def __init__(self, room=10**9):
        self.texts = {}
        self.room = room
        self.denied = False

    def _check(self):
        if self.denied:
            raise OSError("denied")

    @property
    def used(self):
        return sum(map(len, self.texts.values()))

    def get(self, key):
        self._check()
        return self.texts.get(key)

    def set(self, key, text):
        self._check()
        if self.used - len(self.texts.get(key, "")) + len(text) > self.room:
            raise OSError("full")
        self.texts[key] = text

    def remove(self, key):
        self._check()
        self.texts.pop(key, None)

    def names(self):
        self._check()
        return list(self.texts)


def new_tab(store):
    return Shelf(Storage(store))
