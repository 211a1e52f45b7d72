"""Cyclic on paper: wheels and labels. The cards come from an ordinary deck."""

from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.paper import (
    WIDTH,
    Kit,
    Order,
    Sheet,
    at,
    lattice,
    path,
    picture,
    pieces,
    rules_part,
    symbol,
    text,
)
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

from ..rules import PLACES, ROTATIONS, SEATS, SUITS, WHEEL

GAME = "cyclic"
RADIUS = 40
STEP = 360 / len(WHEEL)
LABEL_WIDTH, LABEL_HEIGHT = 42, 35
# How far below the middle of each suit's shape there is most room for a digit.
ROOM = (0.4, -1.6, 0, 0)


def _pinhole() -> Node:
    return path(".k-thin", "M-2 0h4M0 -2v4")


def _wheel(seat: Seat) -> Node:
    """Whichever digit is turned to the top stands upright."""
    digits = (
        at(0, 0, text(digit, 0, -27, 15, ".k-figure"), turn=place * STEP)
        for place, digit in enumerate(WHEEL)
    )
    arrow, suit = path(".k-own", "M-.9 -28.8l1.8 1.8 -1.8 1.8"), symbol(SUITS[seat], 0, -11, 6)
    row, column = divmod(seat, 2)
    return at(
        WIDTH * (1 + 2 * column) / 4,
        RADIUS + 1 + row * (2 * RADIUS + 4),
        h("circle.k-cut", r=RADIUS),
        h("circle.k-own.k-bold", r=RADIUS - 2.5),
        h("circle.k-own", r=16.5),
        digits,
        (at(0, 0, arrow, suit, turn=(place + 0.5) * STEP) for place in PLACES),
        _pinhole(),
        classes=f".k-wheel.suit-{seat}",
    )


def _pointer(say: Catalogue, seat: Seat) -> Node:
    """It goes under the wheel, and its arrow shows beyond the rim."""
    row, column = divmod(seat, 2)
    return at(
        WIDTH * (1 + 2 * column) / 4 - 26,
        181 + row * 22,
        h("rect.k-cut", x=-9, y=-9, width=RADIUS + 30, height=18, rx=9),
        _pinhole(),
        text(say.say(seat_name(GAME, seat)), RADIUS / 2 + 1, 0, 4, ".k-figure"),
        path("", f"M{RADIUS + 1.5} 0l7 -4.5v9z"),
        at(RADIUS + 14, 0, symbol(SUITS[seat], 0, 0, 7), turn=90),
        classes=f".suit-{seat}",
    )


def _label(seat: Seat, place: int) -> Node:
    return at(
        (seat + 0.5) * LABEL_WIDTH,
        (place + 0.5) * LABEL_HEIGHT,
        symbol(SUITS[seat], 0, 0, 32, ".k-own"),
        text(place + 1, 0, ROOM[seat], 12, ".k-figure"),
        classes=f".k-label.suit-{seat}",
    )


def wheels_and_labels(say: Catalogue, order: Order) -> list[Sheet]:
    wheels = ((_wheel(seat), _pointer(say, seat)) for seat in SEATS)
    labels = at(
        (WIDTH - len(SEATS) * LABEL_WIDTH) / 2,
        1,
        lattice(".k-cut", len(SEATS), len(PLACES), LABEL_WIDTH, LABEL_HEIGHT),
        (_label(seat, place) for seat in SEATS for place in PLACES),
    )
    return [
        pieces(say("cyclic.print.wheels"), say("cyclic.print.wheels.how"), wheels),
        pieces(say("cyclic.print.labels"), say("cyclic.print.labels.how"), labels),
    ]


def example(say: Catalogue) -> Node:
    """The winning rows, each beside its seventh."""

    def card(digit: int, place: int, suit: int) -> Node:
        return at(
            17 + place * 11.4,
            0,
            h("rect.k-thin", x=-5, y=-7, width=10, height=14, rx=1.4),
            text(digit, 0, -2.4, 5.6, ".k-figure"),
            symbol(SUITS[suit], 0, 3.6, 3.8),
            classes=f".suit-{suit}",
        )

    def row(index: int, digits: tuple[int, ...]) -> Node:
        # The suits are mixed, as they are in play.
        cards = (card(n, place, (n + place + index) % len(SUITS)) for place, n in enumerate(digits))
        column, line = divmod(index, 3)
        return at(6 + column * 92, 8 + line * 17, text(f"{index + 1}/7", 4, 0, 4.2), cards)

    rows = (row(index, digits) for index, digits in enumerate(sorted(ROTATIONS)))
    return picture(say("cyclic.rules.winning"), rows, height=50)


def _rules(say: Catalogue) -> tuple[str, Child]:
    order = say("cyclic.print.order", players=tuple(say.seats(GAME, len(SEATS))))
    return " ".join((say("cyclic.rules.intro"), order)), (
        rules_part(say, GAME, "turn", "play", "swap", "look"),
        rules_part(say, GAME, "winning", "row", "declare", "when"),
        example(say),
        h("h3", say("cyclic.rules.about")),
        h("p", say("cyclic.rules.sevenths")),
    )


KITS = (Kit(GAME, "wheels", wheels_and_labels, _rules),)
