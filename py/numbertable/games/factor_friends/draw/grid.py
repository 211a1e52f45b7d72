"""Cards, and the grid with the links between neighbours."""

from collections.abc import Iterator

from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, Phrase, seat_name

from ..rules import CELL_NAMES, CELLS, NUMBERS, Board, Cell, Number, Place
from . import taps
from .taps import MatchScene


def player(seat: Seat) -> Phrase:
    return seat_name("factor-friends", seat)


def card(number: Number, owner: Seat) -> Node:
    """The owner shows in the shape behind the number as well as in its colour."""
    return h(f"span.card.number.owner-{owner}", h("b", str(number)), aria_hidden="true")


def _links(say: Catalogue, board: Board) -> Iterator[Node]:
    for cell, small in enumerate(board.cells):
        for other, large in board.neighbours(cell) if small else ():
            if small and small.number < large.number:
                (row, column), (other_row, other_column) = divmod(cell, 4), divmod(other, 4)
                slope = (other_column - column) * (other_row - row)
                x, y = (column + other_column) / 2, (row + other_row) / 2
                words = say(
                    "factor-friends.table.divides", factor=small.number, multiple=large.number
                )
                yield h(
                    "span.link" + marks(falling=slope > 0, rising=slope < 0),
                    # Two links can cross at one corner, which leaves no room for figures.
                    not slope and f"×{large.number // small.number}",
                    key=(small.number, large.number),
                    role="img",
                    label=words,
                    title=words,
                    style=f"--x:{x:.2f};--y:{y:.2f}",
                )


def is_shut(board: Board, cell: Cell) -> bool:
    """Whether a cell is empty, and no number that is left could go there."""
    left = board.left_of(NUMBERS)
    return not board.cells[cell] and all(board.objection(number, cell) for number in left)


def grid(scene: MatchScene, board: Board) -> Node:
    say, live = scene.say, scene.live
    held = scene.grip.held if live else None
    advised = scene.advised.cell if live and isinstance(scene.advised, Place) else None
    blamed = list(scene.refusal.data.values()) if live and scene.refusal else []
    last = next((turn.cell for turn in reversed(board.turns) if isinstance(turn, Place)), None)
    fitting = {place.cell for place in board.placements((held,))} if held else set()

    def square(cell: Cell) -> Node:
        name, lying, fits = CELL_NAMES[cell], board.cells[cell], cell in fitting
        shut = board.over and is_shut(board, cell)
        if lying:
            key = "factor-friends.cell.last" if cell == last else "factor-friends.cell.card"
            label = say(key, cell=name, number=lying.number, player=player(lying.owner))
        elif held:
            key = "factor-friends.cell.fits" if fits else "factor-friends.cell.refuses"
            label = say(key, cell=name, number=held)
        else:
            label = say(
                "factor-friends.cell.shut" if shut else "factor-friends.cell.empty", cell=name
            )
        states = marks(
            fits=fits, shut=shut, last=cell == last, blamed=name in blamed, advised=cell == advised
        )
        return h(
            "button.cell" + states,
            card(*lying) if lying else h("span.coordinate", name, key="empty", aria_hidden="true"),
            type="button",
            label=label,
            control=scene.tap(f"cell {name}", taps.place, cell),
            data_drop=True,
            aria_disabled=not live and "true",
            tabindex=-1 if cell else 0,
        )

    cells = h("div.cells", map(square, CELLS), role="group", label=say("factor-friends.table.grid"))
    return h("div.grid", cells, h("div.links", _links(say, board)), key="grid")
