"""What lies in the middle of the table: the grid and its arithmetic, or the cards to pick from."""

from collections.abc import Collection, Iterator
from functools import cache

from numbertable.draw.controls import spoken
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase, seat_name

from ..notation import parse_move
from ..rules import (
    CELL_NAMES,
    CELLS,
    NUMBERS,
    PASS,
    Board,
    Card,
    Cell,
    Move,
    Number,
    Pick,
    Place,
    friends_of,
)
from ..view import RoundView
from . import sums, taps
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
    return h(
        f"span.card.number.owner-{owner}",
        h("b", str(number)),
        aria_hidden="true",
        data_number=number,
    )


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


def _ghost(say: Catalogue, place: Place, owner: Seat, tag: str, *, shared: bool) -> Node:
    """A card that is not on the board, but is spoken of."""
    words = "factor-friends.table.played" if tag == "played" else "factor-friends.table.better"
    return h(
        "span.ghost" + marks(played=tag == "played", shared=shared),
        card(place.number, owner),
        tag and h("small", say(words), aria_hidden="true"),
        key=("ghost", tag),
        style=f"--x:{place.cell % 4};--y:{place.cell // 4}",
    )


def _twin(round_: RoundView, cell: Cell, viewer: Seat | None) -> Node | None:
    """The other player's card of that number, which each viewer sees knocked off the table."""
    lying = round_.board.cells[cell]
    if not lying or lying.number not in (round_.discards[1 - lying.owner] or ()):
        return None
    inwards = f"--x:{1 if cell % 4 < 2 else -1};--y:{1 if cell < 8 else -1}"
    return h("span.twin", card(lying.number, 1 - lying.owner), key=(viewer,), style=inwards)


def counting(board: Board, seat: Seat, count: int) -> str:
    """A style. The cards are counted as they were played: one each, from the starter's."""
    return f"--count:{count};--second:{int(seat != board.starter)};--most:{max(board.score)}"


def _running_number(say: Catalogue, board: Board, lying: Card) -> Node:
    """For a round that is over. In a tie, the card that began it is pointed out."""
    own = board.turns[lying.owner != board.starter :: 2]
    count = [turn.number for turn in own if isinstance(turn, Place)].index(lying.number) + 1
    began = count == 1 and lying.owner == board.starter and len(set(board.score)) == 1
    style, first = counting(board, lying.owner, count), began and say("factor-friends.tie.first")
    return h(f"b.running.owner-{lying.owner}", style=style, data_first=first)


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
    ghosts = [(move, seat, tag) for move, seat, tag in supposed if isinstance(move, Place)]
    haunted = [place.cell for place, *_ in ghosts]
    fitting = {place.cell for place in board.placements((held,))} if held and not unaided else set()

    interrupted = scene.refusal or scene.said or scene.grip.confirming
    tip = tip_for(view) if scene.tips and live and not interrupted else Tip()
    shut: Collection[Cell] = ()
    for_both = board.over or None not in round_.picked  # No card on show fits a striped cell.
    why_shut = "factor-friends.cell.dead" if for_both else "factor-friends.cell.shut"
    if board.over or (view.hand and not unaided):
        both = round_.may_hold(0) + round_.may_hold(1)
        shut = shut_for(board, both if for_both else view.hand)
    twin = last is not None and _twin(round_, last, view.seat)
    # Whether the prompt speaks of the last card.
    told = not (tip.words or held or board.over) and (
        scene.flat or not live or twin or scene.since is not None
    )
    could = {} if unaided or board.over else taps.open_to(board)
    could_go, nothing = say("factor-friends.cell.could"), say("factor-friends.cell.nothing")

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
        if numbers := tuple(place.number for place, *_ in ghosts if place.cell == cell):
            label = say("factor-friends.cell.ghost", label=label, number=numbers)
        named = name in blamed or (cell == last and told) or numbers
        states = marks(fits=fits, shut=cell in shut, last=cell == last, meant=about)
        states += marks(named=named, haunted=numbers)
        states += marks(blamed=name in blamed, advised=cell == advised, taken=lying)
        friends = cell in could and (", ".join(could[cell]) or nothing)
        return h(
            "button.cell" + states,
            _coordinate(name),
            lying and card(*lying),
            cell == last and PASS not in board.turns[-1:] and twin,
            note and h("small.note", note),
            lying and board.over and _running_number(say, board, lying),
            key=(cell, unaided and bool(lying)),  # A new element lets the focus go on to the sum.
            label=f"{label}. {note}" if note else label,
            title=friends and f"{could_go} {friends}",
            control=scene.tap(f"cell {name}", sums.place if unaided else taps.place, cell),
            data_hold=friends,
            data_drop=True,
            off=not live,
            tabindex=-1 if cell else 0,
        )

    cells = h("div.cells", map(square, CELLS), role="group", label=say("factor-friends.table.grid"))
    # Two sums at once would overlap.
    alone = last is not None and not (board.neighbours(last)[1:] or scene.refusal)
    spelt_out = last if scene.tips and alone and not board.over else None
    explains = live and (unaided or scene.tips)
    why_not = explains and _remainder(say, scene.refusal, scene.grip.tried)
    links = h(
        "div.links", _links(say, board, None if unaided else spelt_out, flat=bool(scene.flat))
    )
    drawn = (_ghost(say, *each, shared=haunted.count(each[0].cell) > 1) for each in ghosts)
    return h("div.grid", cells, drawn, links, why_not, key="grid")


