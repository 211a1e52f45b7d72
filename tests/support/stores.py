"""A stand-in for the browser's storage, and the tabs that share it."""

from numbertable.app.routes import KINDS
from numbertable.engine.steps import finish
from numbertable.features.daily.results import Days
from numbertable.features.library.backup import backup
from numbertable.features.library.importing import take_in
from numbertable.features.library.owners import welcome
from numbertable.features.library.unpacking import unpack
from numbertable.storage.fields import Notebook
from numbertable.storage.people import PROGRESS, People
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf
from numbertable.storage.store import Storage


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

    def everything(self):
        self._check()
        return dict(self.texts)


def new_tab(store):
    return Shelf(Storage(store), KINDS)


class Browser:
    def __init__(self, store=None):
        self.store = store or MemoryStore()
        storage = Storage(self.store)
        self.people = People(storage)
        self.shelf, self.settings = Shelf(storage, KINDS), Settings(storage, self.people)
        self.progress = Notebook(storage, PROGRESS)
        self.days = Days(self.progress)

    def backup(self):
        return finish(backup(self)).text

    def take(self, text, *, pasted=False):
        """Import some text, and count what became of its games."""
        parcel = unpack(text, pasted=pasted)
        arrivals = welcome(parcel, self.shelf, self.people, self.settings)
        fates = finish(take_in(self.shelf, arrivals))
        return {fate.value: count for fate, count in fates.items()}

    def tables(self):
        return [entry.open().table for entry in self.shelf.entries()]
