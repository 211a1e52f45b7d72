"""One sheet for a pair: three grids, short rules, and a private strip at each end."""

from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.paper import WIDTH, Order, Sheet, at, path, picture, text
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

from ..rules import NUMBERS, SEATS
from .print_shapes import GAME, SIDE, blank_grid, friends_table, shape, token

ROUNDS = range(1, 4)
STRIP = 41
RULES = (
    "factor-friends.print.short.pick",
    "factor-friends.print.short.place",
    "factor-friends.print.short.once",
    "factor-friends.print.short.end",
)


def _strip(say: Catalogue, seat: Seat) -> Node:
    """The second player's is upside down, to face them."""
    step = (WIDTH - 16) / len(NUMBERS)
    title = say("factor-friends.print.private", player=seat_name(GAME, seat))
    rounds = (
        at(
            0,
            3.5 + number * 10.6,
            text(say("factor-friends.print.round", number=number), 0, 0, 3, ".k-left"),
            (token(seat, n, 16 + (n - 0.5) * step, 0, 9.6) for n in NUMBERS),
        )
        for number in ROUNDS
    )
    strip = path(".k-cut", f"M0 0.5H{WIDTH}"), text(title, 0, 5, 3.2, ".k-left.k-figure"), rounds
    return picture(title, at(WIDTH * seat, STRIP * seat, strip, turn=180 * seat), height=STRIP)


def _grids(say: Catalogue, cell: float) -> Node:
    width = SIDE * cell

    def round_(number: int) -> Child:
        starter = seat_name(GAME, (number - 1) % len(SEATS))
        heading = say("factor-friends.print.round-starts", number=number, player=starter)
        scores = (
            at(width - 14 + 10 * seat, width + 11.5, shape(seat, 8), classes=f".owner-{seat}")
            for seat in SEATS
        )
        return at(
            0.5 + (number - 1) * (WIDTH - 1 - width) / (len(ROUNDS) - 1),
            1,
            text(heading, 0, 2.4, 3.2, ".k-left.k-figure"),
            at(0, 6, blank_grid(cell, 2.2)),
            text(say("factor-friends.print.placed"), width - 20, width + 11.5, 3, ".k-right"),
            scores,
        )

    return picture(say("factor-friends.print.grids"), map(round_, ROUNDS), height=width + 17)


def pair_sheet(say: Catalogue, order: Order) -> list[Sheet]:
    friends = order.chosen["friends"] == "yes"
    first, second = say.seats(GAME, len(SEATS))
    rules = h("ol.k-short", (h("li", say(key, first=first, second=second)) for key in RULES))
    table = friends and picture(
        say("factor-friends.print.friends"), at(0, -4, friends_table(say, WIDTH, 5.2)), height=31
    )
    body = _strip(say, 1), _grids(say, 13 if friends else 14.5), rules, table, _strip(say, 0)
    return [Sheet(say("factor-friends.print.kit.pen"), "", h("div.k-spread", body))]
