"""All wording. Code names a `Phrase`; a `Catalogue` says it in one language.

A language is one JSON file in this folder.
"""

import json
import os
from collections.abc import Callable, Mapping
from functools import cache

_FOLDER = os.path.dirname(__file__)

Entry = str | dict[str, str]


class Phrase:
    """Something to say, as data: a catalogue key and its arguments.

    An argument is text, a number, another phrase, or a tuple of those to be listed.

    >>> str(Phrase("illegal.not-friends", number=5, neighbour=6, cell="b2"))
    '5 cannot go next to the 6 on b2: neither divides the other.'
    """

    __slots__ = ("data", "key")

    def __init__(self, key: str, /, **data: object) -> None:
        self.key = key
        self.data: Mapping[str, object] = data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.data) == (other.key, other.data)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.data.items())))

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.data.items())
        return f"Phrase({self.key!r}{arguments})"

    def __str__(self) -> str:
        return Catalogue("en").say(self)


def seat_name(game: str, seat: int) -> Phrase:
    """A seat's player: "Red" or "Clubs", unless the catalogue was given their name."""
    return Phrase(f"seat.{game}.{seat}")


def languages() -> list[str]:
    return sorted(name[:-5] for name in os.listdir(_FOLDER) if name.endswith(".json"))


@cache
def entries(language: str) -> dict[str, Entry]:
    with open(os.path.join(_FOLDER, f"{language}.json"), encoding="utf-8") as file:
        loaded: dict[str, Entry] = json.load(file)
    return loaded


def _one_or_other(count: int) -> str:
    return "one" if count == 1 else "other"


class Catalogue:
    """One language's wording. `plural` gives the CLDR category of a count."""

    def __init__(
        self,
        language: str,
        plural: Callable[[int], str] = _one_or_other,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self.language = language
        self._entries = entries(language)
        self._plural = plural
        self._names = names or {}

    def seats(self, game: str, count: int) -> list[str]:
        """What the seats of a game are called."""
        return [self.say(seat_name(game, seat)) for seat in range(count)]

    def naming(self, game: str, names: list[str]) -> "Catalogue":
        """The same wording, calling the seats of a game by their players' names."""
        by_key = {seat_name(game, seat).key: name for seat, name in enumerate(names)}
        return Catalogue(self.language, self._plural, by_key)

    def __call__(self, key: str, /, **data: object) -> str:
        if key in self._names:
            return self._names[key]
        entry = self._entries.get(key) or entries("en")[key]
        if not isinstance(entry, str):
            count = data["count"]
            assert isinstance(count, int)
            entry = entry.get(self._plural(count), entry["other"])
        if not data:
            return entry
        return entry.format_map({name: self.say(value) for name, value in data.items()})

    def say(self, value: object) -> str:
        if isinstance(value, Phrase):
            return self(value.key, **value.data)
        if type(value) is tuple:
            *others, last = [self.say(item) for item in value] or [""]
            return self("list.and", others=", ".join(others), last=last) if others else last
        return str(value)
