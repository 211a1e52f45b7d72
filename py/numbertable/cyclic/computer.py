"""The computer's move in Cyclic. Every level decides from one seat's view and a seed."""

from random import Random

from numbertable.cyclic import hard
from numbertable.cyclic.casual import Easy, Medium
from numbertable.cyclic.moves import Move
from numbertable.cyclic.view import CyclicView
from numbertable.game import Level


def choose(view: CyclicView, level: Level, seed: int) -> Move:
    chance = Random(f"{seed} {view.seat} {len(view.events)}")
    if level == "hard":
        return hard.choose(view, chance)
    return (Easy if level == "easy" else Medium)(view, seed, chance).move()
