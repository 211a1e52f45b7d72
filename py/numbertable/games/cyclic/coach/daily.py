"""The deal of each day. It must never change."""

from random import Random

from ..notation import write_deal
from ..rules import shuffled_deal


def daily_deal(day: int) -> dict[str, str]:
    return {"deal": write_deal(shuffled_deal(Random(f"day {day}")))}
