"""The strength of Factor Friends' computer players.

python bench/factor_friends.py PLAYER OPPONENT [OPPONENT ...]

Every game is one round long, so nobody has anything to learn from. Seats and starts rotate.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

import numbertable as nt
from factor_friends_people import PEOPLE
from numbertable.engine.protocols import Move, View
from playing import COMPUTERS, Player, arguments, play
from stats import share

PLAYERS = COMPUTERS | PEOPLE


class Timed:
    """A player that counts its thinking time, to show whether a match is fair."""

    def __init__(self, player: Player) -> None:
        self.player, self.seconds = player, 0.0

    def __call__(self, view: View, seed: int) -> Move:
        began = process_time()
        move = self.player(view, seed)
        self.seconds += process_time() - began
        return move


def strength(one: Timed, other: Timed, seeds: range) -> str:
    wins = 0
    for index, seed in enumerate(seeds):
        first, seat = divmod(index % 4, 2)
        table = nt.new("factor-friends", rounds=1, first=first + 1)
        players = [other, one] if seat else [one, other]
        wins += play(table, players, (2 * seed, 2 * seed + 1)).winner == seat
    times = " v ".join(f"{each.seconds / len(seeds):.2f}" for each in (one, other))
    return f"{share(wins, len(seeds))} rounds; CPU seconds a round {times}"


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    given = arguments(parser, [*PLAYERS, "ismcts"], games=400, seed=1_000_000)
    if len(given.names) < 2:
        parser.error("name a player, and then its opponents")
    if "ismcts" in given.names:
        from factor_friends_ismcts import ismcts  # Only this player needs open_spiel.

        PLAYERS["ismcts"] = ismcts
    one, *others = given.names
    for other in others:
        figure = strength(Timed(PLAYERS[one]), Timed(PLAYERS[other]), given.seeds)
        print(f"{one} v {other}: {figure}", flush=True)


if __name__ == "__main__":
    main()
