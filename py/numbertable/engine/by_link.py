"""What a game must provide in order to be played by link. It is optional."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, Self

from numbertable.engine.protocols import Move, Seat, View
from numbertable.words import Phrase

HOST, GUEST = 0, 1  # The seats of the one who invites, and of the one who is invited.
NAME_LIMIT = 20  # Characters. Two such names leave a link short enough for any chat.

Secrets = Sequence[bytes]  # What one device has sealed, in order. They never leave it early.


class Transcript(Protocol):
    """All that both players know, after some lines. Only one of them can write the next."""

    @property
    def line(self) -> bytes:
        """The latest. `str` of a transcript gives it in words."""

    @property
    def writer(self) -> Seat | None:
        """Whose line that is. None before the first."""

    @property
    def forced(self) -> bool:
        """Whether both could see that it held no decision. Either device may write such a line."""

    @property
    def due(self) -> Seat | None:
        """Who writes the next line. None once every seal is open."""

    @property
    def moves(self) -> int: ...

    @property
    def standing(self) -> Sequence[Seat]:
        """Who has left the game's standing move, and so writes nothing until the next pause."""

    @property
    def picking(self) -> bool:
        """Whether the next move is a seal."""

    @property
    def greeting(self) -> Phrase:
        """What to say with a link that ends here."""

    def read(self, data: bytes) -> Self:
        """After the line that `data` starts with. Raises `Refusal`."""

    def write(self, move: str, secrets: Secrets, *, standing: bool) -> tuple[bytes, Secrets]:
        """The line for a move, and the secrets with any new one. Raises `IllegalMove`."""

    def unasked(self, seat: Seat, secrets: Secrets) -> bytes:
        """The line that a seat's device writes next by itself, if there is one."""

    def allows(self, seat: Seat, secrets: Secrets, line: bytes) -> bool:
        """Whether a seat with these secrets could have written a line that keeps to the rules."""

    def chosen(self, secrets: Secrets) -> Move | None:
        """For the writer of the latest line: the move that it was, unless it was unasked."""

    def is_sealed_by(self, seat: Seat, secrets: Secrets) -> bool:
        """Whether these are just the secrets under a seat's seals."""

    def secrets_of(self, seat: Seat, known: Secrets) -> Secrets:
        """Those under a seat's seals, up to the first that is neither known nor revealed."""

    def view(self, seat: Seat | None, secrets: Secrets) -> View: ...

    def known(self, seat: Seat, secrets: Secrets) -> Sequence[Move | None]:
        """The record's moves so far, as a seat knows them. None stands for one that it cannot."""

    def audit(self) -> Sequence[Move]:
        """Once every seal is open: the record's moves, or a `Refusal` of what does not add up."""


class ByLink(NamedTuple):
    # The options that may be chosen, with their defaults. Links hold them in this order, so a new
    # one goes last, and its first value must mean what the links made before it did.
    options: Mapping[str, str]
    fixed: Mapping[str, str]  # The game's other options, which are always so.
    # From a game's id and its options. It imports its code when it is called.
    begin: Callable[[bytes, Mapping[str, str]], Transcript]

    def chosen(self, options: Mapping[str, str]) -> dict[str, str]:
        """Its own options, each as it is among these or else by default."""
        return {key: options.get(key, usual) for key, usual in self.options.items()}
