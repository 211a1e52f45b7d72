"""Hints, the review and the puzzles of Factor Friends."""

from numbertable.engine.coaching import Coach

from ..rules import Move
from ..state import Match
from ..view import MatchView
from .hints import hint
from .judging import Note
from .puzzles import PUZZLES
from .review import review

COACH: Coach[Match, MatchView, Move] = Coach(
    hint, review, PUZZLES, lambda match, move, seat: Note(move, seat, len(match.rounds) - 1)
)
