"""The computer's move in Factor Friends, from its own view and a seed."""

from numbertable.engine.dice import Dice
from numbertable.engine.players import Level

from ..rules import Move
from ..view import MatchView
from . import casual, hard

_PLAYERS = {
    "beginner": casual.beginner,
    "easy": casual.easy,
    "medium": casual.medium,
    "hard": hard.move,
}


def choose(view: MatchView, level: Level, seed: int) -> Move:
    # One seed may serve a whole match, and both seats: no two decisions may share their luck.
    current = view.current
    moment = (view.seat, len(view.rounds), current.hands_picked, *current.board.turns)
    return _PLAYERS[level](view, Dice(seed, level, *moment))
