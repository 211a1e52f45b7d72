"""Improve the hard player's weights by play: python bench/cyclic_tune.py [--rounds N]

The player swaps at random, favouring high scores. A regression of wins on how its swaps differed
from its average then says which way to move each weight (a natural policy gradient).
"""

import argparse
from collections.abc import Sequence
from math import exp
from operator import mul
from random import Random

from cyclic import PLAYERS, play
from numbertable.games.cyclic.computer import hard
from numbertable.games.cyclic.computer.belief import Belief
from numbertable.games.cyclic.computer.nearness import distance
from numbertable.games.cyclic.computer.tracking import Trail
from numbertable.games.cyclic.rules import SEATS, Move, shuffled_deal
from numbertable.games.cyclic.view import CyclicView

RIVALS = ("builder", "builder", "builder", "any-order-builder", "medium")
MERITS = len(hard.Merits._fields)
DAMPING = 0.0005  # Keeps the weights of rare merits from leaping about.


def trial(weights: Sequence[float], seed: int) -> tuple[list[float], bool]:
    """One game: how the swaps differed from the average, then the luck of the deal; and if won."""
    chance, leaning = Random(seed), [0.0] * len(weights)

    def explorer(view: CyclicView, _: int) -> Move:
        trail = Trail(view)
        choosing = not view.hand and len(view.legal_moves()) > 2 and trail.turn < hard.PATIENCE
        if not choosing or distance(trail.row(trail.seat)) == 0:
            return hard.choose(view, chance)
        outlook = hard.Outlook(Belief(trail, view.hand))
        swaps = outlook.swaps(view.layout)
        offset = 0 if outlook.cost == 1 else MERITS
        odds = [exp(sum(map(mul, weights[offset:], merits))) for merits in swaps.values()]
        (swap,) = chance.choices(list(swaps), odds)
        for index, column in enumerate(zip(*swaps.values(), strict=True)):
            leaning[offset + index] += swaps[swap][index] - sum(map(mul, odds, column)) / sum(odds)
        return swap

    rival = PLAYERS[RIVALS[seed % len(RIVALS)]]
    first = seed % len(SEATS)
    won = play([explorer, rival, rival, rival], seed, first).winner == 0
    mine, *theirs = (len({card.rank for card in h}) for h in shuffled_deal(Random(f"deal {seed}")))
    luck = [float(mine == ranks) for ranks in range(2, 7)]
    luck += [6 in theirs, theirs.count(5), -first % len(SEATS)]
    return leaning + luck, won


def regress(samples: Sequence[tuple[list[float], bool]]) -> list[float]:
    """Ridge regression, by Gauss-Jordan elimination."""
    columns = list(zip(*([*inputs, won] for inputs, won in samples), strict=True))
    rows = [[sum(map(mul, a, b)) / len(samples) for b in columns] for a in columns[:-1]]
    for index, row in enumerate(rows):
        row[index] += DAMPING
    for index, row in enumerate(rows):
        row[:] = [value / row[index] for value in row]
        for other in rows:
            if other is not row:
                other[:] = [a - other[index] * b for a, b in zip(other, row, strict=True)]
    return [row[-1] for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=80_000, help="in each round")
    parser.add_argument("--step", type=float, default=35)
    parser.add_argument("--seed", type=int, default=2_000_000)
    arguments = parser.parse_args()
    weights: Sequence[float] = (*hard.CLOSING, *hard.BUILDING)
    for lap in range(arguments.rounds):
        start = arguments.seed + lap * arguments.games
        samples = [trial(weights, seed) for seed in range(start, start + arguments.games)]
        slopes = regress(samples)
        weights = [w + arguments.step * slope for w, slope in zip(weights, slopes, strict=False)]
        rate = sum(won for _, won in samples) / len(samples)
        closing, building = (
            hard.Merits._make(map(round, part)) for part in (weights[:MERITS], weights[MERITS:])
        )
        print(f"won {rate:.1%}\nCLOSING = {closing}\nBUILDING = {building}", flush=True)


if __name__ == "__main__":
    main()
