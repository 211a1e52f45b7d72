"""Cards, and the grid."""

from collections.abc import Collection

from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import Phrase, seat_name

from ..rules import CELL_NAMES, CELLS, PASS, Board, Cell, Number, Place
from ..view import RoundView
from . import arithmetic, taps
from .taps import MatchScene
from .tips import shut_for, tip_for


def player(seat: Seat) -> Phrase:
    return seat_name("factor-friends", seat)


def card(number: Number, owner: Seat) -> Node:
    """The owner shows in the shape behind the number as well as in its colour."""
    return h(f"span.card.number.owner-{owner}", h("b", str(number)), aria_hidden="true")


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


def _twin(round_: RoundView, cell: Cell) -> Node | None:
    """The other player's card of that number, which is seen to be knocked off the table."""
    lying = round_.board.cells[cell]
    if not lying or lying.number not in (round_.discards[1 - lying.owner] or ()):
        return None
    inwards = f"--x:{1 if cell % 4 < 2 else -1};--y:{1 if cell < 8 else -1}"
    return h("span.twin", card(lying.number, 1 - lying.owner), key="twin", style=inwards)


def grid(scene: MatchScene, round_: RoundView) -> Node:
    say, live, board, view = scene.say, scene.live, round_.board, scene.view
    held = scene.grip.held if live else None
    advised = scene.advised.cell if live and isinstance(scene.advised, Place) else None
    blamed = list(scene.refusal.data.values()) if live and scene.refusal else []
    last = next((turn.cell for turn in reversed(board.turns) if isinstance(turn, Place)), None)
    unaided, ghost = scene.view.options.work_it_out, _ghost(scene, board)
    fitting = {place.cell for place in board.placements((held,))} if held and not unaided else set()
    if scene.guided and advised is not None:
        fitting = set()  # One mark is plainer than many.

    tip = tip_for(view) if scene.tips and live and not scene.refusal else None
    shut: Collection[Cell] = ()
    if board.over:
        shut = shut_for(board, round_.may_hold(0) + round_.may_hold(1))
    elif view.hand and not unaided:
        shut = shut_for(board, view.hand)
    twin = last is not None and _twin(round_, last)
    # Whether the prompt speaks of the last card.
    told = not (scene.tips or held or board.over) and (not live or twin or scene.recaps)
    fresh = PASS not in board.turns[-1:] and scene.kind is not Kind.HANDOVER

    def square(cell: Cell) -> Node:
        name, lying, fits = CELL_NAMES[cell], board.cells[cell], cell in fitting
        about = tip is not None and cell in tip.cells
        note = tip and about and tip.note
        if lying:
            key = "factor-friends.cell.last" if cell == last else "factor-friends.cell.card"
            label = say(key, cell=name, number=lying.number, player=player(lying.owner))
        elif held and not (unaided or scene.guided):
            key = "factor-friends.cell.fits" if fits else "factor-friends.cell.refuses"
            label = say(key, cell=name, number=held)
        else:
            key = "factor-friends.cell.shut" if cell in shut else "factor-friends.cell.empty"
            label = say(key, cell=name)
        if ghost and ghost[0].cell == cell:
            label = say("factor-friends.cell.ghost", label=label, number=ghost[0].number)
        states = marks(fits=fits, shut=cell in shut, last=cell == last, meant=about)
        states += marks(named=name in blamed or (cell == last and told))
        states += marks(blamed=name in blamed, advised=cell == advised, taken=bool(lying))
        return h(
            "button.cell" + states,
            h("span.coordinate.place-name", f"{name} ", key="name", aria_hidden="true"),
            lying and card(*lying),
            fresh and cell == last and twin,
            h("small.note", note) if note else None,
            type="button",
            label=f"{label}. {note}" if note else label,
            control=scene.tap(f"cell {name}", taps.place, cell),
            data_drop=True,
            aria_disabled=not live and "true",
            tabindex=-1 if cell else 0,
        )

    cells = h("div.cells", map(square, CELLS), role="group", label=say("factor-friends.table.grid"))
    # Two sums at once would overlap.
    teaches = scene.guided or (scene.tips and last is not None and not board.neighbours(last)[1:])
    linked, spelt_out = board, last if teaches and not board.over else None
    if scene.refusal:
        spelt_out = None  # One sum at a time.
    elif ghost and scene.guided:
        linked, spelt_out = board.play(ghost[0]), ghost[0].cell
    explains = live and (unaided or scene.guided or scene.tips)
    why_not = explains and arithmetic.remainder(say, scene.refusal, scene.grip.tried)
    links = h("div.links", arithmetic.links(say, linked, spelt_out))
    return h("div.grid", cells, ghost and _haunting(board, *ghost), links, why_not, key="grid")
