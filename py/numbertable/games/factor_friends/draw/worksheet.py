"""Six puzzles on a page, and their answers on another."""

from numbertable.draw.nodes import Child, Node
from numbertable.draw.paper import Order, Sheet, at, path, picture, text
from numbertable.engine.protocols import Move, Seat, View
from numbertable.words import Catalogue, Phrase, seat_name

from ..rules import CELL_NAMES, Place
from ..view import MatchView
from .print_shapes import GAME, SIDE, blank_grid, token

COUNT = 6
CELL = 12.5
HEIGHT = 203  # Less than usual, to leave room for the rules above.
CARDS_IN_A_LINE, ANSWERS_HEIGHT = 3, 58  # What fits beside a grid, in a wide typeface.


def _middle(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIDE)
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def _hand(view: MatchView, seat: Seat, caption: str, y: float) -> Child:
    held = enumerate(view.current.hand(seat) or ())
    cards = (token(seat, n, 57 + i % 4 * 9, y + 7 + i // 4 * 9, 8.6) for i, n in held)
    return text(caption, 53, y, 3, ".k-left"), cards


def _answers(say: Catalogue, solutions: list[Place]) -> Child:
    """Each cell that wins is framed, and the cards that win there are listed."""
    frames, lines = [], []
    for cell in sorted({place.cell for place in solutions}):
        x, y = (middle - CELL / 2 for middle in _middle(cell))
        frames.append(path(".k-frame", f"M{x} {y}h{CELL}v{CELL}h{-CELL}z"))
        cards = [str(place.number) for place in solutions if place.cell == cell]
        for first in range(0, len(cards), CARDS_IN_A_LINE):
            numbers = ", ".join(cards[first : first + CARDS_IN_A_LINE])
            lines.append(say("factor-friends.move.place", number=numbers, cell=CELL_NAMES[cell]))
    step = min(5.2, ANSWERS_HEIGHT / len(lines))
    listed = (text(line, 53, 3 + step * n, 3.2, ".k-left.k-figure") for n, line in enumerate(lines))
    return frames, listed


def _puzzle(say: Catalogue, index: int, view: View, solutions: tuple[Move, ...]) -> Node:
    """With solutions, it is the answer."""
    assert isinstance(view, MatchView)
    board = view.current.board
    mover, (row, column) = board.to_move, divmod(index, 2)
    title = say("factor-friends.print.to-move", number=index + 1, player=seat_name(GAME, mover))
    cards = (token(c.owner, c.number, *_middle(n), 11) for n, c in enumerate(board.cells) if c)
    if solutions:
        beside = _answers(say, [move for move in solutions if isinstance(move, Place)])
    else:
        theirs = say("table.hand", player=seat_name(GAME, 1 - mover))
        beside = (
            _hand(view, mover, say("table.hand.you"), 2),
            _hand(view, 1 - mover, theirs, 28),
            text(say("factor-friends.print.answer"), 1, 57, 3.2, ".k-left"),
            path(".k-thin", "M22 58.5H88"),
        )
    return at(
        0.5 + column * 95,
        2 + row * 68,
        text(title, 0, 1, 3.8, ".k-left.k-figure"),
        at(0, 5, blank_grid(CELL, 2), cards, beside),
    )


def worksheet(say: Catalogue, order: Order) -> list[Sheet]:
    def sheet(title: str, lead: str, *, solved: bool) -> Sheet:
        heading = say(title, grade=Phrase(f"level.{order.chosen['grade']}"))
        puzzles = (
            _puzzle(say, index, view, solutions if solved else ())
            for index, (view, solutions) in enumerate(order.puzzles)
        )
        return Sheet(heading, say(lead), picture(heading, puzzles, height=HEIGHT), named=not solved)

    return [
        sheet("factor-friends.print.puzzles", "factor-friends.print.puzzles.how", solved=False),
        sheet("factor-friends.print.answers", "factor-friends.print.answers.how", solved=True),
    ]
