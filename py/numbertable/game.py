"""What a game is: the few things that tables, records and the page need from its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, Protocol

from numbertable.errors import Refusal, excerpt
from numbertable.typed import keyword, whole_number
from numbertable.words import Phrase

if TYPE_CHECKING:
    from random import Random

Seat = int
Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class Move(Protocol):
    def __str__(self) -> str:
        """The move's notation."""


class View(Protocol):
    """All that one seat may know. With `seat` None, what the whole table sees."""

    @property
    def game(self) -> str: ...
    @property
    def seat(self) -> Seat | None: ...
    @property
    def to_move(self) -> Seat | None: ...
    @property
    def winner(self) -> Seat | None: ...
    def legal_moves(self) -> Sequence[Move]:
        """This seat's moves: none when it is not to move."""


class State(Protocol):
    """A whole game at one moment, secrets included."""

    @property
    def to_move(self) -> Seat | None: ...
    @property
    def winner(self) -> Seat | None: ...
    def legal_moves(self) -> Sequence[Move]: ...
    def play(self, move: Any) -> "State": ...
    def view(self, seat: Seat | None) -> View: ...
    def open_view(self) -> View:
        """Every card face up: for finished games and puzzles."""


@dataclass(frozen=True, slots=True)
class Option:
    """A `key: value` line of a record. The first of its `choices` is the default."""

    key: str
    choices: tuple[str, ...] = ()
    # For an option with too many values to list, such as a deal: how to read one and draw one.
    parse: Callable[[str], str] | None = None
    draw: "Callable[[Random], str] | None" = None

    def read(self, text: str) -> str:
        """The value as a record writes it."""
        if self.parse:
            return self.parse(text)
        word = keyword(text)
        number = whole_number(word)
        value = word if number is None else str(number)
        if value in self.choices:
            return value
        found = excerpt(text.strip())
        if self.choices[0].isdigit():
            most = len(self.choices)
            raise Refusal(Phrase("record.bad-number", key=self.key, found=found, most=most))
        choices = ", ".join(self.choices)
        raise Refusal(Phrase("record.bad-value", key=self.key, found=found, choices=choices))


def counting(key: str, most: int, default: int = 1) -> Option:
    """An option that is a number from 1 to `most`."""
    others = (str(number) for number in range(1, most + 1) if number != default)
    return Option(key, (str(default), *others))


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    seats: int = field(compare=False)
    options: tuple[Option, ...] = field(compare=False, repr=False)
    start: Callable[[Mapping[str, str]], State] = field(compare=False, repr=False)
    parse_move: Callable[[str], Move] = field(compare=False, repr=False)
    # Whether a move shows anyone a card, so that taking it back needs the others' consent.
    reveals: Callable[[Move], bool] = field(compare=False, repr=False)
    # Whether the latest move in a view left something for the whole table to look at.
    pauses: Callable[[Any], bool] = field(compare=False, repr=False)
    # Whether a move, from the given one on, gave the view's seat a passing look at cards.
    # None in a game that asks nobody to remember.
    looks: Callable[[Any, int], bool] | None = field(compare=False, repr=False, default=None)

    def part(self, module: Literal["computer", "hints", "review"]) -> Any:
        """A module of the game's folder that is loaded only when it is asked for."""
        return import_module(f"numbertable.{self.name.replace('-', '_')}.{module}")


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    phrase: Phrase  # The reason as data, for the page to translate.

    @property
    def reason(self) -> str:
        return str(self.phrase)
