"""The puzzles of each day. They were made once, so they open at once and never change."""

import json
import os

from numbertable.engine.players import GRADES, Level

from ..computer.solver import PLACES, SYMMETRIES, turned
from ..rules import NUMBERS, Move, Pick

# A line for each day, made by tools/book/daily.py. A line must never change.
FILE = os.path.join(os.path.dirname(__file__), "daily.json")


def bank() -> list[str]:
    with open(FILE, encoding="utf-8") as file:
        return list(json.load(file))


def of_the_day(day: int, grade: Level) -> list[Move]:
    """When the days run out they come round again, with the grid turned or mirrored."""
    lines = bank()
    lap, line = divmod(day - 1, len(lines))
    text = lines[line].split()[GRADES.index(grade)]
    hands = (int(text[start : start + 4], 16) for start in (0, 4))
    picks = [Pick(tuple(n for n in NUMBERS if hand >> n - 1 & 1)) for hand in hands]
    way = SYMMETRIES[lap % len(SYMMETRIES)]
    return [*picks, *(turned(PLACES[byte], way) for byte in bytes.fromhex(text[8:]))]
