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


def _middle(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIDE)
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def _hand(view: MatchView, seat: Seat, caption: str, y: float) -> Child:
    held = enumerate(view.current.hand(seat) or ())
    cards = (token(seat, n, 57 + i % 4 * 9, y + 7 + i // 4 * 9, 8.6) for i, n in held)
    return text(caption, 53, y, 3, ".k-left"), cards


def _answers(say: Catalogue, solutions: list[Place]) -> Child:
    """Each cell that wins is framed, and the cards that win there are listed."""
    cells = sorted({place.cell for place in solutions})
    half = CELL / 2

    def answer(line: int, cell: int) -> Child:
        x, y = _middle(cell)
        numbers = ", ".join(str(place.number) for place in solutions if place.cell == cell)
        words = say("factor-friends.move.place", number=numbers, cell=CELL_NAMES[cell])
        frame = path(".k-frame", f"M{x - half} {y - half}h{2 * half}v{2 * half}h{-2 * half}z")
        return frame, text(words, 54, 3 + 5.2 * line, 3.4, ".k-left.k-figure")

    return [answer(line, cell) for line, cell in enumerate(cells)]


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
