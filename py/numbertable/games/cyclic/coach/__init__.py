"""Hints, the review and the daily deal of Cyclic."""

from random import Random

from numbertable.engine.coaching import Coach

from ..notation import write_deal
from ..rules import Move, shuffled_deal
from ..state import Position
from ..view import CyclicView
from .hints import hint
from .review import last_note, review


def daily_deal(day: int) -> dict[str, str]:
    """It must never change. Nobody starts so near a row that the day would be over at once."""
    chance = Random(f"day {day}")
    while True:
        hands = shuffled_deal(chance)
        own, *rivals = (len({card.rank for card in hand}) for hand in hands)
        if own <= 5 and max(rivals) <= 4:
            return {"deal": write_deal(hands)}


COACH: Coach[Position, CyclicView, Move] = Coach(hint, review, None, last_note, daily_deal)
