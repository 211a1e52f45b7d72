"""Moves, hints, reviews and puzzles, each from the folder of its game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from numbertable.engine.coaching import Hint, Note, Review, TurningPoint
from numbertable.engine.game import AnyGame, Resign, game_called, games, style_called
from numbertable.engine.players import GRADES, LEVELS, Level, Player, Rung
from numbertable.engine.protocols import Move, View
from numbertable.engine.steps import Progress
from numbertable.engine.table import Table, game_of, lay, played, replay, state_of


def _game_to_move(view: View) -> AnyGame:
    if isinstance(view, Table) or not hasattr(view, "seat"):
        found = type(view).__name__
        raise TypeError(f"pass the mover's view, table.view(table.to_move), not a {found}")
    if view.to_move is None:
        raise ValueError("the game is over")
    if view.seat != view.to_move:
        raise ValueError(f"seat {view.to_move} is to move, and this is not its view")
    return games()[view.game]


def choose(view: View, level: Level = "hard", seed: int = 0, style: str | None = None) -> Move:
    """The computer's move. It depends on the arguments alone, so it is the same on any machine."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    game = _game_to_move(view)
    known = None if style is None else style_called(game, str(style))
    return game.computer()(view, level, seed, known)


def ladder(game: str) -> tuple[Rung, ...]:
    """The rungs, easiest first. Each is the players whom one person faces."""
    if not isinstance(game, str):
        raise TypeError(f"pass the game's name, one of {', '.join(games())}, not {game!r}")
    rules = game_called(game)
    # With no ladder of its own, a game has a rung a level. A table names these after their seats.
    return rules.ladder or tuple((Player("", level),) * (rules.seats - 1) for level in LEVELS)


def hint(view: View) -> Hint[Move]:
    """A good move and a reason for it, from this view alone."""
    return _game_to_move(view).coach().hint(view)


def review(table: Table, *, progress: Progress | None = None) -> Sequence[Note]:
    """One note a move, in record order. `progress` is told the fraction done.

    A review looks at every card: do not show that of an unfinished game to its players.
    """
    if not isinstance(table, Table):
        raise TypeError(f"pass the table itself, from new or load, not a {type(table).__name__}")
    return tuple(charted_review(table, progress).notes)


def charted_review(table: Table, progress: Progress | None = None, *, whole: bool = True) -> Review:
    progress = progress or (lambda done: None)
    states = [state_of(step) for step in replay(table)]
    coach, moves = game_of(table).coach(), [m for m in table.moves if not isinstance(m, Resign)]
    found = coach.review(states[: len(moves) + 1], moves, whole, progress)
    if (seat := table.view(None).resigned) is not None:  # It moves no card, so no lane either.
        notes = [*found.notes, coach.last_note(states[-1], Resign(seat), seat)]
        lanes = [[*lane, lane[-1] if lane else 0] for lane in found.lanes]
        found = found._replace(notes=notes, lanes=lanes)
    progress(1.0)
    points = _foremost(found.points)
    told = {point.move for point in points}
    notes = [replace(note, turning_point=move in told) for move, note in enumerate(found.notes, 1)]
    return found._replace(notes=notes, points=points)


def _foremost(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    """Each seat's three biggest, in the order of play. Of two alike, the later counts."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: (-point.weight, -point.move)):
        if sum(other.seat == point.seat for other in kept) < 3:
            kept.append(point)
    return sorted(kept, key=lambda point: point.move)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with every card open, which the player to move wins."""

    table: Table
    solutions: tuple[Move, ...]
    grade: Level


def puzzle(seed: int, grade: Level | None = None) -> Puzzle:
    """The same puzzle for the same arguments. Without a grade, the seed picks one."""
    if not isinstance(seed, int) and grade is None:
        raise TypeError(f'the seed comes first, as in puzzle(7, "easy"), and {seed!r} is none')
    if grade is not None and grade not in GRADES:
        raise ValueError(f"grade must be one of {', '.join(GRADES)}, not {grade!r}")
    grade = grade or GRADES[seed % len(GRADES)]
    for game in games().values():
        if puzzles := game.coach().puzzles:
            moves, solutions = puzzles.generate(seed, grade)
            table = played(lay(game, (), puzzles.options), moves)
            return Puzzle(table, tuple(solutions), grade)
    raise ValueError("none of the games has puzzles")
