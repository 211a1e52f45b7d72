"""The computer's move in Cyclic. Every level decides from one seat's view and a seed."""

from random import Random

from numbertable.engine.players import Level

from ..rules import DECLARE, END, Move
from ..view import CyclicView
from . import hard
from .beginner import Beginner
from .casual import Easy, Medium
from .styles import PLAIN, STYLES

_CASUAL = {"beginner": Beginner, "easy": Easy, "medium": Medium}


def choose(view: CyclicView, level: Level, seed: int, style: str | None = None) -> Move:
    chance = Random(f"{seed} {view.seat} {len(view.events)}")
    habits = STYLES[style] if style else PLAIN
    if level == "hard":
        move = hard.choose(view, chance, habits)
    else:
        move = _CASUAL[level](view, seed, chance, habits).move()
    return DECLARE if move == END and chance.random() < habits.haste else move
