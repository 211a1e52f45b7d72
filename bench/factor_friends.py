"""The strength of Factor Friends' computer players.

    python bench/factor_friends.py PLAYER OPPONENT [OPPONENT ...] [--games N] [--seed N]
                                   [--rounds N] [--neighbours diagonal] [--discards hidden]

Each figure is the share of *rounds* that PLAYER wins. Unless --rounds says otherwise, every game is
one round long, so nobody has anything to learn from. Seats and starts rotate, and each player
keeps one seed for a whole game.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))

from factor_friends_baselines import (
    any_card,
    mobility,
    random_placer,
    random_player,
    suggested,
    uniform,
)
from numbertable.engine.dice import Dice
from numbertable.engine.players import LEVELS, Level
from numbertable.games.factor_friends import GAME, start
from numbertable.games.factor_friends.computer import choose
from numbertable.games.factor_friends.rules import PASS, Move, Pick
from numbertable.games.factor_friends.state import Match
from numbertable.games.factor_friends.view import MatchView
from stats import wilson

Player = Callable[[MatchView, int], Move]
Baseline = Callable[[MatchView, Dice], Move]
DEFAULTS = {option.key: option.default for option in GAME.options if option.default is not None}


def computer(level: Level, style: str | None = None) -> Player:
    return lambda view, seed: choose(view, level, seed, style)


def seeded(baseline: Baseline) -> Player:
    return lambda view, seed: baseline(
        view, Dice(seed, view.seat, len(view.rounds), len(view.current.board.turns))
    )


def ismcts(view: MatchView, dice: Dice) -> Move:
    from factor_friends_ismcts import ismcts  # Only this opponent needs open_spiel.

    return ismcts(view, dice)


def habit(view: MatchView, seed: int) -> Move:
    """The exact searcher, with one hand for a whole match."""
    dice = Dice(seed, "habit") if view.current.picking else Dice(seed, view.current.board)
    return uniform(view, dice)


def replayer(view: MatchView, seed: int) -> Move:
    """Repeats the hand and the turns of its last win with this start, or else plays as hard."""
    current, seat = view.current, view.seat
    assert seat is not None
    for past in reversed(view.rounds[:-1]):
        if (past.board.starter, past.board.leader) == (current.board.starter, seat):
            if current.picking:
                return Pick(past.picked[seat] or ())
            done = len(current.board.turns)
            line = past.board.turns[done : done + 1]
            if line and line[0] != PASS and line[0] in view.legal_moves():
                return line[0]
            break
    return choose(view, "hard", seed)


PLAYERS: dict[str, Player] = {
    **{level: computer(level) for level in LEVELS},
    "random": seeded(random_player),
    "placer": seeded(random_placer),
    "any-card": seeded(any_card),
    "suggested": seeded(suggested),
    "mobility": seeded(mobility),
    "uniform": seeded(uniform),
    "ismcts": seeded(ismcts),
    "habit": habit,
    "replayer": replayer,
}


@dataclass
class Side:
    name: str
    won: list[int] = field(default_factory=lambda: [0, 0])  # As second player; as starter.
    seconds: float = 0.0


def play(seats: list[Side], settings: dict[str, str], seed: int) -> Match:
    match = start(DEFAULTS | settings)
    while (seat := match.to_move) is not None:
        began = process_time()
        move = PLAYERS[seats[seat].name](match.view(seat), 2 * seed + seat)
        seats[seat].seconds += process_time() - began
        match = match.play(move)
    for round_ in match.rounds:
        seats[round_.board.leader].won[round_.board.leader == round_.board.starter] += 1
    return match


def measure(one: Side, other: Side, games: int, seed: int, settings: dict[str, str]) -> str:
    for game in range(games):
        seats = [other, one] if game % 2 else [one, other]
        play(seats, settings | {"first": str(game // 2 % 2 + 1)}, seed * 1_000_000 + game)
        print(f"{sum(one.won)} to {sum(other.won)}", end="\r", file=sys.stderr)
    wins, rounds = sum(one.won), sum(one.won + other.won)
    low, high = wilson(wins, rounds)
    return (
        f"{one.name} v {other.name}: {wins} of {rounds} rounds in {games} games, "
        f"{wins / rounds:.1%} ({low:.1%} to {high:.1%}); "
        f"{one.won[1]} as starter, {one.won[0]} as second; "
        f"CPU seconds a round {one.seconds / rounds:.2f} v {other.seconds / rounds:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("opponents", choices=PLAYERS, nargs="+")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1, help="tune on another than the default")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--neighbours", choices=("orthogonal", "diagonal"), default="orthogonal")
    parser.add_argument("--discards", choices=("open", "hidden"), default="open")
    args = parser.parse_args()
    if min(args.games, args.rounds) < 1:
        parser.error("--games and --rounds must be at least 1")
    settings = {key: str(getattr(args, key)) for key in ("rounds", "neighbours", "discards")}
    for opponent in args.opponents:
        line = measure(Side(args.player), Side(opponent), args.games, args.seed, settings)
        print(line, flush=True)


if __name__ == "__main__":
    main()
