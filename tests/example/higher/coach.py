"""A hint and a review."""

from collections.abc import Sequence

from numbertable.engine.coaching import Coach, Hint, Note, Review
from numbertable.engine.steps import Progress
from numbertable.words import Phrase

from .computer import choose
from .rules import HAND_SIZE, SEATS, Lay
from .state import Deal
from .view import HigherView


def hint(view: HigherView) -> Hint[Lay]:
    return Hint(choose(view, "hard", 0, None), Phrase("higher.hint.best"))


def review(deals: Sequence[Deal], moves: Sequence[Lay], whole: bool, progress: Progress) -> Review:
    notes = [Note(move, count % 2) for count, move in enumerate(moves)]
    lanes = [[deal.tricks.taken(seat) / HAND_SIZE for deal in deals[1:]] for seat in SEATS]
    return Review(notes, lanes, points=())


COACH: Coach[Deal, HigherView, Lay] = Coach(hint, review)
