"""Moves, hints, reviews and puzzles. The code that thinks is imported when it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from numbertable.game import LEVELS, Hint, Level, Move, View
from numbertable.games import GAMES
from numbertable.table import Table, new

Progress = Callable[[float], None]


def _require_turn(view: View) -> None:
    if view.to_move is None:
        raise ValueError("the game is over")
    if view.seat != view.to_move:
        raise ValueError(f"seat {view.to_move} is to move, and this is not its view")


def choose(view: View, level: Level = "hard", seed: int = 0) -> Move:
    """The computer's move. It depends on the arguments alone, so it is the same on any machine."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    _require_turn(view)
    move: Move = GAMES[view.game].part("computer").choose(view, level, seed)
    return move


def hint(view: View) -> Hint:
    """A good move and a reason for it, from this view alone."""
    _require_turn(view)
    found: Hint = GAMES[view.game].part("hints").hint(view)
    return found


def review(table: Table, *, progress: Progress | None = None) -> Sequence[Any]:
    """One note a move, in record order. `progress` is told the fraction done.

    A review looks at every card: do not show that of an unfinished game to its players.
    """
    game = GAMES[table.game]
    start = game.start(table.options)
    return tuple(game.part("review").review(start, table.moves, progress or (lambda _: None)))


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Factor Friends with both hands open: the player to move places a card and wins."""

    table: Table
    solutions: tuple[Move, ...]
    grade: Level


def puzzle(seed: int, grade: Level | None = None) -> Puzzle:
    """The same puzzle for the same arguments. Without a grade, the seed picks one."""
    from numbertable.factor_friends.puzzles import generate

    if grade is not None and grade not in LEVELS:
        raise ValueError(f"grade must be one of {', '.join(LEVELS)}, not {grade!r}")
    grade = grade or LEVELS[seed % len(LEVELS)]
    moves, solutions = generate(seed, grade)
    table = new("factor-friends", rounds=1)
    for move in moves:
        table = table.play(move)
    return Puzzle(table, tuple(solutions), grade)
