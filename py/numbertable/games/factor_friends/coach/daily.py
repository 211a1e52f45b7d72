"""The puzzles of each day. They were made once, so they open at once and never change."""

import json
import os
from collections.abc import Sequence

from numbertable.engine.players import GRADES, Level

from ..computer.solver import SYMMETRIES
from ..rules import NUMBERS, Move, Pick, Place

# A line for each day, made by tools/book/daily.py. A line must never change.
FILE = os.path.join(os.path.dirname(__file__), "daily.json")


def bank() -> list[str]:
    with open(FILE, encoding="utf-8") as file:
        return list(json.load(file))


def packed(moves: Sequence[Move]) -> str:
    """In hexadecimal: four digits for a hand, and one each for a card and its cell.

    >>> packed([Pick((1, 2, 3, 4, 5, 6, 7, 16)), Place(16, 5)])
    '807ff5'
    """
    hands = (sum(1 << n - 1 for n in move.hand) for move in moves if isinstance(move, Pick))
    places = (f"{move.number - 1:x}{move.cell:x}" for move in moves if isinstance(move, Place))
    return "".join([*(f"{hand:04x}" for hand in hands), *places])


def of_the_day(day: int, grade: Level) -> list[Move]:
    """When the days run out they come round again, with the grid turned or mirrored."""
    lines = bank()
    lap, line = divmod(day - 1, len(lines))
    text = lines[line].split()[GRADES.index(grade)]
    hands = (int(text[start : start + 4], 16) for start in (0, 4))
    picks = [Pick(tuple(n for n in NUMBERS if hand >> n - 1 & 1)) for hand in hands]
    cards = (divmod(byte, 16) for byte in bytes.fromhex(text[8:]))
    turned = SYMMETRIES[lap % len(SYMMETRIES)]
    return [*picks, *(Place(card + 1, turned[cell]) for card, cell in cards)]
