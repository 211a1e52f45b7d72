"""The tips of a first round: a rule on each of a player's turns, all before the round can end.

They are worked out afresh from the scene, so a reload or an undo loses none.
"""

from typing import NamedTuple

from numbertable.draw.scene import Learning
from numbertable.flow.screen import Kind
from numbertable.words import Phrase, seat_name, sentences

from ..automatic_moves import unasked
from ..rules import CELLS, PASS, Board, Cell, Pass, Place, friends_of
from ..view import MatchView
from .taps import MatchScene, is_unaided, shut_for

# The learner goes second, and so wins a tie. They hold every friend of the 6 that is down, and four
# numbers that their rival holds too.
_HANDS = "hand 1 2 3 4 8 12 14 16", "hand 3 6 7 10 12 13 14 16"
LEARN = Learning({"rounds": "1", "first": "2"}, 1, (*_HANDS, "6@b2"))


class Tip(NamedTuple):
    words: Phrase | None = None
    cells: frozenset[Cell] = frozenset()  # Those that it is about.
    note: str = ""  # What to write in each of them.


def _neighbours(view: MatchView) -> Tip:
    """Its example is the latest card with cells to itself. A 1 or a 2 has too many friends."""
    board, corners = view.current.board, view.options.diagonal
    rule = Phrase("factor-friends.tip.corners" if corners else "factor-friends.tip.neighbour")
    empty = [cell for cell in CELLS if not board.cells[cell]]
    for turn in () if view.options.work_it_out else reversed(board.turns):
        if isinstance(turn, Place) and turn.number > 2:
            beside = (c for c in empty if [n for n, _ in board.neighbours(c)] == [turn.cell])
            if cells := frozenset(beside):
                see = Phrase("factor-friends.tip.example", number=turn.number)
                note = ", ".join(map(str, friends_of(turn.number)))
                return Tip(sentences(rule, see), cells, note)
    return Tip(rule)


def _ending(board: Board) -> Phrase:
    return Phrase("factor-friends.tip.ending", player=seat_name(MatchView.game, board.tie_winner))


def _rule(view: MatchView) -> Tip:
    """What this turn brings in: the rules first, and then the marks that the page makes."""
    board = view.current.board
    on_show = board.left_of(sum(filter(None, view.current.picked), ()))
    match len(board.turns):
        case 0 | 3:
            return Tip(Phrase("factor-friends.tip.once"))
        case 1 | 2:
            return _neighbours(view)
        case 4 | 5:
            return Tip(_ending(board))
        case _ if view.options.work_it_out or view.seat is None:
            return Tip()
        case 6 | 7 if shut := shut_for(board, on_show):
            return Tip(Phrase("factor-friends.tip.shut"), shut)
    grey = set(view.hand) - {place.number for place in board.placements(view.hand)}
    return Tip(Phrase("factor-friends.tip.grey") if grey else None)


def tip_for(view: MatchView) -> Tip:
    """For the viewer, who is to place a card. How a round ends is said whenever it may."""
    board = view.current.board
    if view.rounds[1:]:
        return Tip()
    tip = _rule(view)
    if PASS not in board.turns[-1:] and not unasked(view, None):
        return tip
    if tip.words and len(board.turns) < 4:  # This turn's rule cannot wait either.
        return tip._replace(words=sentences(_ending(board), tip.words))
    return Tip(_ending(board))


def _title(view: MatchView) -> Phrase:
    """The news, or at first the goal. Each names the mover."""
    board = view.current.board
    player, other = (seat_name(view.game, seat) for seat in (board.to_move, 1 - board.to_move))
    match board.turns[-1:]:
        case _ if unasked(view, None):
            return Phrase("factor-friends.tip.stuck", player=player)
        case [Pass()]:
            return Phrase("factor-friends.tip.passed", player=player, other=other)
        case [Place(number)] if number in (view.current.discards[board.to_move] or ()):
            return Phrase("factor-friends.tip.knocked", player=player, other=other, number=number)
        case _ if len(board.turns) < 2:
            return Phrase("factor-friends.tip.goal", player=player, other=other)
    return Phrase("screen.turn", player=player)


def words(scene: MatchScene, title: str, usual: str) -> tuple[str, str]:
    """A title and a line by the hand, in place of the usual ones."""
    say, view, board = scene.say, scene.view, scene.view.current.board
    if scene.kind is Kind.SUMMARY and len(view.rounds) == 2:
        odd = view.options.rounds % 2
        return title, say("factor-friends.tip.match" if odd else "factor-friends.tip.even-match")
    if view.rounds[1:]:
        return title, usual
    if not scene.live:
        waits = scene.kind is Kind.WAITING and not scene.levels[board.to_move]
        return title, say.say(_ending(board)) if waits and unasked(view, None) else ""
    if scene.grip.confirming:
        other, warning = 1 - board.to_move, _ending(board)
        if board.score[other] > board.score[board.to_move]:
            warning = Phrase("factor-friends.tip.behind", other=seat_name(view.game, other))
        return title, usual if PASS in board.turns[-1:] else say.say(warning)
    line = say.say(tip_for(view).words or usual)
    if len(board.turns) < 2:
        cell = "factor-friends.tip.any-cell" if is_unaided(scene) else "factor-friends.tip.cell"
        held = scene.grip.held or scene.lifted is not None
        card = "factor-friends.tip.pad" if scene.blind else "factor-friends.tip.card"
        line = f"{say(cell if held else card)} {line}"
    return say.say(_title(view)), line
