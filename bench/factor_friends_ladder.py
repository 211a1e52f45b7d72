"""Factor Friends' ladder: how hard each rung is, and whether learning its habits pays.

    python bench/factor_friends_ladder.py rungs [OPPONENT ...] [--matches N] [--stand-in NAME]
    python bench/factor_friends_ladder.py learning [OPPONENT ...] [--matches N] [--stand-in NAME]

An opponent is a creature, at its rung's level, or a plain level. The stand-in sits first, matches
have three rounds, and the first start alternates. A learner meets each opponent for a series of
matches, and begins each series knowing nothing.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from statistics import mean, stdev

from factor_friends import DEFAULTS, PLAYERS, Player, computer
from factor_friends_learners import LEARNERS, favourite
from numbertable.engine.dice import Dice
from numbertable.engine.players import LEVELS
from numbertable.games.factor_friends import GAME, start
from numbertable.games.factor_friends.rules import Number, Pick
from numbertable.games.factor_friends.state import Match
from stats import wilson

SERIES = 5
CREATURES = {p.style: computer(p.level, p.style) for (p,) in GAME.ladder if p.level and p.style}
OPPONENTS = CREATURES | {level: computer(level) for level in LEVELS}


def matches(stand_in: str, opponent: Player, seeds: range) -> Iterator[Match]:
    learner, plays = LEARNERS.get(stand_in), PLAYERS.get(stand_in, PLAYERS["suggested"])
    seen: Counter[Number] = Counter()
    for index, seed in enumerate(seeds):
        if index % SERIES == 0:
            seen.clear()
        match = start(DEFAULTS | {"first": str(index % 2 + 1)})
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            if seat == 0 and learner and seen and view.current.picking:
                move = Pick(learner(favourite(seen), Dice(seed, len(view.rounds))))
                match = match.play(move)
            else:
                match = match.play((opponent if seat else plays)(view, 2 * seed + seat))
            if (round_ := match.view(None).rounds[len(view.rounds) - 1]).board.over:
                seen.update(round_.shown(1))
        yield match


def rounds_won(match: Match) -> float:
    return mean(round_.board.leader == 0 for round_ in match.rounds)


def margin(shares: list[float]) -> float:
    """Half of the 95% interval of a mean of independent shares."""
    return 1.96 * stdev(shares) / sqrt(len(shares))


def rung(stand_in: str, name: str, seeds: range) -> str:
    played = list(matches(stand_in, OPPONENTS[name], seeds))
    wins, rounds = sum(match.winner == 0 for match in played), list(map(rounds_won, played))
    low, high = wilson(wins, len(seeds))
    hands = [[round_.picked[1] for round_ in match.view(1).rounds] for match in played]
    repeats = mean(each[at] == each[at - 1] for each in hands for at in range(1, len(each)))
    return (
        f"{stand_in} v {name}: {wins / len(seeds):.1%} ({low:.1%} to {high:.1%}) of {len(seeds)} "
        f"matches, {mean(rounds):.1%} ± {margin(rounds):.1%} of rounds; "
        f"it kept its last hand in {repeats:.0%} of rounds"
    )


def learning(stand_ins: list[str], name: str, seeds: range) -> str:
    """A series' rounds are not independent, so the interval is that of whole series."""

    def series(stand_in: str) -> list[float]:
        won = list(map(rounds_won, matches(stand_in, OPPONENTS[name], seeds)))
        return [mean(won[at : at + SERIES]) for at in range(0, len(won), SERIES)]

    usual = series("suggested")
    figures = [f"v {name}, {len(seeds)} matches: suggested {mean(usual):.1%} of rounds"]
    for stand_in in stand_ins:
        gains = [ours - theirs for ours, theirs in zip(series(stand_in), usual, strict=True)]
        figures.append(f"{stand_in} {100 * mean(gains):+.1f} ± {100 * margin(gains):.1f}")
    return "; ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=("rungs", "learning"))
    parser.add_argument("opponents", nargs="*", help=", ".join(OPPONENTS))
    parser.add_argument("--stand-in", action="append", choices=[*PLAYERS, *LEARNERS])
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="tuning used seeds from 1,000,000")
    args = parser.parse_intermixed_args()
    if args.matches < 2 * SERIES or set(args.opponents) - set(OPPONENTS):
        parser.error(
            f"give {2 * SERIES} matches or more, and opponents from: {', '.join(OPPONENTS)}"
        )
    seeds = range(args.seed, args.seed + args.matches)
    for name in args.opponents or CREATURES:
        if args.measure == "learning":
            print(learning(args.stand_in or list(LEARNERS), name, seeds), flush=True)
        else:
            for stand_in in args.stand_in or ["suggested"]:
                print(rung(stand_in, name, seeds), flush=True)


if __name__ == "__main__":
    main()
