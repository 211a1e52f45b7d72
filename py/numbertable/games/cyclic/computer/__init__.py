"""The computer's move in Cyclic. Every level decides from one seat's view and a seed."""

from random import Random

from numbertable.engine.players import Level

from ..rules import Move
from ..view import CyclicView
from .casual import Beginner, Easy, Medium
from .hard import Hard
from .styles import STYLES
from .turn import Style

_LEVELS = {"beginner": Beginner, "easy": Easy, "medium": Medium, "hard": Hard}


def choose(view: CyclicView, level: Level, seed: int, style: str | None = None) -> Move:
    chance = Random(f"{seed} {view.seat} {len(view.events)}")
    return _LEVELS[level](view, seed, chance, STYLES[style] if style else Style()).move()
