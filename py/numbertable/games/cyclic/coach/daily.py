"""The deal of each day. It must never change."""

from random import Random

from ..notation import write_deal
from ..rules import shuffled_deal


def daily_deal(day: int) -> dict[str, str]:
    """It is shuffled until nobody starts so near a row that the day would be over at once."""
    chance = Random(f"day {day}")
    while True:
        hands = shuffled_deal(chance)
        own, *rivals = (len({card.rank for card in hand}) for hand in hands)
        if own <= 5 and max(rivals) <= 4:
            return {"deal": write_deal(hands)}
