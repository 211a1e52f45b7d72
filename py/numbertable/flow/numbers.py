"""The small numbers in addresses such as `#game/3`.

A number only points at a game. Two tabs may hand out the same one at once: the game that loses it
is given another, and nothing else is lost.
"""

from collections.abc import Mapping

from numbertable.engine.text import whole_number
from numbertable.flow.storage import Storage

GAME = "number-table/game/"
NUMBER = "number-table/number/"


class Numbers:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: dict[str, int] = {}
        self._highest = 0

    def key_at(self, number: int) -> str | None:
        """The first release's games have their numbers for keys."""
        if self._storage.get(f"{GAME}{number}") is not None:
            return str(number)
        return self._storage.get(f"{NUMBER}{number}")

    def learn(self, stored: Mapping[str, str]) -> None:
        """Take note of all the numbers in use."""
        keys: dict[int, str] = {}
        for name, text in stored.items():
            folder, _, end = name.rpartition("/")
            if folder == NUMBER[:-1] and (number := whole_number(end)):
                keys.setdefault(number, text)
            elif folder == GAME[:-1] and (number := whole_number(end)):
                keys[number] = end
        self._known = {keys[number]: number for number in sorted(keys, reverse=True)}
        self._highest = max(keys, default=0)

    def as_learnt(self, key: str) -> int:
        if key not in self._known:
            self._highest += 1
            while self.key_at(self._highest):
                self._highest += 1
            self._storage.set(f"{NUMBER}{self._highest}", key)
            self._known[key] = self._highest
        return self._known[key]

    def of(self, key: str) -> int:
        if key not in self._known or self.key_at(self._known[key]) != key:
            self.learn(self._storage.everything())
        return self.as_learnt(key)

    def forget(self, key: str) -> None:
        for name, text in self._storage.everything().items():
            if name.startswith(NUMBER) and text == key:
                self._storage.remove(name)
