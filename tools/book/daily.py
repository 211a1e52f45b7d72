"""Make the daily puzzles' file, or add days to it. Days that are there are never changed.

    PYTHONPATH=py:tools python -m book.daily 730

Add days only before the file runs out: after that, more would change days that are past.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

from numbertable.engine.players import GRADES
from numbertable.games.factor_friends.coach import daily, puzzles


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, help="how many the file should hold")
    lines = daily.bank()
    for day in range(len(lines) + 1, parser.parse_args().days + 1):
        lines.append(" ".join(daily.packed(puzzles.generate(day, grade)[0]) for grade in GRADES))
    Path(daily.FILE).write_text(json.dumps(lines, indent=0) + "\n")


if __name__ == "__main__":
    main()
