"""All wording. Code names a `Phrase`; a `Catalogue` says it in one language.

A language is one JSON file here, and one in the `words` folder of each feature and game. A key is
`topic.name`, with a game's name in front of its own: `shell.close`, `<game>.seat.0`.
"""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TypeGuard

from numbertable.words.folders import folders_in, game_folders

_FOLDER = os.path.dirname(__file__)
_SPOKEN_TO = ("player", ".you"), ("other", ".to-you"), ("rival", ".to-you")

Wording = str | dict[str, str]  # One text, or one for each plural form.


class Phrase:
    """Something to say, as data: a catalogue key and its arguments.

    An argument is text, a number, another phrase, or a tuple of those to be listed.

    >>> str(Phrase("record.many-players", seats=2))
    'Too many players: this game has 2.'
    """

    __slots__ = ("data", "full_key")

    def __init__(self, full_key: str, /, **data: object) -> None:
        self.full_key = full_key
        self.data: Mapping[str, object] = data

    @property
    def key(self) -> str:
        """The key as programs know it: without the game in front."""
        game, _, key = self.full_key.partition(".")
        return key if game in game_folders() else self.full_key

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Phrase):
            return NotImplemented
        return (self.full_key, self.data) == (other.full_key, other.data)

    def __hash__(self) -> int:
        return hash((self.full_key, frozenset(self.data.items())))

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.data.items())
        return f"Phrase({self.full_key!r}{arguments})"

    def __str__(self) -> str:
        return Catalogue("en", notation=True).say(self)


class Term(str):
    """Notation, such as a move's. Programs get the text, and the page says `spoken` instead."""

    spoken: Phrase

    @classmethod
    def of(cls, notation: object, spoken: Phrase) -> "Term":
        term = cls(notation)
        term.spoken = spoken
        return term


def game_name(game: str) -> Phrase:
    return Phrase(f"{game}.about.name")


def sentences(first: Phrase, second: Phrase) -> Phrase:
    return Phrase("list.sentences", first=first, second=second)


@cache
def seat_name(game: str, seat: int) -> Phrase:
    """What the game calls a seat, unless the catalogue was given its player's name."""
    return Phrase(f"{game}.seat.{seat}")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(name[:-5] for name in os.listdir(_FOLDER) if name.endswith(".json")))


@cache
def entries(language: str) -> dict[str, Wording]:
    """The shared, the features' and the games'. What a language lacks is said in English."""
    owners = (*folders_in("features").values(), *game_folders().values())
    found: dict[str, Wording] = {}
    for folder in (_FOLDER, *(f"{owner}/words" for owner in owners)):
        if os.path.exists(path := f"{folder}/{language}.json"):
            with open(path, encoding="utf-8") as file:
                found |= json.load(file)
    return found


def _one_or_other(count: int) -> str:
    return "one" if count == 1 else "other"


class Catalogue:
    """One language's wording. `plural` gives the CLDR category of a count."""

    def __init__(
        self, language: str, plural: Callable[[int], str] = _one_or_other, *, notation: bool = False
    ) -> None:
        self.language = language
        self._entries = entries(language)
        self._plural = plural
        self._notation = notation
        self._names: Mapping[str, str] = {}
        self.you: Phrase | None = None  # The seat that is spoken to.

    def seats(self, game: str, count: int) -> list[str]:
        """What the seats of a game are called."""
        return [self.say(seat_name(game, seat)) for seat in range(count)]

    def naming(self, game: str, names: Sequence[str], you: int | None = None) -> "Catalogue":
        """The same wording, calling the seats of a game by their players' names.

        An entry whose `player` is the seat `you` is said by its `.you` form, if it has one. For
        one whose `other` or `rival` is, that form is `.to-you`.
        """
        named = Catalogue(self.language, self._plural)
        named._names = {seat_name(game, seat).full_key: name for seat, name in enumerate(names)}
        named.you = None if you is None else seat_name(game, you)
        return named

    def __call__(self, key: str, /, **data: object) -> str:
        if key in self._names:
            return self._names[key]
        for name, form in _SPOKEN_TO if self.you and data else ():
            if name in data and data[name] == self.you and key + form in entries("en"):
                key += form
        entry = self._entries.get(key) or entries("en")[key]
        if not isinstance(entry, str):
            count = data["count"]
            assert isinstance(count, int)
            entry = entry.get(self._plural(count), entry["other"])
        if not data:
            return entry
        text = entry.format_map({name: self.say(value) for name, value in data.items()})
        spoken = entry[0] == "{" and self._speaks(data.get(entry[1:].partition("}")[0]))
        return text[0].upper() + text[1:] if spoken else text

    def _speaks(self, value: object) -> TypeGuard[Term]:
        return isinstance(value, Term) and not self._notation

    def say(self, value: object) -> str:
        if type(value) in (str, int):  # Most are, and each tap words some fifty labels.
            return str(value)
        if isinstance(value, Phrase):
            return self._names.get(value.full_key) or self(value.full_key, **value.data)
        if self._speaks(value):
            return self.say(value.spoken)
        if type(value) is tuple:
            *others, last = [self.say(item) for item in value] or [""]
            return self("list.and", others=", ".join(others), last=last) if others else last
        return str(value)
