"""Playing the seeded games that measure a computer player's strength."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numbertable as nt
from numbertable.engine.players import LEVELS
from numbertable.engine.protocols import Move

Player = Callable[[Any, int], Move]  # Its move, from its game's view and a seed.
MOVE_LIMIT = 600  # Cyclic's builders can undo each other for ever. Such a game is won by nobody.


def computer(player: nt.Player) -> Player:
    return lambda view, seed: nt.choose(view, player.level or "hard", seed, player.style)


COMPUTERS: dict[str, Player] = {level: computer(nt.Player("", level)) for level in LEVELS}


def play(table: nt.Table, players: Sequence[Player], seeds: Sequence[int]) -> nt.Table:
    """Each player keeps one seed for the whole game."""
    for _ in range(MOVE_LIMIT):
        if (seat := table.to_move) is None:
            break
        table = table.play(players[seat](table.view(seat), seeds[seat]))
    return table


def arguments(parser: ArgumentParser, known: Collection[str], games: int, seed: int) -> Namespace:
    """The parser's own, with the `names` of players, and the games' `seeds`."""
    parser.add_argument("names", nargs="*", help=", ".join(known))
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", type=int, default=seed, help="tune on others than you report")
    given = parser.parse_intermixed_args()
    given.seeds = range(given.seed, given.seed + given.games)
    if not given.seeds or set(given.names) - set(known):
        parser.error(f"give at least one game, and players from: {', '.join(known)}")
    return given
