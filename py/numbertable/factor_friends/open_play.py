"""Perfect play with both hands open, for puzzles and for a second try at a mistake."""

from numbertable.factor_friends.bitboards import distinct_places, lanes, open_room
from numbertable.factor_friends.moves import PASS, Turn
from numbertable.factor_friends.puzzles import _open_round
from numbertable.factor_friends.solver import Solver, pass_wins
from numbertable.factor_friends.view import MatchView


def winning_turn(open_view: MatchView) -> Turn | None:
    """A turn that wins the current round for the player to move, if any does."""
    board, hand, other = _open_round(open_view)
    if pass_wins(board):
        return PASS
    solver, room = Solver(board.diagonal), open_room(board)
    mine, theirs = room & lanes(hand), room & lanes(other)
    places = solver.by_promise(distinct_places(board, mine), mine, theirs)
    turns: list[Turn] = [*places, PASS] if board.turns else [*places]
    turn_wins = solver.judge(board, hand)
    return next((turn for turn in turns if turn_wins(turn, theirs)), None)
