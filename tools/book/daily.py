"""Make the daily puzzles' file, or add days to it. Days that are there are never changed.

.venv/bin/python tools/book/daily.py 730

Add days only before the file runs out: after that, more would change days that are past.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "py"))
from numbertable.engine.players import GRADES  # noqa: E402
from numbertable.games.factor_friends.coach import daily, daily_bank, puzzles  # noqa: E402

HEAD = '"""A line for each day, made by tools/book/daily.py. A line must never change."""\n'


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, help="how many the file should hold")
    lines = daily_bank.DAYS.split("\n")[1:-1]
    for day in range(len(lines) + 1, parser.parse_args().days + 1):
        lines.append(" ".join(daily.packed(puzzles.generate(day, grade)[0]) for grade in GRADES))
    body = "".join(f"{line}\n" for line in lines)
    Path(daily_bank.__file__).write_text(f'{HEAD}\nDAYS = """\n{body}"""\n')


if __name__ == "__main__":
    main()
