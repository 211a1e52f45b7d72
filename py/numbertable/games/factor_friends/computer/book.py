"""The hard player's hands and first cards, which `tools/book/make.py` works out."""

import json
import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..rules import NUMBERS, Board, Hand, Place
from .solver import PLACES, SYMMETRIES

FILE = os.path.join(os.path.dirname(__file__), "book.json")
# Every first card is a mirror image of one of these: in a corner, on a side or in the middle.
OPENINGS = tuple(Place(number, cell) for number in NUMBERS for cell in (0, 1, 5))
REPLIES = 2
_OFTEN = 70


class Plan(NamedTuple):
    hand: Hand
    share: int  # Of 1,000 picks, against a stranger.
    slopes: tuple[int, ...]  # Wins gained in 100 rounds when the other holds each number.
    # The starter's first card; or the second player's `REPLIES` answers to each of `OPENINGS`.
    places: tuple[Place, ...]


def section(diagonal: bool, starting: bool) -> str:
    return f"{'diagonal' if diagonal else 'orthogonal'} {'starter' if starting else 'second'}"


@cache
def plans(diagonal: bool, starting: bool) -> tuple[Plan, ...]:
    with open(FILE, encoding="utf-8") as file:
        rows = json.load(file)[section(diagonal, starting)]
    return tuple(
        Plan(tuple(hand), share, tuple(slopes), tuple(PLACES[b] for b in bytes.fromhex(places)))
        for hand, share, slopes, places in rows
    )


def favourites(diagonal: bool) -> tuple[Hand, ...]:
    """The hands that are picked often, by either player."""
    both = (*plans(diagonal, starting=True), *plans(diagonal, starting=False))
    return tuple(sorted({plan.hand for plan in both if plan.share >= _OFTEN}))


def nearest(plans: Sequence[Plan], picked: Hand) -> list[Plan]:
    """The plans for this hand, or else those whose hands share most with it."""
    shared = [len(set(plan.hand) & set(picked)) for plan in plans]
    return [plan for plan, count in zip(plans, shared, strict=True) if count == max(shared)]


def replies(board: Board, plan: Plan) -> list[Place]:
    """A second player's answers to the only card on the board."""
    (first,) = board.turns
    assert isinstance(first, Place)
    way = next(way for way in SYMMETRIES if Place(first.number, way[first.cell]) in OPENINGS)
    at = REPLIES * OPENINGS.index(Place(first.number, way[first.cell]))
    return [Place(reply.number, way.index(reply.cell)) for reply in plan.places[at : at + REPLIES]]
