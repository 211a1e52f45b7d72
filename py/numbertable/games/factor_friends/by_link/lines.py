"""The lines of a transcript, as bytes: one for the kind of line, and then what it says."""

import hashlib
import secrets
from enum import Enum

from numbertable.engine.errors import Refusal
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

from ..rules import CELLS, NUMBERS, PASS, Hand, Pick, Place, Turn

SEAL_SIZE = 32
HAND_BYTES = 2
SALT_SIZE = 16  # There are only 12,870 hands, so it is the salt that hides one.
SECRET_SIZE = HAND_BYTES + SALT_SIZE


class Kind(bytes, Enum):
    SEAL = b"s"  # A hand was picked.
    PLACE = b"@"
    PASS = b"p"
    PASS_ON = b"P"  # It stands for the rest of the round, so the other need not wait for each.
    DISCARD = b"d"  # The writer held a number that the other placed. To say nothing is to deny it.
    REVEAL = b"r"  # The match is over, and this is what was under the writer's seals.


def new_secret(hand: Hand) -> bytes:
    """A bit for each number, and a fresh salt.

    >>> hand_in(new_secret((1, 2, 16)))
    (1, 2, 16)
    """
    bits = sum(1 << number - 1 for number in hand)
    return bits.to_bytes(HAND_BYTES) + secrets.token_bytes(SALT_SIZE)


def hand_in(secret: bytes) -> Hand:
    bits = int.from_bytes(secret[:HAND_BYTES])
    return tuple(number for number in NUMBERS if bits >> number - 1 & 1)


def seal_of(game_id: bytes, round_: int, seat: Seat, secret: bytes) -> bytes:
    """With the game, the round and the seat in it, a seal is of no use to one who copies it."""
    return Kind.SEAL + hashlib.sha256(game_id + bytes([round_, seat]) + secret).digest()


def first_line(data: bytes, rounds: int) -> bytes:
    """Raises `Refusal` unless the bytes start with a whole line."""
    match data[:1], data[1:]:
        case Kind.PASS | Kind.PASS_ON, _:
            return data[:1]
        case Kind.PLACE, rest if rest:
            return data[:2]
        case Kind.DISCARD, rest if rest and rest[0] in NUMBERS:
            return data[:2]
        case Kind.SEAL, rest if len(rest) >= SEAL_SIZE:
            return data[: 1 + SEAL_SIZE]
        case Kind.REVEAL, rest if len(rest) >= rounds * SECRET_SIZE:
            return data[: 1 + rounds * SECRET_SIZE]
    raise Refusal(Phrase("factor-friends.link.unreadable"))


def line_for(turn: Turn, *, standing: bool = False) -> bytes:
    if isinstance(turn, Place):
        return Kind.PLACE + bytes([(turn.number - 1) * len(CELLS) + turn.cell])
    return Kind.PASS_ON if standing else Kind.PASS


def turn_in(line: bytes) -> Turn | None:
    """
    >>> print(turn_in(line_for(Place(6, 5))))
    6@b2
    """
    if line[:1] == Kind.PLACE:
        return Place(line[1] // len(CELLS) + 1, line[1] % len(CELLS))
    return PASS if line in (Kind.PASS, Kind.PASS_ON) else None


def secrets_in(reveal: bytes) -> list[bytes]:
    return [reveal[start : start + SECRET_SIZE] for start in range(1, len(reveal), SECRET_SIZE)]


def spelt_out(line: bytes) -> str:
    """For a file of evidence."""
    match line[:1]:
        case Kind.SEAL:
            return f"seal {line[1:].hex()}"
        case Kind.PASS_ON:
            return "pass from now on"
        case Kind.DISCARD:
            return f"discard {line[1]}"
        case Kind.REVEAL:
            shown = (f"{Pick(hand_in(s))}, salt {s[HAND_BYTES:].hex()}" for s in secrets_in(line))
            return "; ".join(shown)
    return str(turn_in(line))
