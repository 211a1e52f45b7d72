"""Cyclic's computer players: strength, game length and speed.

python bench/cyclic.py strength [--games N] [--seed N] [ONE THREE]
python bench/cyclic.py people [--games N] [--seed N] [STAND-IN ...] [LEVEL ...]
python bench/cyclic.py ladder [--games N] [--seed N] [STAND-IN ...]
python bench/cyclic.py length [--games N] [--seed N] [LEVEL ...]
python bench/cyclic.py styles [--games N] [--seed N]
python bench/cyclic.py baseline [--games N] [--seed N]
python bench/cyclic.py speed [--games N] [--seed N]
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from cyclic_baselines import Builder, random_player
from cyclic_habits import Habits
from cyclic_people import PEOPLE
from numbertable.engine.dice import Dice
from numbertable.engine.players import LEVELS, Level
from numbertable.games.cyclic import GAME
from numbertable.games.cyclic.computer import choose
from numbertable.games.cyclic.rules import DECLARE, SEATS, Layout, Move, Play, Swap, shuffled_deal
from numbertable.games.cyclic.state import Position
from numbertable.games.cyclic.view import CyclicView
from stats import wilson

Player = Callable[[CyclicView, int], Move]
TURN_LIMIT = 300  # A game that gets this far is won by nobody.


def computer(level: Level, style: str | None = None) -> Player:
    return lambda view, seed: choose(view, level, seed, style)


PLAYERS: dict[str, Player] = {
    **{level: computer(level) for level in LEVELS},
    **PEOPLE,
    "builder": Builder(),
    "any-order-builder": Builder(fitting_first=False),
    "random": random_player,
}
MATCHES = (
    ("hard", "builder"),
    ("hard", "any-order-builder"),
    ("hard", "medium"),
    ("medium", "easy"),
)


class Result(NamedTuple):
    winner: int | None
    turns: int
    wrong: list[int]  # Declarations, by seat.
    seen: CyclicView  # By a spectator, at the end.


def play(
    players: Sequence[Player],
    seed: int,
    first: int = 0,
    *,
    swap_back: bool = True,
    reseed: bool = False,
) -> Result:
    """One game. With `reseed`, the players get a new seed on every move."""
    position = Position(Layout(first, swap_back), shuffled_deal(Random(f"deal {seed}")))
    turns, wrong = 0, [0] * len(SEATS)
    while (seat := position.to_move) is not None and turns < TURN_LIMIT:
        move = players[seat](position.view(seat), seed + reseed * 7919 * len(position.events))
        turns += isinstance(move, Play | Swap)
        position = position.play(move)
        wrong[seat] += move == DECLARE and position.winner is None
    return Result(position.winner, turns, wrong, position.view(None))


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def lengths(turns: Sequence[int]) -> str:
    ordered = sorted(turns)
    marks = ", ".join(f"{p:.1%} within {ordered[int(p * len(ordered))]}" for p in (0.99, 0.999))
    return f"median {median(ordered):g} turns, {marks}, longest {ordered[-1]}"


def median_interval(turns: Sequence[int]) -> tuple[int, int]:
    """At least 95%, from the order of the games alone."""
    ordered = sorted(turns)
    outside = max(0, int(len(ordered) / 2 - 0.98 * len(ordered) ** 0.5) - 1)
    return ordered[outside], ordered[-1 - outside]


def strength(one: str, three: str, seeds: range) -> None:
    """The lone player takes each seat, and each seat starts, equally often."""
    wins = unfinished = 0
    for index, seed in enumerate(seeds):
        first, seat = divmod(index % 16, len(SEATS))
        result = play([PLAYERS[one if s == seat else three] for s in SEATS], seed, first)
        wins += result.winner == seat
        unfinished += result.winner is None
    figure = share(wins, len(seeds))
    print(f"{one} v three {three}: {figure} of {len(seeds)} games, {unfinished} unfinished")


def people(names: Sequence[str], seeds: range) -> None:
    """A stand-in goes first against three of a level. The names narrow down either list."""
    for person in [name for name in names if name in PEOPLE] or list(PEOPLE):
        for level in [name for name in names if name not in PEOPLE] or list(LEVELS):
            results = [play([PLAYERS[person], *[PLAYERS[level]] * 3], seed) for seed in seeds]
            figure = share(sum(result.winner == 0 for result in results), len(seeds))
            turns = [result.turns for result in results]
            low, high = median_interval(turns)
            wrong = sum(sum(result.wrong[1:]) for result in results) / len(seeds)
            print(
                f"{person} v three {level}: {figure} of {len(seeds)} games; {lengths(turns)}; "
                f"median's interval {low} to {high}; {wrong:.2f} wrong declarations by the three",
                flush=True,
            )


def ladder(names: Sequence[str], seeds: range) -> None:
    """A stand-in goes first against each rung. The habits are counted in the same games."""
    habits = Habits()
    for person in names or ["newcomer"]:
        for number, rung in enumerate(GAME.ladder, 1):
            three = [computer(player.level, player.style) for player in rung if player.level]
            results = [play([PLAYERS[person], *three], seed) for seed in seeds]
            for result in results:
                habits.count(result.seen.events, [None, *(player.style for player in rung)])
            figure = share(sum(result.winner == 0 for result in results), len(seeds))
            print(
                f"{person} v rung {number}, {', '.join(f'{p.level} {p.style}' for p in rung)}: "
                f"{figure} of {len(seeds)} games; {lengths([r.turns for r in results])}",
                flush=True,
            )
    print(habits)


def styles(seeds: range) -> None:
    """The length of games between styles: four alike in every other game, and otherwise any."""
    kinds, turns = list(product(LEVELS, GAME.styles)), []
    for index, seed in enumerate(seeds):
        lap, dice = index // 2 // len(kinds), Dice(seed, "seating")
        four = [dice.pick(kinds) if index % 2 else kinds[index // 2 % len(kinds)] for _ in SEATS]
        players = [computer(*kind) for kind in four]
        turns.append(play(players, seed, swap_back=lap % 2 == 0, reseed=lap % 4 > 1).turns)
    print(f"{len(turns)} games between styles, {lengths(turns)}")


def length(levels: Sequence[str], seeds: range) -> None:
    """Every seating of the levels, and each level alone, under both options and both seedings."""
    mixes = [*product(levels, repeat=len(SEATS)), *[(level,) * len(SEATS) for level in levels] * 14]
    turns: dict[str, list[int]] = {}
    for index, seed in enumerate(seeds):
        lap, mix = index // len(mixes), mixes[index % len(mixes)]
        players = [PLAYERS[name] for name in mix]
        result = play(players, seed, lap // 4 % 4, swap_back=lap % 2 == 0, reseed=lap % 4 > 1)
        for group in "all", f"four {mix[0]}" if len(set(mix)) == 1 else "mixed":
            turns.setdefault(group, []).append(result.turns)
    for group, each in sorted(turns.items()):
        print(f"{group}: {len(each)} games, {lengths(each)}")


def baseline(seeds: range) -> None:
    for name in "builder", "any-order-builder":
        results = [play([PLAYERS[name]] * len(SEATS), seed) for seed in seeds]
        winners = [result.winner for result in results]
        turns = [result.turns for result in results if result.winner is not None]
        seats = ", ".join(f"{winners.count(seat) / len(seeds):.0%}" for seat in SEATS)
        print(f"four {name}: {lengths(turns)}; {winners.count(None)} unfinished; seats {seats}")


def speed(seeds: range) -> None:
    times = []

    def timed(view: CyclicView, seed: int) -> Move:
        start = perf_counter()
        move = choose(view, "hard", seed)
        if isinstance(move, Swap):  # The slowest kind of move.
            times.append(1000 * (perf_counter() - start))
        return move

    for seed in seeds:
        play([timed] * len(SEATS), seed)
    print(f"{len(times)} hard swaps: median {median(times):.1f} ms, worst {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    measures = ("strength", "people", "ladder", "length", "styles", "baseline", "speed")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("players", nargs="*", help=", ".join(PLAYERS))
    parser.add_argument("--games", type=int, default=1600)
    parser.add_argument("--seed", type=int, default=0, help="tuning used seeds from 1,000,000")
    arguments = parser.parse_intermixed_args()
    names, seeds = arguments.players, range(arguments.seed, arguments.seed + arguments.games)
    if not seeds or set(names) - set(PLAYERS):
        parser.error(f"give at least one game, and players from: {', '.join(PLAYERS)}")
    match arguments.measure:
        case "strength" if len(names) not in (0, 2):
            parser.error("name two players: the lone one, then its three rivals")
        case "strength":
            for one, three in [names] if names else MATCHES:
                strength(one, three, seeds)
        case "people":
            people(names, seeds)
        case "ladder":
            ladder(names, seeds)
        case "styles":
            styles(seeds)
        case "length":
            length(names or LEVELS, seeds)
        case "baseline":
            baseline(seeds)
        case "speed":
            speed(seeds)


if __name__ == "__main__":
    main()
