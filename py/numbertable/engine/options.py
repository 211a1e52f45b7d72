"""The kinds of option. An option is a `key: value` line of a record, and its value is text.

A record leaves out an option that has its default. So a new option changes no record, link or
identity that exists. Only those that released records spell out are `always_written`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from numbertable.engine.errors import Refusal, excerpt
from numbertable.engine.text import keyword, whole_number
from numbertable.words import Phrase


@dataclass(frozen=True, eq=False, repr=False)
class OneOf:
    """One of a few values. The first is the default.

    >>> OneOf("size", ("3", "5", "9")).read(" 05")
    '5'
    """

    key: str
    values: tuple[str, ...]
    also_spelt: str | None = None  # Another spelling of the key.
    always_written: bool = False

    @property
    def default(self) -> str:
        return self.values[0]

    def read(self, text: str) -> str:
        """The value as a record writes it."""
        word = keyword(text)
        number = whole_number(word)
        if (value := word if number is None else str(number)) in self.values:
            return value
        found, choices = excerpt(text.strip()), ", ".join(self.values)
        raise Refusal(Phrase("record.bad-value", key=self.key, found=found, choices=choices))


@dataclass(frozen=True, eq=False, repr=False)
class Count:
    """A whole number from 1 to `most`."""

    key: str
    most: int
    default: str = "1"
    always_written: bool = False

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(str(number) for number in range(1, self.most + 1))

    def read(self, text: str) -> str:
        if 1 <= (number := whole_number(keyword(text)) or 0) <= self.most:
            return str(number)
        found = excerpt(text.strip())
        raise Refusal(Phrase("record.bad-number", key=self.key, found=found, most=self.most))


class Starter(Count):
    """Which seat starts, from 1. Set-up asks for it by name, and a rematch moves it on."""

    def after(self, value: str) -> str:
        return str(int(value) % self.most + 1)


@dataclass(frozen=True, eq=False, repr=False)
class Shuffled:
    """What chance decides, such as a deal. A new game draws it, and a record must give it."""

    key: str
    read: Callable[[str], str]
    draw: Callable[[Random], str]
    default: ClassVar[None] = None
    always_written: ClassVar[bool] = True


@dataclass(frozen=True, eq=False, repr=False)
class Date:
    """Kept as text, however it is written."""

    key: str
    default: ClassVar[str] = ""
    always_written: ClassVar[bool] = False
    LIMIT: ClassVar[int] = 40

    def read(self, text: str) -> str:
        if len(date := " ".join(text.split())) > self.LIMIT or not date.isprintable():
            raise Refusal(Phrase("record.bad-date", found=excerpt(date)))
        return date


Chosen = OneOf | Count  # What a person can choose at set-up.
Option = Chosen | Shuffled | Date

# Keys that any game may carry. They change no rule.
MEMORY_AID = OneOf("memory-aid", ("off", "on"))
HINTS = OneOf("hints", ("off", "on"))
ASSISTED = OneOf("assisted", ("no", "yes"))
EXTRAS = (Date("date"), MEMORY_AID, HINTS, ASSISTED)
