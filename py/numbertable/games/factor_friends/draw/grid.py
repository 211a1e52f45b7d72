"""Cards, and the grid."""

from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import Phrase, seat_name

from ..rules import CELL_NAMES, CELLS, NUMBERS, Board, Cell, Number, Place
from . import arithmetic, taps
from .taps import MatchScene


def player(seat: Seat) -> Phrase:
    return seat_name("factor-friends", seat)


def card(number: Number, owner: Seat) -> Node:
    """The owner shows in the shape behind the number as well as in its colour."""
    return h(f"span.card.number.owner-{owner}", h("b", str(number)), aria_hidden="true")


def is_shut(board: Board, cell: Cell) -> bool:
    """Whether a cell is empty, and no number that is left could go there."""
    left = board.left_of(NUMBERS)
    return not board.cells[cell] and all(board.objection(number, cell) for number in left)


def _ghost(scene: MatchScene, board: Board) -> tuple[Place, Seat] | None:
    """A lesson's next card, or the one that a review would have played instead of the last."""
    if not isinstance(place := scene.advised, Place):
        return None
    if scene.kind is Kind.REPLAY:
        return place, 1 - board.to_move
    return (place, board.to_move) if scene.guided and scene.live else None


def _haunting(board: Board, place: Place, owner: Seat) -> Node:
    """Where the card that was played lies, it takes only a corner."""
    row, column = divmod(place.cell, 4)
    style = "span.ghost" + marks(corner=board.cells[place.cell])
    return h(style, card(place.number, owner), key="ghost", style=f"--x:{column};--y:{row}")


def grid(scene: MatchScene, board: Board) -> Node:
    say, live = scene.say, scene.live
    held = scene.grip.held if live else None
    advised = scene.advised.cell if live and isinstance(scene.advised, Place) else None
    blamed = list(scene.refusal.data.values()) if live and scene.refusal else []
    last = next((turn.cell for turn in reversed(board.turns) if isinstance(turn, Place)), None)
    unaided, ghost = scene.view.options.work_it_out, _ghost(scene, board)
    fitting = {place.cell for place in board.placements((held,))} if held and not unaided else set()
    if scene.guided and advised is not None:
        fitting = set()  # One mark is plainer than many.

    def square(cell: Cell) -> Node:
        name, lying, fits = CELL_NAMES[cell], board.cells[cell], cell in fitting
        shut = board.over and is_shut(board, cell)
        if lying:
            key = "factor-friends.cell.last" if cell == last else "factor-friends.cell.card"
            label = say(key, cell=name, number=lying.number, player=player(lying.owner))
        elif held and not (unaided or scene.guided):
            key = "factor-friends.cell.fits" if fits else "factor-friends.cell.refuses"
            label = say(key, cell=name, number=held)
        else:
            label = say(
                "factor-friends.cell.shut" if shut else "factor-friends.cell.empty", cell=name
            )
        if ghost and ghost[0].cell == cell:
            label = say("factor-friends.cell.ghost", label=label, number=ghost[0].number)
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
    linked, spelt_out = board, last if scene.guided and not board.over else None
    if scene.refusal:
        spelt_out = None  # One sum at a time.
    elif ghost and scene.guided:
        linked, spelt_out = board.play(ghost[0]), ghost[0].cell
    explains = live and (unaided or scene.guided)
    why_not = explains and arithmetic.remainder(say, scene.refusal, scene.grip.tried)
    links = h("div.links", arithmetic.links(say, linked, spelt_out))
    return h("div.grid", cells, ghost and _haunting(board, *ghost), links, why_not, key="grid")
