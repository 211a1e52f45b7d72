"""Perfect play with both hands open, for puzzles and for a second try at a mistake."""

from contextlib import suppress

from numbertable.engine.protocols import Seat

from ..computer.bitboards import index, lanes, open_room, places_in
from ..computer.solver import OutOfWork, Solver, spares
from ..rules import PASS, Board, Hand, Move, Pick, Turn
from ..view import MatchView

_WORK_FOR_DEFENCE = 100_000


def in_a_round(view: MatchView) -> bool:
    return view.to_move is not None and not view.current.picking


def round_alone(open_view: MatchView) -> tuple[dict[str, str], list[Move]]:
    board, picked = open_view.current.board, open_view.current.picked
    options = {"rounds": "1", "first": str(board.starter + 1), "discards": "open"}
    return options, [*(Pick(hand) for hand in picked if hand), *board.turns]


def round_winner(start: MatchView, now: MatchView) -> Seat | None:
    """Who has won the round that was being played at the start, once it is over."""
    board = now.rounds[len(start.rounds) - 1].board
    return board.leader if board.over else None


def _open_round(view: MatchView) -> tuple[Board, Hand, Hand]:
    """The board, the mover's hand and the other's."""
    if not in_a_round(view):
        raise ValueError("no round is being played")
    current = view.current
    hand, other = current.hand(current.board.to_move), current.hand(1 - current.board.to_move)
    if hand is None or other is None:
        raise ValueError("this view does not show both hands")
    return current.board, hand, other


def winning_turns(open_view: MatchView) -> tuple[Turn, ...]:
    """Every turn that wins the current round for the player to move."""
    board, hand, other = _open_round(open_view)
    return Solver(board.options).winning_turns(board, hand, other)


def winning_turn(open_view: MatchView) -> Turn | None:
    """One such turn, if there is any. It is far quicker to find than all of them."""
    board, hand, other = _open_round(open_view)
    return Solver(board.options).winning_turn(board, hand, other)


def best_defence(open_view: MatchView) -> Turn:
    """A winning turn. If there is none, the one after which most replies go wrong."""
    board, hand, other = _open_round(open_view)
    solver, room, ahead = Solver(board.options), open_room(board), board.lead(board.to_move)
    mine, theirs = room & lanes(hand), room & lanes(other)
    if winner := solver.winning_turn(board, hand, other):
        return winner
    if not (places := solver.by_promise(places_in(mine), mine, theirs)):
        return PASS

    # Of equally tricky turns, the earlier stands: it keeps more room.
    best, most_traps = places[0], -1.0
    with suppress(OutOfWork), solver.allowed(_WORK_FOR_DEFENCE):
        for place in places:
            keep = solver.survivors[index(place)]
            traps = solver.traps(theirs & keep | spares(-ahead), mine & keep | spares(ahead))
            if traps > most_traps:
                best, most_traps = place, traps
    return best
