"""The tips of a first round. Each rule is said on the first turn of one's own that it bears on.

They are worked out afresh from the view, so a reload or an undo repeats none and loses none.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from numbertable.words import Phrase, seat_name

from ..rules import CELLS, PASS, Board, Cell, Hand, Place, friends_of
from ..view import MatchView


class Tip(NamedTuple):
    words: Phrase
    cells: frozenset[Cell] = frozenset()  # Those that it is about.
    note: str = ""  # What to write in each of them.


@lru_cache(maxsize=4)
def shut_for(board: Board, hand: Hand) -> frozenset[Cell]:
    """The empty cells on which no card of a hand fits."""
    open_ = {place.cell for place in board.placements(hand)}
    return frozenset(cell for cell in CELLS if not board.cells[cell] and cell not in open_)


def _neighbours(board: Board) -> Iterator[Tip]:
    """About the latest card that has room beside it and is choosy, as a 1 is not."""
    for turn in reversed(board.turns):
        if isinstance(turn, Place) and turn.number > 1:
            beside = (cell for cell in CELLS if not board.cells[cell])
            only = [c for c in beside if [n for n, _ in board.neighbours(c)] == [turn.cell]]
            friends = friends_of(turn.number)
            words = Phrase("factor-friends.tip.neighbour", number=turn.number)
            yield Tip(words, frozenset(only), ", ".join(map(str, friends)))


def _due(board: Board, picked: Hand, on_show: Hand, lost: Hand, *, aided: bool) -> Iterator[Tip]:
    """Those that bear on this turn, the most pressing first."""
    hand = board.left_of(picked)
    fitting = {place.number for place in board.placements(hand)}
    if PASS in board.turns[-1:] or (aided and not fitting):
        if len(set(board.score)) == 1:
            winner = seat_name(MatchView.game, board.tie_winner)
            yield Tip(Phrase("factor-friends.tip.tie", player=winner))
        yield Tip(Phrase("factor-friends.tip.pass"))
    if aided and not fitting:
        return
    for tip in _neighbours(board):
        yield tip if aided else tip._replace(note="")
    if board.left_of(lost) != lost:
        yield Tip(Phrase("factor-friends.tip.once"))
    if aided and (shut := shut_for(board, board.left_of(on_show))):
        yield Tip(Phrase("factor-friends.tip.shut"), shut)
    if aided and fitting != set(hand):
        yield Tip(Phrase("factor-friends.tip.grey"))


@lru_cache(maxsize=4)
def tip_for(view: MatchView) -> Tip | None:
    """For the viewer, who is to place a card in the first round."""
    round_, seat, aided = view.current, view.seat, not view.options.work_it_out
    if seat is None or view.rounds[1:] or not (picked := round_.picked[seat]):
        return None
    on_show, lost = (sum(filter(None, each), ()) for each in (round_.picked, round_.discards))
    said: set[str] = set()
    tip = None
    for earlier in round_.board.replayed():
        if earlier.to_move == seat:
            due = _due(earlier, picked, on_show, lost, aided=aided)
            if tip := next((each for each in due if each.words.key not in said), None):
                said.add(tip.words.key)
    return tip
