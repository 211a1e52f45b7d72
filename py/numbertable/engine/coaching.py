"""What a game's coach gives: hints, a review and perhaps puzzles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, Protocol

from numbertable.engine.players import Level
from numbertable.engine.protocols import M, Move, S, Seat, V
from numbertable.engine.steps import Progress
from numbertable.words import Phrase, Term


@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    """A good move, and why."""

    move: M
    phrase: Phrase  # The reason as data, for the page to translate.

    @property
    def reason(self) -> str:
        return str(self.phrase)


class Note(Protocol):
    """What a review says of one move. Each game adds fields of its own."""

    @property
    def move(self) -> Move: ...
    @property
    def seat(self) -> Seat: ...
    @property
    def phrase(self) -> Phrase | None: ...
    @property
    def threw_win(self) -> bool: ...
    @property
    def turning_point(self) -> bool: ...


class Tone(Enum):
    GOOD = "good"
    BAD = "bad"
    LUCK = "luck"


class TurningPoint(NamedTuple):
    move: int  # From 1.
    seat: Seat
    tone: Tone
    weight: float  # How much it mattered, beside the others of its game.
    kind: Phrase
    why: Phrase  # One plain sentence.
    better: Move | None = None
    shown_before: bool = False  # Whether it is best seen on the table as it was before the move.


def foremost(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    """Each seat's three biggest, in the order of play. Of two alike, the later counts."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: (-point.weight, -point.move)):
        if sum(other.seat == point.seat for other in kept) < 3:
            kept.append(point)
    return sorted(kept, key=lambda point: point.move)


class Review(NamedTuple):
    notes: Sequence[Note]
    lanes: Sequence[Sequence[float]]  # How well each seat stood after each move, from 0 to 1.
    points: Sequence[TurningPoint]
    whole: bool = True  # If not, the points are all there, and some notes are still to fill in.


@dataclass(frozen=True, eq=False, repr=False)
class Puzzles(Generic[V, M]):
    """Perfect play with every card open. All the views here are open ones."""

    options: Mapping[str, str]
    # From a seed and a grade: the moves that set a puzzle up, and all those that then win it.
    generate: Callable[[int, Level], tuple[Sequence[M], Sequence[M]]]
    # From a day's number and a grade: the moves that set that day's up. They must never change.
    of_the_day: Callable[[int, Level], Sequence[M]]
    # The options and the moves that lay a position as a game by itself, for a second try at it.
    alone: Callable[[V], tuple[Mapping[str, str], Sequence[M]]]
    can_start: Callable[[V], bool]
    # From the view at the start and the view now: who has won, or None while it goes on.
    winner: Callable[[V, V], Seat | None]
    winning_move: Callable[[V], M | None]
    best_defence: Callable[[V], M]
    name: Callable[[M], Term]  # A move, to go in a sentence.


@dataclass(frozen=True, eq=False, repr=False)
class Coach(Generic[S, V, M]):
    """A game's `COACH`."""

    hint: Callable[[V], Hint[M]]
    # From the states, the moves between, whether more than the points is wanted, and a `Progress`.
    review: Callable[[Sequence[S], Sequence[M], bool, Progress], Review]
    puzzles: Puzzles[V, M] | None = None
    # From a day's number: the options of a game that everyone plays on that day.
    daily_deal: Callable[[int], Mapping[str, str]] | None = None
