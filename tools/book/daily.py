"""Make the daily puzzles' file, or add days to it. Days that are there are never changed.

    PYTHONPATH=py:tools python -m book.daily 730

Add days only before the file runs out: after that, more would change days that are past.
"""

from argparse import ArgumentParser
from pathlib import Path

from numbertable.engine.players import GRADES
from numbertable.games.factor_friends.coach import daily, daily_bank, puzzles


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, help="how many the file should hold")
    lines = daily_bank.DAYS.split("\n")[1:-1]
    for day in range(len(lines) + 1, parser.parse_args().days + 1):
        lines.append(" ".join(daily.packed(puzzles.generate(day, grade)[0]) for grade in GRADES))
    body = "".join(f"{line}\n" for line in lines)
    Path(daily_bank.__file__).write_text(f'"""{daily_bank.__doc__}"""\n\nDAYS = """\n{body}"""\n')


if __name__ == "__main__":
    main()
