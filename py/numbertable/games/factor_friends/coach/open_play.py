"""Perfect play with both hands open, for puzzles and for a second try at a mistake."""

from contextlib import suppress

from numbertable.engine.protocols import Seat

from ..computer.bitboards import places_in
from ..computer.search import OpenSearch
from ..computer.solver import OutOfWork, Solver
from ..rules import PASS, Move, Pick, Turn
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


def _search(view: MatchView) -> OpenSearch:
    if not in_a_round(view):
        raise ValueError("no round is being played")
    first, second = view.current.picked
    if first is None or second is None:
        raise ValueError("this view does not show both hands")
    return OpenSearch(Solver(view.options), view.current.board, (first, second))


def winning_turns(open_view: MatchView) -> tuple[Turn, ...]:
    """Every turn that wins the current round for the player to move."""
    return _search(open_view).winning_turns()


def winning_turn(open_view: MatchView) -> Turn | None:
    """One such turn, if there is any. It is far quicker to find than all of them."""
    return _search(open_view).winning_turn()


def best_defence(open_view: MatchView) -> Turn:
    """A winning turn. If there is none, the one after which most replies go wrong."""
    search = _search(open_view)
    if winner := search.winning_turn():
        return winner
    places, traps = search.by_promise(places_in(search.mine)), {}
    with suppress(OutOfWork), search.solver.allowed(_WORK_FOR_DEFENCE):
        for place in places:
            traps[place] = search.solver.traps(*search.after(place, search.theirs))
    # Of equally tricky turns, the earlier stands: it keeps more room.
    return max(places, key=lambda place: traps.get(place, -1)) if places else PASS
