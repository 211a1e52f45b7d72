"""Make the daily puzzles' file, or add days to it. Days that are there are never changed.

    PYTHONPATH=py:tools python -m book.daily 730

Add days only before the file runs out: after that, more would change days that are past.
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from numbertable.engine.players import GRADES
from numbertable.games.factor_friends.coach import daily, puzzles
from numbertable.games.factor_friends.computer.solver import PLACES
from numbertable.games.factor_friends.rules import Move, Pick, Place


def packed(moves: Sequence[Move]) -> str:
    """In hexadecimal: four digits for a hand, and one each for a card and its cell."""
    hands = (sum(1 << n - 1 for n in move.hand) for move in moves if isinstance(move, Pick))
    places = bytes(PLACES.index(move) for move in moves if isinstance(move, Place))
    return "".join(f"{hand:04x}" for hand in hands) + places.hex()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, help="how many the file should hold")
    lines = daily.bank()
    for day in range(len(lines) + 1, parser.parse_args().days + 1):
        lines.append(" ".join(packed(puzzles.generate(day, grade)[0]) for grade in GRADES))
    Path(daily.FILE).write_text(json.dumps(lines, indent=0) + "\n")


if __name__ == "__main__":
    main()
