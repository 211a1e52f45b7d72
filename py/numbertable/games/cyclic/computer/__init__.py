"""The computer's move in Cyclic. Every level decides from one seat's view and a seed."""

from random import Random

from numbertable.engine.players import Level

from ..rules import Move
from ..view import CyclicView
from . import hard
from .beginner import Beginner
from .casual import Easy, Medium

_CASUAL = {"beginner": Beginner, "easy": Easy, "medium": Medium}


def choose(view: CyclicView, level: Level, seed: int) -> Move:
    chance = Random(f"{seed} {view.seat} {len(view.events)}")
    if level == "hard":
        return hard.choose(view, chance)
    return _CASUAL[level](view, seed, chance).move()
