"""The strength of Cyclic's computer players, and the length of their games.

python bench/cyclic.py strength [ONE THREE]
python bench/cyclic.py people [STAND-IN ...]
python bench/cyclic.py ladder [STAND-IN ...]
python bench/cyclic.py length
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

import numbertable as nt
from cyclic_builder import Builder
from cyclic_people import PEOPLE
from numbertable.games.cyclic.notation import write_deal
from numbertable.games.cyclic.rules import SEATS, Play, Swap, shuffled_deal
from playing import COMPUTERS, Player, arguments, computer, play
from stats import share

PLAYERS: dict[str, Player] = {
    **COMPUTERS,
    **PEOPLE,
    "builder": Builder(),
    "any-order-builder": Builder(fitting_first=False),
}
MATCHES = ("hard", "builder"), ("hard", "any-order-builder"), ("hard", "medium"), ("medium", "easy")


def game(players: Sequence[Player], seed: int, first: int = 0, rule: str = "allowed") -> nt.Table:
    deal = write_deal(shuffled_deal(Random(f"deal {seed}")))
    table = nt.new("cyclic", deal=deal, first=first + 1, swap_back=rule)
    return play(table, players, [seed] * len(SEATS))


def strength(one: str, three: str, seeds: range) -> str:
    """The lone player takes each seat, and each seat starts, equally often."""
    wins = 0
    for index, seed in enumerate(seeds):
        first, seat = divmod(index % 16, len(SEATS))
        players = [PLAYERS[one if each == seat else three] for each in SEATS]
        wins += game(players, seed, first).winner == seat
    return f"{one} v three {three}: {share(wins, len(seeds))}"


def going_first(one: str, three: Sequence[Player], seeds: range) -> str:
    return share(sum(game([PLAYERS[one], *three], seed).winner == 0 for seed in seeds), len(seeds))


def reseeded(player: Player) -> Player:
    """With a new seed for every move."""
    return lambda view, seed: player(view, seed + 7919 * len(view.events))


def length(seeds: range) -> str:
    """Every seating of the levels, and each level alone, under both options and both seedings."""
    levels, turns = list(COMPUTERS.values()), []
    mixes = [*product(levels, repeat=len(SEATS)), *[(level,) * len(SEATS) for level in levels] * 14]
    for index, seed in enumerate(seeds):
        lap, mix = index // len(mixes), mixes[index % len(mixes)]
        players = list(map(reseeded, mix)) if lap % 4 > 1 else mix
        table = game(players, seed, lap // 4 % 4, "banned" if lap % 2 else "allowed")
        turns.append(sum(isinstance(move, Play | Swap) for move in table.moves))
    return f"{len(turns)} games: median {median(turns):g} turns, longest {max(turns)}"


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=("strength", "people", "ladder", "length"))
    given = arguments(parser, PLAYERS, games=1000, seed=0)
    names, seeds = given.names, given.seeds
    match given.measure:
        case "strength" if len(names) not in (0, 2):
            parser.error("name two players: the lone one, then its three rivals")
        case "strength":
            for one, three in [names] if names else MATCHES:
                print(strength(one, three, seeds), flush=True)
        case "people":
            for one, level in product(names or PEOPLE, COMPUTERS):
                figure = going_first(one, [COMPUTERS[level]] * 3, seeds)
                print(f"{one} v three {level}: {figure}", flush=True)
        case "ladder":
            for one, rung in product(names or ["newcomer"], nt.ladder("cyclic")):
                figure = going_first(one, list(map(computer, rung)), seeds)
                print(f"{one} v the {rung[0].style}'s rung: {figure}", flush=True)
        case "length":
            print(length(seeds))


if __name__ == "__main__":
    main()
