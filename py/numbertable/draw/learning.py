"""A game teaches by its `draw/tips.py`, if it has one. `LEARN` there is the game of Learn."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from numbertable.words.folders import package_of


class Learning(NamedTuple):
    """A deal on which every rule comes up, for the first seat against the lowest rung."""

    options: Mapping[str, str]
    luck: int  # The computer's seed.
    moves: tuple[str, ...] = ()  # Those made already, of which the first is the learner's deal.
    kept: str = ""  # The learner's grip.


def learning_of(game: str) -> Learning | None:
    tips = f"{package_of(game)}.draw.tips"
    return import_module(tips).LEARN if find_spec(tips) else None
