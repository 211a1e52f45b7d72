"""What a game's coach gives: hints, a review, a lesson and perhaps puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol

from numbertable.engine.players import Level
from numbertable.engine.protocols import M, Move, S, Seat, V
from numbertable.engine.steps import Steps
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


class TurningPoint(NamedTuple):
    move: int  # From 1.
    seat: Seat
    kind: Phrase
    grave: bool


class Review(NamedTuple):
    notes: Sequence[Note]
    lanes: Sequence[Sequence[float]]  # How well each seat stood after each move, from 0 to 1.
    points: Sequence[TurningPoint]


class Step(NamedTuple):
    """A step of a lesson. Moves are in the game's notation."""

    name: str  # Its words are `<game>.lesson.<name>`, and the same with `.how`.
    move: str | None  # The learner's, or None if they only read on.
    replies: tuple[str, ...] = ()
    pointed: bool = True  # Whether the move is marked before the learner has had a try.


class Lesson(NamedTuple):
    options: Mapping[str, str]
    opening: Sequence[str]  # The moves made before the lesson starts.
    steps: Sequence[Step]


@dataclass(frozen=True, eq=False, repr=False)
class Puzzles(Generic[V, M]):
    """Perfect play with every card open. All the views here are open ones."""

    options: Mapping[str, str]
    # From a seed and a grade: the moves that set a puzzle up, and all those that then win it.
    generate: Callable[[int, Level], tuple[Sequence[M], Sequence[M]]]
    # From a day's number and a grade: the moves that set that day's up. They must never change.
    of_the_day: Callable[[int, Level], Sequence[M]]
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
    review: Callable[[Sequence[S], Sequence[M]], Steps[Review]]  # One more state than moves.
    lesson: Lesson
    puzzles: Puzzles[V, M] | None = None
    # From a day's number: the options of a game that everyone plays on that day.
    daily_deal: Callable[[int], Mapping[str, str]] | None = None
