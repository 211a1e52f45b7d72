"""OpenSpiel's information-set Monte Carlo tree search, playing Factor Friends.

It is given all that we can give it: the hard player's way of picking hands, the hard player's
belief to sample from, bitboards, no mirror-image or losing-pass moves, and a faster UCB formula.
"""

from copy import copy
from math import log, sqrt
from types import SimpleNamespace
from typing import Any

import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot, np

from factor_friends_people import dice_for
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.computer import hard
from numbertable.games.factor_friends.computer.belief import believe
from numbertable.games.factor_friends.computer.solver import (
    Room,
    distinct_places,
    index,
    lanes,
    open_room,
    spares,
    survivors,
)
from numbertable.games.factor_friends.rules import PASS, Move
from numbertable.games.factor_friends.view import MatchView

SIMULATIONS = 2_000
EXPLORATION = 1.0
_KIND = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)


def _actions(room: Room) -> list[int]:
    actions = []
    while room:
        actions.append(action := room.bit_length())
        room ^= 1 << action - 1
    return actions


class State:
    """The rest of a round, as OpenSpiel sees it. Player 0 is the searcher."""

    def __init__(self, view: MatchView) -> None:
        board = view.current.board
        self.open, self.ahead = open_room(board), board.lead(board.to_move)
        mine = self.open & lanes(view.hand)
        self.rooms = [mine | spares(self.ahead), 0]
        self.first = {index(place): place for place in distinct_places(board, mine)}
        self.left = survivors(board.options)
        self.open_discards = not view.options.hidden_discards
        self.history: tuple[tuple[int, bool], ...] = ()

    def against(self, hand: Room) -> "State":
        state = copy(self)
        state.rooms = [self.rooms[0], hand & self.open | spares(-self.ahead)]
        return state

    def get_game(self) -> SimpleNamespace:
        return SimpleNamespace(get_type=lambda: _KIND)

    def current_player(self) -> int:
        return len(self.history) % 2

    def information_state_string(self) -> object:
        return self.history, self.rooms[self.current_player()]

    def legal_actions(self) -> list[int]:
        if not self.history:
            return [*self.first, *_actions(spares(self.ahead))[:1]]
        return _actions(self.rooms[self.current_player()])

    def apply_action(self, action: int) -> None:
        lane = lanes([(action + 15) // 16]) if action <= 256 else 0
        discarded = self.open_discards and bool(self.rooms[1 - self.current_player()] & lane)
        self.rooms = [room & self.left[action] for room in self.rooms]
        self.history += ((action, discarded),)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.rooms[self.current_player()]

    def returns(self) -> list[float]:
        return [1.0, -1.0] if self.current_player() else [-1.0, 1.0]


class Rollouts:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def prior(self, state: State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: State) -> list[float]:
        player = state.current_player()
        mine, theirs = state.rooms[player], state.rooms[1 - player]
        while mine:
            keep = state.left[self.dice.pick(_actions(mine))]
            mine, theirs, player = theirs & keep, mine & keep, 1 - player
        return [1.0, -1.0] if player else [-1.0, 1.0]


class Bot(ISMCTSBot):  # type: ignore[misc]
    def select_action(self, node: Any) -> int:
        """The library's own choice, without the cost of NumPy on single numbers."""
        spread = EXPLORATION * sqrt(log(node.total_visits))
        action: int = max(
            (child.return_sum / child.visits + spread / sqrt(child.visits), action)
            for action, child in node.child_info.items()
        )[1]
        return action


def ismcts(view: MatchView, seed: int) -> Move:
    board, dice = view.current.board, dice_for(view, seed)
    if view.current.picking:
        return hard.move(view, dice, view.hand)
    if board.pass_wins or not board.placements(view.hand):
        return PASS
    root, belief = State(view), believe(view)
    chance = np.random.RandomState(int(dice.roll() * 2**32))
    bot = Bot(None, Rollouts(dice), EXPLORATION, SIMULATIONS, random_state=chance)
    bot.set_resampler(lambda *_: root.against(lanes(belief.draw(dice))))
    return root.first.get(int(bot.step(root)), PASS)
