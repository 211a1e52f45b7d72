"""What the printed sheets are made of: the players' shapes, a grid, and the table of friends."""

from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.paper import at, lattice, path, text
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue

from ..rules import CELL_NAMES, CELLS, NUMBERS, friends_of

GAME = "factor-friends"
SIDE = 4


def shape(seat: Seat, size: float, classes: str = ".k-own") -> Node:
    """A diamond `size` across, or a disc that looks as large."""
    half = size / 2
    if seat == 0:
        return h("circle" + classes, r=f"{half * 0.86:g}")
    return path(classes, f"M0 {-half:g}L{half:g} 0 0 {half:g} {-half:g} 0z")


def token(seat: Seat, number: int, x: float, y: float, size: float) -> Node:
    digits = text(number, 0, 0, round(size * 0.38, 1), ".k-figure")
    return at(x, y, shape(seat, size), digits, classes=f".owner-{seat}")


def friends_table(say: Catalogue, width: float, line_height: float = 6.6) -> Child:
    """A table of the numbers that may go next to each number."""

    def line(number: int) -> Node:
        friends = friends_of(number)
        with_all = len(friends) == len(NUMBERS) - 1
        listed = (
            say("factor-friends.print.friends.all") if with_all else ", ".join(map(str, friends))
        )
        column, row = divmod(number - 1, SIDE)
        # The low numbers have the most friends, so the first column is the widest.
        left = 5 + (width - 10) * (0, 0.36, 0.58, 0.8)[column]
        return at(
            left,
            9.4 + (row + 1) * line_height,
            text(number, 2.6, 0, 3.8, ".k-figure"),
            path(".k-thin", "M6.6 -2.2v4.4"),
            text(listed, 8.6, 0, 3.3, ".k-left"),
        )

    title = text(say("factor-friends.print.friends"), 5, 7.5, 4, ".k-left.k-figure")
    return title, map(line, NUMBERS)


def blank_grid(cell: float, name_size: float) -> Child:
    def name(index: int) -> Node:
        row, column = divmod(index, SIDE)
        x, y = column * cell + name_size * 0.5, row * cell + name_size * 0.9
        return text(CELL_NAMES[index], x, y, name_size, ".k-left.k-faint")

    frame = h("rect.k-frame", width=SIDE * cell, height=SIDE * cell)
    return lattice(".k-thin", SIDE, SIDE, cell, cell), frame, map(name, CELLS)
