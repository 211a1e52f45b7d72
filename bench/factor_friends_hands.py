"""How varied, how even and how good the suggested hands are, with medium players on both sides."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

import numbertable as nt
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.rules import HAND_SIZE, NUMBERS, Hand, Pick
from stats import wilson

RIVALS: dict[str, Callable[[int], Hand]] = {
    "any hand": lambda seed: tuple(sorted(Dice(seed).shuffled(NUMBERS)[:HAND_SIZE])),
    "1 2 3 4 6 8 12 16": lambda _: (1, 2, 3, 4, 6, 8, 12, 16),
}


def played(hands: tuple[Hand, Hand], first: int, seed: int) -> nt.Table:
    table = (
        nt.new("factor-friends", rounds=1, first=first).play(Pick(hands[0])).play(Pick(hands[1]))
    )
    while table.to_move is not None:
        table = table.play(nt.choose(table.view(table.to_move), "medium", seed))
    return table


def share(wins: list[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{mean(wins):.0%} ({low:.0%} to {high:.0%})"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    seeds = range(parser.parse_args().rounds)
    pairs = [(good_hand(2 * seed), good_hand(2 * seed + 1)) for seed in seeds]
    tables = [played(pair, 1, seed) for seed, pair in enumerate(pairs)]
    print(f"Cards shared by two suggestions: {mean(len({*a} & {*b}) for a, b in pairs):.1f}")
    print(f"The starter wins {share([table.winner == 0 for table in tables])}")
    placed = Counter(sum("@" in str(move) for move in table.moves) for table in tables)
    print(f"Rounds by cards placed: {dict(sorted(placed.items()))}")
    for name, rival in RIVALS.items():
        wins = [played((good_hand(n), rival(n)), n % 2 + 1, n).winner == 0 for n in seeds]
        print(f"A suggestion against {name} wins {share(wins)}")


if __name__ == "__main__":
    main()
