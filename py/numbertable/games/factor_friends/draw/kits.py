"""Factor Friends on paper: with pens, as puzzles, or with cards and a grid."""

from collections.abc import Collection, Sequence
from functools import partial

from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.paper import Kit, Order, Sheet, rules_part, rules_sheet
from numbertable.engine.options import OneOf
from numbertable.engine.players import GRADES
from numbertable.engine.protocols import Move, Seat, View
from numbertable.words import Catalogue, Phrase

from ..rules import CELL_NAMES, CELLS, NUMBERS, SEATS, Card, Cell, Place, friends_of
from ..view import MatchView
from .grid import player

GAME = MatchView.game
PAIR_ROUNDS, ROUNDS, PUZZLES = range(1, 4), range(1, 7), 6
SHORT_RULES = [f"{GAME}.print.short.{rule}" for rule in ("pick", "place", "once", "end")]


def _token(seat: Seat, number: object = "") -> Node:
    return h(f"b.k-token.owner-{seat}", str(number))


def _friends(say: Catalogue, order: Order) -> Child:
    """The numbers that may go next to each number, if that table is wanted."""

    def line(number: int) -> Node:
        listed = ", ".join(map(str, friends_of(number)))
        every = number == 1 and say("factor-friends.print.friends.all")
        return h("p", h("b", str(number)), every or listed)

    table = h("h3", say("factor-friends.print.friends")), h("div", map(line, NUMBERS))
    return order.chosen["friends"] == "yes" and h("div.k-friends", table)


def _grid(cards: Sequence[Card | None] = (None,) * len(CELLS), wins: Collection[Cell] = ()) -> Node:
    def square(cell: Cell, card: Card | None) -> Node:
        lying = card and _token(card.owner, card.number)
        return h("div" + marks(winning=cell in wins), h("small", CELL_NAMES[cell]), lying)

    return h("div.k-grid", map(square, CELLS, cards))


def pair_sheet(say: Catalogue, order: Order) -> list[Sheet]:
    """Three grids, short rules, and a private strip at each end."""

    def strip(seat: Seat) -> Node:
        title = h("h3", say("factor-friends.print.private", player=player(seat)))
        names = (h("span", say("factor-friends.print.round", number=n)) for n in PAIR_ROUNDS)
        rounds = (h("p", name, map(partial(_token, seat), NUMBERS)) for name in names)
        return h("div.k-strip", title, rounds)

    def round_(number: int) -> Node:
        starter = player((number - 1) % len(SEATS))
        title = h("h3", say("factor-friends.print.round-starts", number=number, player=starter))
        scores = h("p", say("factor-friends.print.placed"), map(_token, SEATS))
        return h("div", title, _grid(), scores)

    lines = (h("li", say(key, first=player(0), second=player(1))) for key in SHORT_RULES)
    middle = h("div.k-rounds", map(round_, PAIR_ROUNDS)), h("ol", lines), _friends(say, order)
    body = h("div.k-pair", strip(1), middle, strip(0))
    return [Sheet(say("factor-friends.print.kit.pen"), "", body)]


def _puzzle(say: Catalogue, number: int, view: View, solutions: Sequence[Move]) -> Node:
    """With solutions, it is the answer: each cell that wins, and the cards that win there."""
    assert isinstance(view, MatchView)
    board, places = view.current.board, [move for move in solutions if isinstance(move, Place)]
    mover, wins = board.to_move, sorted({place.cell for place in places})

    def answer(cell: Cell) -> Node:
        cards = " / ".join(str(place.number) for place in places if place.cell == cell)
        return h("p", h("b", say("factor-friends.move.place", number=cards, cell=CELL_NAMES[cell])))

    def hand(seat: Seat, caption: str) -> Child:
        return h("p", caption), map(partial(_token, seat), view.current.hand(seat) or ())

    theirs = say("table.hand", player=player(1 - mover))
    hands = hand(mover, say("table.hand.you")), hand(1 - mover, theirs)
    title = h("h3", say("factor-friends.print.to-move", number=number, player=player(mover)))
    beside = h("div.k-beside", map(answer, wins) if wins else hands)
    blank = not wins and h("p", say("factor-friends.print.answer"))
    return h("div.k-puzzle", title, _grid(board.cells, wins), beside, blank)


def worksheet(say: Catalogue, order: Order) -> list[Sheet]:
    def sheet(title: str, lead: str, *, solved: bool) -> Sheet:
        numbered = enumerate(order.puzzles, 1)
        puzzles = (_puzzle(say, n, view, wins if solved else ()) for n, (view, wins) in numbered)
        heading = say(title, grade=Phrase(f"level.{order.chosen['grade']}"))
        return Sheet(heading, say(lead), h("div.k-puzzles", puzzles), named=not solved)

    return [
        sheet("factor-friends.print.puzzles", "factor-friends.print.puzzles.how", solved=False),
        sheet("factor-friends.print.answers", "factor-friends.print.answers.how", solved=True),
    ]


def _scores(say: Catalogue) -> Node:
    """A column for each round, and a row for how many cards each player placed."""
    rounds = (h("span", say("factor-friends.print.round", number=n)) for n in ROUNDS)
    names = [h(f"b.owner-{seat}", _token(seat), say.say(player(seat))) for seat in SEATS]
    names.append(h("span", say("factor-friends.print.winner")))
    rows = ((name, [h("i")] * len(ROUNDS)) for name in names)
    return h("div.k-scores", h("span", say("factor-friends.print.placed")), rounds, rows)


def cards_and_grid(say: Catalogue, order: Order) -> list[Sheet]:
    def cards(seat: Seat) -> Sheet:
        each = (h(f"div.k-card.owner-{seat}", _token(seat, n), data_number=n) for n in NUMBERS)
        body = h("div.k-cards.k-cuts", each, _friends(say, order))
        title = say("factor-friends.print.cards", player=player(seat))
        return Sheet(title, say("factor-friends.print.cards.how"), body)

    def example(words: str, sign: str, *numbers: int) -> Node:
        row = (_token(place % 2, number) for place, number in enumerate(numbers))
        return h("div", h("p", row, h("i", sign)), say(words))

    yes = example("factor-friends.print.example.yes", "✓", 3, 6, 12)
    part, board = partial(rules_part, say, GAME), h("div.k-board", _grid(), _scores(say))
    return [
        Sheet(say("factor-friends.print.grid"), say("factor-friends.print.grid.how"), board),
        *map(cards, SEATS),
        rules_sheet(
            say,
            say("factor-friends.rules.intro"),
            say("factor-friends.print.needs.cards"),
            part("round", "pick", "start", "turns", "friends", "discard", "end", tag="ol"),
            h("div.k-examples", yes, example("factor-friends.print.example.no", "✗", 4, 6)),
            part("match", "rounds", "secret"),
            part("advice", "space", "low", "lonely", "learn"),
        ),
    ]


_FRIENDS = OneOf("friends", ("no", "yes"))
KITS = (
    Kit(GAME, "pen", pair_sheet, (_FRIENDS,)),
    Kit(GAME, "cards", cards_and_grid, (_FRIENDS,)),
    Kit(GAME, "puzzles", worksheet, (OneOf("grade", GRADES),), PUZZLES),
)
