"""The computer's move in Factor Friends, from its own view and a seed."""

from numbertable.engine.dice import Dice
from numbertable.engine.players import Level

from ..rules import Move
from ..view import MatchView
from . import casual, hard
from .styles import STYLES

_PLAYERS = {
    "beginner": casual.beginner,
    "easy": casual.easy,
    "medium": casual.medium,
    "hard": hard.move,
}


def choose(view: MatchView, level: Level, seed: int, style: str | None = None) -> Move:
    # One seed may serve a whole match, and both seats: no two decisions may share their luck.
    current = view.current
    moment = (view.seat, len(view.rounds), current.hands_picked, *current.board.turns)
    dice = Dice(seed, level, *moment)
    if style == "owl":  # Its habit is hard's own: it picks a hand with yours in mind.
        return _PLAYERS["hard" if current.picking else level](view, dice, view.hand)
    if style and current.picking:
        return casual.pick(STYLES[style].core(view, dice), dice, STYLES[style].taste)
    if style and level == "easy" and dice.roll() < STYLES[style].slips:
        level = "beginner"
    return _PLAYERS[level](view, dice, STYLES[style].playable(view) if style else view.hand)
