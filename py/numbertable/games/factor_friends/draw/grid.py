"""Cards, and the grid."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase, seat_name

from ..notation import parse_move
from ..rules import CELL_NAMES, CELLS, PASS, Cell, Move, Number, Place
from ..view import RoundView
from . import arithmetic, taps
from .taps import MatchScene, shut_for
from .tips import Tip, tip_for


def player(seat: Seat) -> Phrase:
    return seat_name("factor-friends", seat)


def in_focus(scene: MatchScene, seat: Seat) -> bool:
    """Whether a seat is the one that a review speaks of, or else the one to move."""
    if scene.kind is Kind.REPLAY and scene.said:
        return scene.said.data["player"] == player(seat)
    return scene.view.to_move == seat


@cache
def card(number: Number, owner: Seat) -> Node:
    """The owner shows in the shape behind the number as well as in its colour."""
    return h(f"span.card.number.owner-{owner}", h("b", str(number)), aria_hidden="true")


class Ghost(NamedTuple):
    """A card that is not on the board, but is spoken of."""

    place: Place
    owner: Seat
    tag: str  # `played`, `better` or empty


@cache
def _coordinate(name: str) -> Node:
    return h("span.coordinate.place-name", f"{name} ", key="name", aria_hidden="true")


def _spoken_of(scene: MatchScene, mover: Seat) -> list[tuple[Move, Seat, str]]:
    """The moves of a review's sentence or a puzzle's refutation, read from its own words."""
    if scene.kind is Kind.REPLAY and scene.said:
        facts, roles = scene.said.data, (("move", mover, "played"), ("better", mover, "better"))
    elif scene.refusal and "reply" in scene.refusal.data:
        facts, roles = scene.refusal.data, (("move", mover, "played"), ("reply", 1 - mover, ""))
    else:
        return []
    return [(parse_move(str(facts[name])), seat, tag) for name, seat, tag in roles if name in facts]


def _haunting(say: Catalogue, ghost: Ghost, *, shared: bool) -> Node:
    (number, cell), tag = (ghost.place.number, ghost.place.cell), ghost.tag
    words = "factor-friends.table.played" if tag == "played" else "factor-friends.table.better"
    return h(
        "span.ghost" + marks(played=tag == "played", shared=shared),
        card(number, ghost.owner),
        tag and h("small", say(words), aria_hidden="true"),
        key=("ghost", tag),
        style=f"--x:{cell % 4};--y:{cell // 4}",
    )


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
    supposed = _spoken_of(scene, board.to_move)
    if scene.said or supposed:
        last = None  # Only what the coach speaks of is marked.
    unaided = view.options.work_it_out
    ghosts = [Ghost(move, seat, tag) for move, seat, tag in supposed if isinstance(move, Place)]
    haunted = [ghost.place.cell for ghost in ghosts]
    fitting = {place.cell for place in board.placements((held,))} if held and not unaided else set()

    interrupted = scene.refusal or scene.said or scene.grip.confirming
    tip = tip_for(view) if scene.tips and live and not interrupted else Tip()
    shut: Collection[Cell] = ()
    for_both = board.over or None not in round_.picked  # No card on show fits a striped cell.
    why_shut = "factor-friends.cell.dead" if for_both else "factor-friends.cell.shut"
    if board.over or (view.hand and not unaided):
        both = round_.may_hold(0) + round_.may_hold(1)
        shut = shut_for(board, both if for_both else view.hand)
    twin = last is not None and _twin(round_, last)
    # Whether the prompt speaks of the last card.
    told = not (tip.words or held or board.over) and (not live or twin or scene.since is not None)
    fresh = PASS not in board.turns[-1:] and scene.kind is not Kind.HANDOVER

    def square(cell: Cell) -> Node:
        name, lying, fits = CELL_NAMES[cell], board.cells[cell], cell in fitting
        about = cell in tip.cells
        note = about and tip.note
        if lying:
            key = "factor-friends.cell.last" if cell == last else "factor-friends.cell.card"
            label = say(key, cell=name, number=lying.number, player=player(lying.owner))
        elif held and not unaided:
            key = "factor-friends.cell.fits" if fits else "factor-friends.cell.refuses"
            label = say(key, cell=name, number=held)
        else:
            key = why_shut if cell in shut else "factor-friends.cell.empty"
            label = say(key, cell=name, player=player(view.seat or 0))
        if numbers := tuple(ghost.place.number for ghost in ghosts if ghost.place.cell == cell):
            label = say("factor-friends.cell.ghost", label=label, number=numbers)
        named = name in blamed or (cell == last and told) or numbers
        states = marks(fits=fits, shut=cell in shut, last=cell == last, meant=about)
        states += marks(named=named, haunted=numbers)
        states += marks(blamed=name in blamed, advised=cell == advised, taken=lying)
        return h(
            "button.cell" + states,
            _coordinate(name),
            lying and card(*lying),
            fresh and cell == last and twin,
            note and h("small.note", note),
            type="button",
            label=f"{label}. {note}" if note else label,
            control=scene.tap(f"cell {name}", taps.place, cell),
            data_drop=True,
            aria_disabled=not live and "true",
            tabindex=-1 if cell else 0,
        )

    cells = h("div.cells", map(square, CELLS), role="group", label=say("factor-friends.table.grid"))
    # Two sums at once would overlap.
    alone = last is not None and not (board.neighbours(last)[1:] or scene.refusal)
    spelt_out = last if scene.tips and alone and not board.over else None
    explains = live and (unaided or scene.tips)
    why_not = explains and arithmetic.remainder(say, scene.refusal, scene.grip.tried)
    links = h("div.links", arithmetic.links(say, board, spelt_out))
    drawn = (_haunting(say, each, shared=haunted.count(each.place.cell) > 1) for each in ghosts)
    return h("div.grid", cells, drawn, links, why_not, key="grid")
