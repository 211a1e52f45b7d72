"""Hints, the review and the daily deal of Cyclic."""

from numbertable.engine.coaching import Coach

from ..rules import Move
from ..state import Position
from ..view import CyclicView
from .daily import daily_deal
from .hints import hint
from .review import review

COACH: Coach[Position, CyclicView, Move] = Coach(hint, review, daily_deal=daily_deal)
