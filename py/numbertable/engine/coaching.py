"""What a game's coach gives: hints, a review and perhaps puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Generic, NamedTuple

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


@dataclass(frozen=True, slots=True)
class Note:
    """What a review says of one move. Each game adds fields of its own."""

    move: Move
    seat: Seat
    _: KW_ONLY
    phrase: Phrase | None = None
    # With every card open, the mover was winning before it and not after. Only a solver can tell.
    threw_win: bool = False
    turning_point: bool = False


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
    # The note on a `resign`, which `review` is not given, with the game's own fields.
    last_note: Callable[[S, Move, Seat], Note] = lambda state, move, seat: Note(move, seat)
    # From a day's number: the options of a game that everyone plays on that day.
    daily_deal: Callable[[int], Mapping[str, str]] | None = None
