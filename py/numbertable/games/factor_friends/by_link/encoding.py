"""The lines of a transcript, and their bytes: one for the kind of line, then what it says."""

from dataclasses import dataclass

from numbertable.engine.errors import Refusal
from numbertable.words import Phrase

from ..rules import CELLS, NUMBERS, PASS, Number, Pass, Place
from .sealed import SEAL_SIZE, SECRET_SIZE, hand_in, salt_in


@dataclass(frozen=True, slots=True)
class Seal:
    """A hand was picked."""

    digest: bytes

    def __str__(self) -> str:
        return f"seal {self.digest.hex()}"


@dataclass(frozen=True, slots=True)
class PassOn:
    """A pass that stands for the rest of the round, so the other need not wait for each."""

    def __str__(self) -> str:
        return "pass from now on"


@dataclass(frozen=True, slots=True)
class Discard:
    """The writer held a number that the other has placed. To say nothing is to deny it."""

    number: Number

    def __str__(self) -> str:
        return f"discard {self.number}"


@dataclass(frozen=True, slots=True)
class Reveal:
    """The match is over, and this is what was under the writer's seals."""

    secrets: tuple[bytes, ...]

    def __str__(self) -> str:
        hands = (" ".join(map(str, hand_in(secret))) for secret in self.secrets)
        salts = (salt_in(secret).hex() for secret in self.secrets)
        return "; ".join(map("hand {}, salt {}".format, hands, salts))


Line = Seal | Place | Pass | PassOn | Discard | Reveal


def packed(line: Line) -> bytes:
    match line:
        case Seal(digest):
            return b"s" + digest
        case Place(number, cell):
            return b"@" + bytes([(number - 1) * len(CELLS) + cell])
        case Pass():
            return b"p"
        case PassOn():
            return b"P"
        case Discard(number):
            return b"d" + bytes([number])
        case Reveal(secrets):
            return b"r" + b"".join(secrets)


def unpacked(data: bytes, rounds: int) -> Line:
    """The line that some bytes start with. Raises `Refusal`.

    >>> print(unpacked(packed(Place(6, 5)) + b"p", rounds=1))
    6@b2
    """
    kind, rest = data[:1], data[1:]
    match kind:
        case b"s" if len(rest) >= SEAL_SIZE:
            return Seal(rest[:SEAL_SIZE])
        case b"@" if rest:
            return Place(rest[0] // len(CELLS) + 1, rest[0] % len(CELLS))
        case b"p":
            return PASS
        case b"P":
            return PassOn()
        case b"d" if rest and rest[0] in NUMBERS:
            return Discard(rest[0])
        case b"r" if len(rest) >= rounds * SECRET_SIZE:
            return Reveal(tuple(rest[i * SECRET_SIZE :][:SECRET_SIZE] for i in range(rounds)))
    raise Refusal(Phrase("factor-friends.link.unreadable"))
