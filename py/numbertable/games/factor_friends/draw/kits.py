"""Factor Friends on paper: with cards and a grid, with pens, or as puzzles."""

from functools import partial

from numbertable.draw.nodes import Child, Node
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
    text,
)
from numbertable.engine.options import OneOf
from numbertable.engine.players import GRADES
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

from ..rules import NUMBERS, SEATS
from . import worksheet
from .pair_sheet import pair_sheet
from .print_shapes import GAME, SIDE, blank_grid, friends_table, shape, token

CARD, CELL = 40, 44
ROUNDS = range(1, 7)
FRIENDS_HEIGHT = 42


def _card(seat: Seat, number: int) -> Node:
    row, column = divmod(number - 1, SIDE)
    # The other player reads a card upside down.
    underline = number in (6, 9)
    index = (
        text(number, -15, -15.5, 4.4, ".k-figure"),
        underline and path(".k-own", "M-16.3 -12.9h2.6"),
    )
    return at(
        (column + 0.5) * CARD,
        (row + 0.5) * CARD,
        shape(seat, 33, ".k-own.k-bold"),
        text(number, 0, 0, 13, ".k-figure"),
        underline and path(".k-own.k-bold", "M-3.3 7h6.6"),
        index,
        at(0, 0, index, turn=180),
        classes=f".k-card.owner-{seat}",
    )


def _cards(say: Catalogue, seat: Seat, *, friends: bool) -> Sheet:
    width = SIDE * CARD
    left = (WIDTH - width) / 2
    cuts = lattice(".k-cut", SIDE, SIDE, CARD, CARD)
    strip = lattice(".k-cut", 1, 1, width, FRIENDS_HEIGHT), friends_table(say, width)
    return pieces(
        say("factor-friends.print.cards", player=seat_name(GAME, seat)),
        say("factor-friends.print.cards.how"),
        at(left, 1, cuts, (_card(seat, number) for number in NUMBERS)),
        friends and at(left, width + 8, strip),
    )


def _scores(say: Catalogue, width: float) -> Child:
    """A column for each round, and a row for how many cards each player placed."""
    first, height = 32, 8
    step = (width - first) / len(ROUNDS)
    rounds = (
        text(say("factor-friends.print.round", number=n), first + (n - 0.5) * step, -3.2, 3.2)
        for n in ROUNDS
    )
    players = (
        at(
            3,
            (seat + 0.5) * height,
            shape(seat, 5),
            text(say.say(seat_name(GAME, seat)), 5, 0, 3.6, ".k-left.k-figure"),
            classes=f".owner-{seat}",
        )
        for seat in SEATS
    )
    return (
        text(say("factor-friends.print.placed"), 0.5, -3.2, 3.2, ".k-left.k-faint"),
        rounds,
        players,
        text(say("factor-friends.print.winner"), 0.5, 2.5 * height, 3.2, ".k-left"),
        at(first, 0, lattice(".k-thin", len(ROUNDS), 3, step, height)),
    )


def cards_and_grid(say: Catalogue, order: Order) -> list[Sheet]:
    width = SIDE * CELL
    left = (WIDTH - width) / 2
    grid = at(left, 1, blank_grid(CELL, 3.4)), at(left, width + 12, _scores(say, width))
    cards = (_cards(say, seat, friends=order.chosen["friends"] == "yes") for seat in SEATS)
    return [
        pieces(say("factor-friends.print.grid"), say("factor-friends.print.grid.how"), grid),
        *cards,
    ]


def example(say: Catalogue) -> Node:
    """Cards that may lie side by side, and cards that may not."""
    cell = 16

    def row(middle: float, caption: str, *numbers: int) -> Node:
        width = len(numbers) * cell
        tokens = (
            token(place % 2, number, (place + 0.5) * cell, cell / 2, 14)
            for place, number in enumerate(numbers)
        )
        cells = lattice(".k-thin", len(numbers), 1, cell, cell)
        return at(middle - width / 2, 1, cells, tokens, text(caption, width / 2, cell + 4.5, 3.3))

    yes, no = say("factor-friends.print.example.yes"), say("factor-friends.print.example.no")
    return picture(
        f"{yes} {no}",
        row(54, yes, 3, 6, 12),
        path(".k-frame", "M82 9l2.4 2.6 4.6 -5.6"),
        row(130, no, 4, 6),
        path(".k-frame", "M150 6.4l5.2 5.2m0 -5.2l-5.2 5.2"),
        height=25,
    )


def _rules(say: Catalogue) -> tuple[str, Child]:
    part = partial(rules_part, say, GAME)
    return say("factor-friends.rules.intro"), (
        part("round", "pick", "start", "turns", "friends", "discard", "end", tag="ol"),
        example(say),
        part("match", "rounds", "secret"),
        part("advice", "space", "low", "lonely", "learn"),
    )


_FRIENDS = OneOf("friends", ("no", "yes"))
KITS = (
    Kit(GAME, "pen", pair_sheet, choices=(_FRIENDS,)),
    Kit(GAME, "cards", cards_and_grid, _rules, (_FRIENDS,)),
    Kit(GAME, "puzzles", worksheet.worksheet, None, (OneOf("grade", GRADES),), worksheet.COUNT),
)
