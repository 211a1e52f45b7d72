"""The computer's move in Factor Friends: keep the most room for one's own cards."""

from random import Random

from numbertable.factor_friends.moves import PASS, Move, Pick
from numbertable.factor_friends.view import MatchView
from numbertable.game import Level


def choose(view: MatchView, level: Level, seed: int) -> Move:
    board = view.current.board
    chance = Random(f"{seed} {level} {len(view.rounds)} {len(board.turns)}")
    if view.current.picking:
        others = sorted(range(5, 17), key=lambda _: chance.random())
        return Pick((1, 2, 3, 4, *sorted(others[:4])))

    def room(move: Move) -> float:
        assert not isinstance(move, Pick)
        after = board.play(move)
        return len(after.placements(after.left_of(view.hand))) + chance.random()

    return max(board.placements(view.hand), key=room, default=PASS)
