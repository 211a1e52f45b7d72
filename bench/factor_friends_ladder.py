"""Factor Friends' ladder: how hard each rung is, and whether knowing its habits pays.

python bench/factor_friends_ladder.py rungs [CREATURE ...] [--rounds N]
python bench/factor_friends_ladder.py learning [CREATURE ...] [--rounds N]

Each prints a table of the games that stand-ins win. The start alternates. The styles were tuned on
seeds below 1,000,000.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

import numbertable as nt
from factor_friends_people import PEOPLE, person
from numbertable.games.factor_friends.computer.styles import STYLES
from playing import Player, arguments, computer, play
from stats import share

CREATURES = {str(player.style): player for (player,) in nt.ladder("factor-friends")}
FEWER = {"medium": 2, "hard": 4}  # These think for longer, so their games are divided by this.
# The controls are the best that a search found for one who treats all the creatures alike.
STRONG_HAND, ROUTINE = (1, 2, 3, 4, 6, 8, 12, 16), (6, 8, 12, 16)


def learners(creature: str) -> dict[str, Player]:
    """They hold the same hand, and differ in which of its numbers they play first."""
    firsts = {"blind": (), "routine": ROUTINE, "knowing": STYLES[creature].favourites}
    return {name: person(lambda dice: STRONG_HAND, first) for name, first in firsts.items()}


def won(stand_in: Player, creature: nt.Player, seeds: range, rounds: int) -> str:
    seeds, wins = seeds[:: FEWER.get(str(creature.level), 1)], 0
    for index, seed in enumerate(seeds):
        table = nt.new("factor-friends", rounds=rounds, first=index % 2 + 1)
        wins += play(table, (stand_in, computer(creature)), (2 * seed, 2 * seed + 1)).winner == 0
    return share(wins, len(seeds))


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=("rungs", "learning"))
    parser.add_argument("--rounds", type=int, default=1)
    given = arguments(parser, CREATURES, games=3000, seed=1_000_000)
    learning = given.measure == "learning"
    known = [name for name in CREATURES if name in STYLES or not learning]
    if set(given.names) - set(known):
        parser.error(f"only these have favourite numbers: {', '.join(known)}")
    for row, name in enumerate(given.names or known):
        stand_ins = learners(name) if learning else PEOPLE
        if row == 0:
            print("| Against |", " | ".join(f"`{each}`" for each in stand_ins), "|")
            print("|---" * (1 + len(stand_ins)) + "|")
        cells = (won(p, CREATURES[name], given.seeds, given.rounds) for p in stand_ins.values())
        print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
