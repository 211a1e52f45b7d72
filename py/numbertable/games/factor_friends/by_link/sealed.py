"""Sealing a hand, and a round whose hands are sealed."""

import hashlib
import secrets
from dataclasses import dataclass

from numbertable.engine.protocols import Seat

from ..rules import NUMBERS, Board, Hand

SEAL_SIZE = 32
SALT_SIZE = 16  # There are only 12,870 hands, so it is the salt that hides one.
SECRET_SIZE = 2 + SALT_SIZE


def new_secret(hand: Hand) -> bytes:
    """A bit for each number, and a fresh salt.

    >>> hand_in(new_secret((1, 2, 16)))
    (1, 2, 16)
    """
    return sum(1 << number - 1 for number in hand).to_bytes(2) + secrets.token_bytes(SALT_SIZE)


def hand_in(secret: bytes) -> Hand:
    return tuple(number for number in NUMBERS if int.from_bytes(secret[:2]) >> number - 1 & 1)


def salt_in(secret: bytes) -> bytes:
    return secret[2:]


def seal_of(game_id: bytes, round_: int, seat: Seat, secret: bytes) -> bytes:
    """With the game, the round and the seat in it, a seal is of no use to one who copies it."""
    return hashlib.sha256(game_id + bytes([round_, seat]) + secret).digest()


@dataclass(frozen=True, slots=True)
class SealedRound:
    board: Board
    seals: tuple[bytes, ...] = (b"", b"")  # By seat. Empty until that hand is picked.
    discards: tuple[Hand, ...] = ((), ())  # As each seat has stated them.
    passing: tuple[Seat, ...] = ()  # Who passes for the rest of it.

    @property
    def hands_picked(self) -> int:
        return sum(map(bool, self.seals))

    @property
    def picking(self) -> bool:
        return not all(self.seals)
