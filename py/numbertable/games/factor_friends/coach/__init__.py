"""Hints, the review and the puzzles of Factor Friends."""

from numbertable.engine.coaching import Coach, Puzzles

from ..notation import named
from ..rules import Move
from ..state import Match
from ..view import MatchView
from . import open_play
from .daily import of_the_day
from .hints import hint
from .puzzles import generate
from .review import review

PUZZLES: Puzzles[MatchView, Move] = Puzzles(
    options={"rounds": "1"},
    generate=generate,
    of_the_day=of_the_day,
    alone=open_play.round_alone,
    can_start=open_play.in_a_round,
    winner=open_play.round_winner,
    winning_move=open_play.winning_turn,
    best_defence=open_play.best_defence,
    name=named,
)
COACH: Coach[Match, MatchView, Move] = Coach(hint, review, PUZZLES)