# The arithmetic: the links between neighbours, and why a card does not fit.


def _links(say: Catalogue, board: Board, spelt_out: Cell | None, *, flat: bool) -> Iterator[Node]:
    """Those of one cell may be written in full."""
    for cell, factor, other, multiple in taps.pairs(board):
        (row, column), (other_row, other_column) = divmod(cell, 4), divmod(other, 4)
        slope = (other_column - column) * (other_row - row)
        x, y = (column + other_column) / 2, (row + other_row) / 2
        words = say("factor-friends.table.divides", factor=factor, multiple=multiple)
        # With its two cards it is a sum, from the left or from the top. Two links can cross at
        # one corner, which leaves no room for figures.
        printed = not (slope or board.options.work_it_out)  # There, any may be a later answer.
        figures = printed and f"{'×' if cell < other else '÷'}{multiple // factor}="
        if figures and flat:  # It is read from either side.
            figures = f"×{multiple // factor}"
        if in_full := spelt_out in (cell, other):
            figures = f"{multiple} = {factor} × {multiple // factor}"
            x = min(max(x, 0.25), 2.75)  # On the grid.
            if row == other_row:  # It is too wide for the gap, so it goes on an edge.
                y += -0.47 if spelt_out == max(cell, other) else 0.47
        yield h(
            "span.link" + marks(falling=slope > 0, rising=slope < 0, whole=in_full),
            figures,
            key=(factor, multiple, in_full),
            role="img",
            label=words,
            title=words,
            data_number=figures and figures[1:],
            style=f"--x:{x:.2f};--y:{y:.2f}",
        )


def _remainder(say: Catalogue, refusal: Phrase | None, tried: Cell | None) -> Node | None:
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


# Picking 8 cards of 16, and seeing how they connect.


def picker(scene: MatchScene, seat: Seat) -> Node:
    """All 16 cards. Those that may lie next to the latest picked are lit."""
    say, draft, latest = scene.say, scene.grip.draft, scene.grip.held
    aided = not scene.view.options.work_it_out
    lit = friends_of(latest) if aided and latest and latest > 1 else ()  # 1 would light them all.
    advised = scene.advised.hand if isinstance(scene.advised, Pick) else ()

    def choice(number: Number) -> Node:
        return h(
            "button.choice"
            + marks(friend=number in lit, advised=number in advised and number not in draft),
            card(number, seat),
            spoken(str(number)),
            pressed=number in draft,
            control=scene.tap(f"pick {number}", taps.toggle, number),
            tabindex=0 if number == 1 else -1,
        )

    cells = h(
        "div.cells", map(choice, NUMBERS), role="group", label=say("factor-friends.pick.cards")
    )
    return h("div.grid.picker", cells, key="picker")
