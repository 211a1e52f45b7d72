"""Make the hard player's weights from nothing: python bench/cyclic_tune.py

The player swaps at random, favouring high scores. A regression of wins on how its swaps differed
from its average then says which way to move each weight (a natural policy gradient). The games are
played by cyclic_twin.c, so it needs `cc`. Copy the two lines that it prints into hard.py.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from random import Random

from cyclic_twin import MERITS, check, trials
from numbertable.games.cyclic.computer import hard

RIVALS = {"builder": 6, "any-order-builder": 3, "hard": 1}  # In every ten games.
DAMPING = 0.0005  # Keeps the weights of rare merits from leaping about.
STEP = 35


def regress(products: Sequence[Sequence[float]]) -> list[float]:
    """Ridge regression of the last input on the others, by Gauss-Jordan elimination."""
    rows = [list(row) for row in products[:-1]]
    for index, row in enumerate(rows):
        row[index] += DAMPING
    for index, row in enumerate(rows):
        row[:] = [value / row[index] for value in row]
        for other in rows:
            if other is not row:
                other[:] = [a - other[index] * b for a, b in zip(other, row, strict=True)]
    return [row[-1] for row in rows]


def tune(rounds: int, games: int, seed: int) -> Iterator[tuple[float, list[float]]]:
    """For each round: the share of its games that were won, and the weights after it."""
    chance, weights = Random(f"tune {seed}"), [0.0] * 2 * MERITS
    rivals = {rival: share * games // 10 for rival, share in RIVALS.items()}
    for _ in range(rounds):
        products = trials(weights, rivals, chance)
        weights = [w + STEP * slope for w, slope in zip(weights, regress(products), strict=False)]
        yield products[-1][-1], weights


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=50_000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.games < 10:
        parser.error("give at least one round, of at least ten games")
    print(f"The C agrees with the Python in {check(games=40)} positions.", file=sys.stderr)
    for rate, weights in tune(arguments.rounds, arguments.games, arguments.seed):
        rounded = list(map(round, weights))
        print(f"won {rate:.1%}", *rounded, file=sys.stderr)
    closing, building = hard.Merits._make(rounded[:MERITS]), hard.Merits._make(rounded[MERITS:])
    print(f"CLOSING = {closing}\nBUILDING = {building}")
    same = (closing, building) == (hard.CLOSING, hard.BUILDING)
    print(f"These {'are' if same else 'are not'} the weights in hard.py.", file=sys.stderr)


if __name__ == "__main__":
    main()
