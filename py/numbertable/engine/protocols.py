"""What a move, a view and a state must be, in any game."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

Seat = int


class Move(Protocol):
    def __str__(self) -> str:
        """The move's notation."""


class State(Protocol):
    """A whole game at one moment, secrets included."""

    @property
    def to_move(self) -> Seat | None: ...
    @property
    def winner(self) -> Seat | None: ...
    def legal_moves(self) -> Sequence[Move]: ...


class View(Protocol):
    """All that one seat may know. With `seat` None, what the whole table sees."""

    @property
    def game(self) -> str: ...
    @property
    def seat(self) -> Seat | None: ...
    @property
    def hand(self) -> Sequence[object]: ...
    @property
    def to_move(self) -> Seat | None: ...
    @property
    def winner(self) -> Seat | None: ...
    @property
    def resigned(self) -> Seat | None: ...
    def legal_moves(self) -> Sequence[Move]:
        """This seat's moves: none when it is not to move."""


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
M = TypeVar("M", bound=Move)
