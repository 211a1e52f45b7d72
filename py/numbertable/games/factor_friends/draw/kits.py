"""Factor Friends on paper: with cards and a grid, or with pens."""

from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.paper import (
    HEIGHT,
    WIDTH,
    Kit,
    Sheet,
    at,
    lattice,
    path,
    picture,
    pieces,
    rules_part,
    text,
)
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, seat_name

from ..rules import CELL_NAMES, CELLS, NUMBERS, SEATS, friends_of

GAME = "factor-friends"
SIDE = 4
CARD, CELL = 40, 44
ROUNDS = range(1, 7)
FRIENDS_HEIGHT = 42


def _shape(seat: Seat, size: float, classes: str = ".k-own") -> Node:
    """A diamond `size` across, or a disc that looks as large."""
    half = size / 2
    if seat == 0:
        return h("circle" + classes, r=f"{half * 0.86:g}")
    return path(classes, f"M0 {-half:g}L{half:g} 0 0 {half:g} {-half:g} 0z")


def _token(seat: Seat, number: int, x: float, y: float, size: float) -> Node:
    digits = text(number, 0, 0, round(size * 0.38, 1), ".k-figure")
    return at(x, y, _shape(seat, size), digits, classes=f".owner-{seat}")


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
        _shape(seat, 33, ".k-own.k-bold"),
        text(number, 0, 0, 13, ".k-figure"),
        underline and path(".k-own.k-bold", "M-3.3 7h6.6"),
        index,
        at(0, 0, index, turn=180),
        classes=f".k-card.owner-{seat}",
    )


def _friends(say: Catalogue, width: float) -> Child:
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
            16 + row * 6.6,
            text(number, 2.6, 0, 3.8, ".k-figure"),
            path(".k-thin", "M6.6 -2.2v4.4"),
            text(listed, 8.6, 0, 3.3, ".k-left"),
        )

    return text(say("factor-friends.print.friends"), 5, 7.5, 4, ".k-left.k-figure"), map(
        line, NUMBERS
    )


def _cards(say: Catalogue, seat: Seat) -> Sheet:
    width = SIDE * CARD
    left = (WIDTH - width) / 2
    cuts = lattice(".k-cut", SIDE, SIDE, CARD, CARD)
    strip = lattice(".k-cut", 1, 1, width, FRIENDS_HEIGHT), _friends(say, width)
    return pieces(
        say("factor-friends.print.cards", player=seat_name(GAME, seat)),
        say("factor-friends.print.cards.how"),
        at(left, 1, cuts, (_card(seat, number) for number in NUMBERS)),
        at(left, width + 8, strip),
    )


def _grid(cell: float, name_size: float) -> Child:
    def name(index: int) -> Node:
        row, column = divmod(index, SIDE)
        x, y = column * cell + name_size * 0.5, row * cell + name_size * 0.9
        return text(CELL_NAMES[index], x, y, name_size, ".k-left.k-faint")

    frame = h("rect.k-frame", width=SIDE * cell, height=SIDE * cell)
    return lattice(".k-thin", SIDE, SIDE, cell, cell), frame, map(name, CELLS)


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
            _shape(seat, 5),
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


def cards_and_grid(say: Catalogue) -> list[Sheet]:
    width = SIDE * CELL
    left = (WIDTH - width) / 2
    grid = at(left, 1, _grid(CELL, 3.4)), at(left, width + 12, _scores(say, width))
    cards = (_cards(say, seat) for seat in SEATS)
    return [
        pieces(say("factor-friends.print.grid"), say("factor-friends.print.grid.how"), grid),
        *cards,
    ]


def _round_grid(say: Catalogue, number: int) -> Node:
    def both(key: str, y: float, size: float) -> Child:
        shapes = (
            at(4.6 + seat * 10.4, y + 3.6 + size / 2, _shape(seat, size), classes=f".owner-{seat}")
            for seat in SEATS
        )
        return text(say(key), 0, y, 3, ".k-left"), shapes

    row, column = divmod(number - 1, 2)
    beside = (
        text(say("factor-friends.print.round", number=number), 0, 2, 4.2, ".k-left.k-figure"),
        both("factor-friends.print.starts", 14, 5),
        both("factor-friends.print.placed", 31, 10),
        both("factor-friends.print.winner", 53, 5),
    )
    return at(0.5 + column * 95, 1 + row * 73, _grid(16, 2.2), at(67, 0, beside))


def _round_hand(say: Catalogue, seat: Seat, number: int) -> Node:
    step = WIDTH / len(NUMBERS)
    hand = (
        (
            _token(seat, n, (n - 0.5) * step, 11, 10.6),
            h("rect.k-thin", x=f"{(n - 0.5) * step - 2:g}", y=17.8, width=4, height=4, rx=0.6),
        )
        for n in NUMBERS
    )
    return at(
        0,
        (number - 1) * 28.4,
        text(say("factor-friends.print.round", number=number), 0, 2, 3.8, ".k-left.k-figure"),
        text(say("factor-friends.print.notes"), 112, 2, 2.8, ".k-right.k-faint"),
        path(".k-thin", f"M114 3.4H{WIDTH}"),
        hand,
    )


def _private(say: Catalogue, seat: Seat) -> Sheet:
    box = h("rect.k-thin", width=WIDTH, height=FRIENDS_HEIGHT, rx=3)
    return pieces(
        say("factor-friends.print.private", player=seat_name(GAME, seat)),
        say("factor-friends.print.private.how"),
        (_round_hand(say, seat, number) for number in ROUNDS),
        at(0, HEIGHT - FRIENDS_HEIGHT - 2, box, _friends(say, WIDTH)),
    )


def pen_and_paper(say: Catalogue) -> list[Sheet]:
    first, second = say.seats(GAME, len(SEATS))
    how = say("factor-friends.print.grids.how", first=first, second=second)
    grids = pieces(
        say("factor-friends.print.grids"), how, (_round_grid(say, number) for number in ROUNDS)
    )
    return [grids, *(_private(say, seat) for seat in SEATS)]


def example(say: Catalogue) -> Node:
    """Cards that may lie side by side, and cards that may not."""
    cell = 16

    def row(middle: float, caption: str, *numbers: int) -> Node:
        width = len(numbers) * cell
        tokens = (
            _token(place % 2, number, (place + 0.5) * cell, cell / 2, 14)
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
    return say("factor-friends.rules.intro"), (
        rules_part(
            say,
            "factor-friends.rules.round",
            "factor-friends.rules.pick",
            "factor-friends.rules.start",
            "factor-friends.rules.turns",
            "factor-friends.rules.friends",
            "factor-friends.rules.discard",
            "factor-friends.rules.end",
            tag="ol",
        ),
        example(say),
        rules_part(
            say,
            "factor-friends.rules.match",
            "factor-friends.rules.rounds",
            "factor-friends.rules.secret",
        ),
        rules_part(
            say,
            "factor-friends.rules.advice",
            "factor-friends.rules.space",
            "factor-friends.rules.low",
            "factor-friends.rules.lonely",
            "factor-friends.rules.learn",
        ),
    )


KITS = (
    Kit(
        GAME,
        "cards",
        "factor-friends.print.kit.cards",
        "factor-friends.print.needs.cards",
        cards_and_grid,
        _rules,
    ),
    Kit(
        GAME,
        "pen",
        "factor-friends.print.kit.pen",
        "factor-friends.print.needs.pen",
        pen_and_paper,
        _rules,
    ),
)
