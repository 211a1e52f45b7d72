"""The computer: the hard level plays its best card, and the others any."""

from numbertable.engine.dice import Dice
from numbertable.engine.players import Level

from .rules import Lay
from .view import HigherView


def choose(view: HigherView, level: Level, seed: int, style: str | None) -> Lay:
    moves = view.legal_moves()
    if level == "hard":
        return moves[0 if view.tricks.low_wins else -1]
    return Dice(seed, view.tricks.laid).pick(moves)
