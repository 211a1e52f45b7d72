"""The arithmetic on the grid: the links between neighbours, and why a card does not fit."""

from collections.abc import Iterator

from numbertable.draw.nodes import Node, h, marks
from numbertable.words import Catalogue, Phrase

from ..rules import CELL_NAMES, Board, Cell, Number


def pairs(board: Board) -> Iterator[tuple[Cell, Number, Cell, Number]]:
    """Each two neighbours, the factor first."""
    for cell, small in enumerate(board.cells):
        for other, large in board.neighbours(cell) if small else ():
            if small and small.number < large.number:
                yield cell, small.number, other, large.number


def equation(factor: Number, multiple: Number) -> str:
    return f"{multiple} = {factor} × {multiple // factor}"


def links(say: Catalogue, board: Board, spelt_out: Cell | None) -> Iterator[Node]:
    """Those of one cell may be written in full."""
    for cell, factor, other, multiple in pairs(board):
        (row, column), (other_row, other_column) = divmod(cell, 4), divmod(other, 4)
        slope = (other_column - column) * (other_row - row)
        x, y = (column + other_column) / 2, (row + other_row) / 2
        words = say("factor-friends.table.divides", factor=factor, multiple=multiple)
        # With its two cards it is a sum, from the left or from the top. Two links can cross at
        # one corner, which leaves no room for figures.
        figures = not slope and f"{'×' if cell < other else '÷'}{multiple // factor}="
        if in_full := spelt_out in (cell, other):
            figures, x = equation(factor, multiple), min(max(x, 0.25), 2.75)  # On the grid.
            if row == other_row:  # It is too wide for the gap, so it goes on an edge.
                y += -0.47 if spelt_out == max(cell, other) else 0.47
        yield h(
            "span.link" + marks(falling=slope > 0, rising=slope < 0, whole=in_full),
            figures,
            key=(factor, multiple, in_full),
            role="img",
            label=words,
            title=words,
            style=f"--x:{x:.2f};--y:{y:.2f}",
        )


def remainder(say: Catalogue, refusal: Phrase | None, tried: Cell | None) -> Node | None:
    """It points at the cell that was tried or, after a typed move, at the card in the way."""
    match refusal.data if refusal else None:
        case {"number": int(number), "neighbour": int(neighbour), "cell": str(name)}:
            small, large = sorted((number, neighbour))
            row, column = divmod(CELL_NAMES.index(name) if tried is None else tried, 4)
            words = say("factor-friends.sums.leaves", large=large, small=small, rest=large % small)
            # It keeps off the card that is in the way, and on the grid.
            rise = CELL_NAMES.index(name) // 4 - row
            below, level = rise < 0 or (rise == 0 and row < 2), (rise, row) in ((-1, 3), (1, 0))
            return h(
                "p.remainder" + marks(below=below, level=level),
                h("span", words),
                key=(number, row, column),
                style=f"--x:{column};--y:{row}",
            )
    return None


def pairs_made(say: Catalogue, board: Board) -> Node:
    made = sorted((multiple, factor) for _, factor, _, multiple in pairs(board))
    lines = (h("li", equation(factor, multiple)) for multiple, factor in made)
    caption = say("factor-friends.sums.pairs" if made else "factor-friends.sums.no-pairs")
    return h("div.pairs", h("small", caption), bool(made) and h("ul", lines), key="pairs")
