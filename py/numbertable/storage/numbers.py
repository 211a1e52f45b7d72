"""The small numbers by which addresses name stored games.

A number only points at a game. Two tabs may hand out the same one at once. The game that loses it
is *lent* another, the same in every tab, which is written down when a game is next opened or added.
"""

from collections.abc import Mapping

from numbertable.engine.text import whole_number
from numbertable.storage.identity import is_identity
from numbertable.storage.store import Storage

GAME = "number-table/game/"
NUMBER = "number-table/number/"


class Numbers:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.known: dict[str, int] = {}  # By key, as last learnt.
        self._lent: dict[int, str] = {}
        self._highest = 0

    def _written_at(self, number: int) -> str | None:
        """The first release's games have their numbers for keys."""
        if self._storage.get(f"{GAME}{number}") is not None:
            return str(number)
        return self._storage.get(f"{NUMBER}{number}")

    def key_at(self, number: int) -> str:
        """Empty if no game has that number."""
        if key := self._written_at(number):
            return key
        self.learn(self._storage.everything())
        return self._lent.get(number, "")

    def learn(self, stored: Mapping[str, str]) -> None:
        """Take note of every game's number. This writes nothing."""
        keys: dict[int, str] = {}
        games = set()
        for name, text in stored.items():
            folder, _, end = name.rpartition("/")
            if folder == NUMBER[:-1] and (number := whole_number(end)):
                keys.setdefault(number, text)
            elif folder == GAME[:-1] and (number := whole_number(end)):
                keys[number] = end
            elif folder == GAME[:-1]:
                games.add(end)
        lacking = sorted(filter(is_identity, games.difference(keys.values())))
        self._lent = dict(enumerate(lacking, max(keys, default=0) + 1))
        keys |= self._lent
        self.known = {keys[number]: number for number in sorted(keys, reverse=True)}
        self._highest = max(keys, default=0)

    def claim(self, key: str, *, just_learnt: bool = False) -> int:
        """A game's number, which is written down if it was not."""
        if not just_learnt and self._written_at(self.known.get(key, 0)) != key:
            self.learn(self._storage.everything())
        while self._lent:
            number, other = self._lent.popitem()
            if not self._written_at(number):
                self._storage.set(f"{NUMBER}{number}", other)
        while key not in self.known:
            self._highest += 1
            if not self._written_at(self._highest):
                self._storage.set(f"{NUMBER}{self._highest}", key)
                self.known[key] = self._highest
        return self.known[key]

    def written(self) -> dict[str, list[str]]:
        """By each game's key, the names under which its numbers are stored."""
        names: dict[str, list[str]] = {}
        for name, key in self._storage.everything().items():
            if name.startswith(NUMBER):
                names.setdefault(key, []).append(name)
        return names
