"""Factor Friends on paper: with pens, as puzzles, or with cards and a grid."""

from functools import partial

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
    text,
)
from numbertable.engine.options import OneOf
from numbertable.engine.players import GRADES
from numbertable.engine.protocols import Move, Seat, View
from numbertable.words import Catalogue, Phrase, seat_name

from ..rules import CELL_NAMES, CELLS, NUMBERS, SEATS, Place, friends_of
from ..view import MatchView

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
        listed = ", ".join(map(str, friends))
        if len(friends) == len(NUMBERS) - 1:
            listed = say("factor-friends.print.friends.all")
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


# One sheet for a pair: three grids, short rules, and a private strip at each end.


PAIR_ROUNDS = range(1, 4)
STRIP = 41
SHORT_RULES = (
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
        for number in PAIR_ROUNDS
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
            0.5 + (number - 1) * (WIDTH - 1 - width) / (len(PAIR_ROUNDS) - 1),
            1,
            text(heading, 0, 2.4, 3.2, ".k-left.k-figure"),
            at(0, 6, blank_grid(cell, 2.2)),
            text(say("factor-friends.print.placed"), width - 20, width + 11.5, 3, ".k-right"),
            scores,
        )

    return picture(say("factor-friends.print.grids"), map(round_, PAIR_ROUNDS), height=width + 17)


def pair_sheet(say: Catalogue, order: Order) -> list[Sheet]:
    friends = order.chosen["friends"] == "yes"
    first, second = say.seats(GAME, len(SEATS))
    rules = h("ol.k-short", (h("li", say(key, first=first, second=second)) for key in SHORT_RULES))
    table = friends and picture(
        say("factor-friends.print.friends"), at(0, -4, friends_table(say, WIDTH, 5.2)), height=31
    )
    body = _strip(say, 1), _grids(say, 13 if friends else 14.5), rules, table, _strip(say, 0)
    return [Sheet(say("factor-friends.print.kit.pen"), "", h("div.k-spread", body))]


# Six puzzles on a page, and their answers on another.


PUZZLES, PUZZLE_CELL = 6, 12.5
PUZZLES_HEIGHT = 203  # Less than usual, to leave room for the rules above.
CARDS_IN_A_LINE, ANSWERS_HEIGHT = 3, 58  # What fits beside a grid, in a wide typeface.


def _middle(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIDE)
    return (column + 0.5) * PUZZLE_CELL, (row + 0.5) * PUZZLE_CELL


def _hand(view: MatchView, seat: Seat, caption: str, y: float) -> Child:
    held = enumerate(view.current.hand(seat) or ())
    cards = (token(seat, n, 57 + i % 4 * 9, y + 7 + i // 4 * 9, 8.6) for i, n in held)
    return text(caption, 53, y, 3, ".k-left"), cards


def _answers(say: Catalogue, solutions: list[Place]) -> Child:
    """Each cell that wins is framed, and the cards that win there are listed."""
    frames, lines = [], []
    for cell in sorted({place.cell for place in solutions}):
        x, y = (middle - PUZZLE_CELL / 2 for middle in _middle(cell))
        frames.append(path(".k-frame", f"M{x} {y}h{PUZZLE_CELL}v{PUZZLE_CELL}h{-PUZZLE_CELL}z"))
        cards = [str(place.number) for place in solutions if place.cell == cell]
        for first in range(0, len(cards), CARDS_IN_A_LINE):
            numbers = ", ".join(cards[first : first + CARDS_IN_A_LINE])
            lines.append(say("factor-friends.move.place", number=numbers, cell=CELL_NAMES[cell]))
    step = min(5.2, ANSWERS_HEIGHT / len(lines))
    listed = (text(line, 53, 3 + step * n, 3.2, ".k-left.k-figure") for n, line in enumerate(lines))
    return frames, listed


def _puzzle(say: Catalogue, index: int, view: View, solutions: tuple[Move, ...]) -> Node:
    """With solutions, it is the answer."""
    assert isinstance(view, MatchView)
    board = view.current.board
    mover, (row, column) = board.to_move, divmod(index, 2)
    title = say("factor-friends.print.to-move", number=index + 1, player=seat_name(GAME, mover))
    cards = (token(c.owner, c.number, *_middle(n), 11) for n, c in enumerate(board.cells) if c)
    if solutions:
        beside = _answers(say, [move for move in solutions if isinstance(move, Place)])
    else:
        theirs = say("table.hand", player=seat_name(GAME, 1 - mover))
        beside = (
            _hand(view, mover, say("table.hand.you"), 2),
            _hand(view, 1 - mover, theirs, 28),
            text(say("factor-friends.print.answer"), 1, 57, 3.2, ".k-left"),
            path(".k-thin", "M22 58.5H88"),
        )
    return at(
        0.5 + column * 95,
        2 + row * 68,
        text(title, 0, 1, 3.8, ".k-left.k-figure"),
        at(0, 5, blank_grid(PUZZLE_CELL, 2), cards, beside),
    )


def worksheet(say: Catalogue, order: Order) -> list[Sheet]:
    def sheet(title: str, lead: str, *, solved: bool) -> Sheet:
        heading = say(title, grade=Phrase(f"level.{order.chosen['grade']}"))
        puzzles = (
            _puzzle(say, index, view, solutions if solved else ())
            for index, (view, solutions) in enumerate(order.puzzles)
        )
        return Sheet(
            heading, say(lead), picture(heading, puzzles, height=PUZZLES_HEIGHT), named=not solved
        )

    return [
        sheet("factor-friends.print.puzzles", "factor-friends.print.puzzles.how", solved=False),
        sheet("factor-friends.print.answers", "factor-friends.print.answers.how", solved=True),
    ]


# Cards, a grid and the rules.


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
    Kit(GAME, "puzzles", worksheet, None, (OneOf("grade", GRADES),), PUZZLES),
)
