"""The rules of Factor Friends, in the order in which you would teach them.

Two players take turns to place numbers on a grid, where neighbours must divide each other.
Whoever places more wins the round. The hands themselves are secret, and `state.py` keeps them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, combinations
from typing import NamedTuple

from numbertable.engine.errors import IllegalMove
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

# 1. Each player has the cards 1 to 16, and they share a grid of four by four cells.

Number = int
Cell = int  # 0 is a1, 1 is b1, and 15 is d4: the order in which a page is read.

SEATS = (0, 1)
NUMBERS = range(1, 17)
CELLS = range(16)
CELL_NAMES = tuple(column + row for row in "1234" for column in "abcd")


class Card(NamedTuple):
    number: Number
    owner: Seat


class Options(NamedTuple):
    """What the players have agreed on. Every board carries it, and so does every view."""

    rounds: int = 1
    diagonal: bool = False
    hidden_discards: bool = False
    open_hands: bool = False
    work_it_out: bool = False  # It changes no rule: the table does no sums for the players.


# 2. Two numbers are friends if one divides the other. Only friends may be neighbours.


def are_friends(a: Number, b: Number) -> bool:
    """
    >>> are_friends(3, 12), are_friends(4, 6)
    (True, False)
    """
    return a % b == 0 or b % a == 0


def friends_of(number: Number, among: Iterable[Number] = NUMBERS) -> tuple[Number, ...]:
    """
    >>> friends_of(6), friends_of(13)
    ((1, 2, 3, 12), (1,))
    """
    return tuple(sorted(other for other in among if other != number and are_friends(number, other)))


_FRIENDS = {number: {number, *friends_of(number)} for number in NUMBERS}


@cache
def around(cell: Cell, options: Options) -> tuple[Cell, ...]:
    """Neighbours share a side or, if the players have agreed on `diagonal`, a corner.

    >>> [CELL_NAMES[cell] for cell in around(0, Options())]
    ['b1', 'a2']
    >>> [CELL_NAMES[cell] for cell in around(0, Options(diagonal=True))]
    ['b1', 'a2', 'b2']
    """
    steps = [(0, 1), (1, 0), (1, 1)] if options.diagonal else [(0, 1), (1, 0)]
    row, column = divmod(cell, 4)
    return tuple(c for c in CELLS if (abs(c // 4 - row), abs(c % 4 - column)) in steps)


# 3. A round begins with each player secretly picking a hand of 8 of their cards.

Hand = tuple[Number, ...]  # Ascending.
HAND_SIZE = 8


@dataclass(frozen=True, slots=True)
class Pick:
    """Any 8 of the 16."""

    hand: Hand

    @staticmethod
    def check_size(count: int) -> None:
        if count != HAND_SIZE:
            raise IllegalMove(Phrase("factor-friends.illegal.hand-size", count=count))

    @classmethod
    def of(cls, numbers: Iterable[Number]) -> "Pick":
        """
        >>> print(Pick.of([16, 12, 8, 6, 4, 3, 2, 1]))
        hand 1 2 3 4 6 8 12 16
        """
        hand = sorted(numbers)
        cls.check_size(len(hand))
        for number in hand:
            if hand.count(number) > 1:
                raise IllegalMove(Phrase("factor-friends.illegal.hand-repeats", number=number))
        return cls(tuple(hand))

    def __str__(self) -> str:
        return "hand " + " ".join(map(str, self.hand))


@cache
def all_picks() -> tuple[Pick, ...]:
    return tuple(map(Pick, combinations(NUMBERS, HAND_SIZE)))


# 4. Then they take turns, to place a card or to pass.


@dataclass(frozen=True, slots=True)
class Place:
    """A card from your hand goes on a cell."""

    number: Number
    cell: Cell

    def __str__(self) -> str:
        return f"{self.number}@{CELL_NAMES[self.cell]}"


@dataclass(frozen=True, slots=True)
class Pass:
    """One who has passed may place again later."""

    def __str__(self) -> str:
        return "pass"


_place = cache(Place)  # Looking one up is far quicker than making it.
PASS = Pass()
Turn = Place | Pass
Move = Pick | Place | Pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """One round's grid, and the turns that led to it."""

    starter: Seat
    options: Options = Options()  # noqa: RUF009 (it is immutable)
    turns: tuple[Turn, ...] = ()
    cells: tuple[Card | None, ...] = (None,) * len(CELLS)

    def mover(self, turn: int) -> Seat:
        """Whose turn this is, counting from 0."""
        return (self.starter + turn) % 2

    @property
    def to_move(self) -> Seat:
        return self.mover(len(self.turns))

    @property
    def may_pass(self) -> bool:
        """The starter must place a card. After that, a pass is always allowed."""
        return bool(self.turns)

    def play(self, turn: Turn) -> "Board":
        """
        >>> Board(starter=0).play(Place(6, 5)).play(PASS).to_move
        0
        """
        cells = list(self.cells)
        match turn:
            case Pass() if not self.may_pass:
                raise IllegalMove(Phrase("factor-friends.illegal.opening-pass"))
            case Place(number, cell):
                if objection := self.objection(number, cell):
                    raise IllegalMove(objection)
                cells[cell] = Card(number, self.to_move)
        return replace(self, turns=(*self.turns, turn), cells=tuple(cells))

    def replayed(self) -> Iterator["Board"]:
        """The board before the first turn, and after each."""
        empty = Board(starter=self.starter, options=self.options)
        return accumulate(self.turns, Board.play, initial=empty)

    # 5. A card goes on any empty cell where all its neighbours, of either colour, are friends.

    def neighbours(self, cell: Cell) -> list[tuple[Cell, Card]]:
        near = around(cell, self.options)
        return [(other, card) for other in near if (card := self.cells[other])]

    def objection(self, number: Number, cell: Cell) -> Phrase | None:
        """Why a number cannot go on a cell, if it cannot.

        >>> board = Board(starter=0).play(Place(6, CELL_NAMES.index("b2")))
        >>> print(board.objection(5, CELL_NAMES.index("b3")))
        5 cannot go next to the 6 on b2: neither divides the other.
        >>> print(board.objection(5, CELL_NAMES.index("d4")))
        None
        """
        if self.cells[cell]:
            return Phrase("factor-friends.illegal.cell-taken", cell=CELL_NAMES[cell])
        for other, card in self.neighbours(cell):
            if not are_friends(number, card.number):
                facts = {"number": number, "neighbour": card.number, "cell": CELL_NAMES[other]}
                return Phrase("factor-friends.illegal.not-friends", **facts)
        return None

    def placements(self, hand: Hand) -> list[Place]:
        fits = {cell: set(hand) for cell in CELLS if not self.cells[cell]}
        for cell, numbers in fits.items():
            for _, card in self.neighbours(cell):
                numbers &= _FRIENDS[card.number]
        return [_place(number, cell) for number in hand for cell in fits if number in fits[cell]]

    def legal_turns(self, hand: Hand) -> tuple[Turn, ...]:
        return (*self.placements(hand), PASS) if self.may_pass else tuple(self.placements(hand))

    # 6. A number is on the board only once: when it is placed, an opponent who holds it discards.

    def placed(self, seat: Seat) -> Hand:
        return tuple(sorted(card.number for card in self.cells if card and card.owner == seat))

    def discards(self, seat: Seat, picked: Hand) -> Hand:
        """
        >>> board = Board(starter=0).play(Place(6, 5))
        >>> board.discards(1, picked=(2, 6, 9)), board.left_of((2, 6, 9))
        ((6,), (2, 9))
        """
        return tuple(number for number in self.placed(1 - seat) if number in picked)

    def left_of(self, picked: Iterable[Number]) -> Hand:
        """What remains of a hand."""
        gone = {card.number for card in self.cells if card}
        return tuple(number for number in picked if number not in gone)

    # 7. Two passes in a row end the round. Whoever has more cards on the board wins it.

    @property
    def pass_ends(self) -> bool:
        return self.turns[-1:] == (PASS,)

    @property
    def over(self) -> bool:
        return self.turns[-2:] == (PASS, PASS)

    @property
    def score(self) -> tuple[int, int]:
        owners = [card.owner for card in self.cells if card]
        return owners.count(0), owners.count(1)

    @property
    def tie_winner(self) -> Seat:
        """A tie goes to the player who went second."""
        return 1 - self.starter

    def lead(self, seat: Seat) -> int:
        """The cards that the other needs in order to win, or 0 or less if they would win now."""
        score = self.score
        return score[seat] - score[1 - seat] + (seat == self.tie_winner)

    @property
    def leader(self) -> Seat:
        """Who wins if the round ends now.

        >>> board = Board(starter=0).play(Place(6, 5)).play(Place(3, 9)).play(PASS).play(PASS)
        >>> board.over, board.score, board.leader
        (True, (1, 1), 1)
        """
        return max(SEATS, key=self.lead)

    @property
    def pass_wins(self) -> bool:
        """Whether the mover can end the round now, and win it."""
        return self.pass_ends and self.leader == self.to_move


# 8. So a round is two picks and then turns, each from the mover's own hand.


def next_to_move(board: Board, hands_picked: int) -> Seat | None:
    """Hands are picked in seat order, whoever starts.

    >>> [next_to_move(Board(starter=1), hands_picked) for hands_picked in (0, 1, 2)]
    [0, 1, 1]
    """
    if hands_picked < len(SEATS):
        return hands_picked
    return None if board.over else board.to_move


def legal_moves(board: Board, picked: Hand | None) -> tuple[Move, ...]:
    """`picked` is the mover's hand as it was picked, or None if it is still to be."""
    return all_picks() if picked is None else board.legal_turns(board.left_of(picked))


def board_after(board: Board, picked: Hand | None, move: Move) -> Board:
    """Make any move of a round, or raise `IllegalMove` with the reason."""
    match move:
        case Pick() if picked is None:
            return board
        case Pick():
            raise IllegalMove(Phrase("factor-friends.illegal.hands-picked"))
        case _ if picked is None:
            raise IllegalMove(Phrase("factor-friends.illegal.pick-first"))
        case Place(number) if not board.left_of([number]):
            raise IllegalMove(Phrase("factor-friends.illegal.number-on-board", number=number))
        case Place(number) if number not in picked:
            raise IllegalMove(Phrase("illegal.not-in-hand", card=number))
    return board.play(move)


# 9. A match is an agreed number of rounds. Most rounds wins it and then, if level, most cards.


def next_board(options: Options, boards: Sequence[Board]) -> Board | None:
    """The new round that is due, if one is. All are played, and the start alternates."""
    last = boards[-1]
    due = last.over and len(boards) < options.rounds
    return Board(starter=1 - last.starter, options=options) if due else None


class Tally(NamedTuple):
    """A player's finished rounds. The greater tally wins the match; equal ones draw it.

    >>> Tally(rounds=2, cards=9) > Tally(rounds=1, cards=14) > Tally(rounds=1, cards=13)
    True
    """

    rounds: int
    cards: int


def tallies(boards: Sequence[Board]) -> tuple[Tally, ...]:
    finished = [board for board in boards if board.over]
    winners = [board.leader for board in finished]
    scores = [board.score for board in finished]
    return tuple(Tally(winners.count(s), sum(score[s] for score in scores)) for s in SEATS)


def match_winner(boards: Sequence[Board]) -> Seat | None:
    """None while the last round goes on, and in a drawn match."""
    if not boards[-1].over:
        return None
    first, second = tallies(boards)
    return None if first == second else int(second > first)


def beaten(tally: Sequence[Tally], rounds: int) -> Seat | None:
    """Who would lose the match even with every card of the rounds that are left."""
    left = rounds - sum(each.rounds for each in tally)
    best = [Tally(each.rounds + left, each.cards + left * HAND_SIZE) for each in tally]
    return next((seat for seat in SEATS if best[seat] < tally[1 - seat]), None)


# 10. Everyone sees the board. Hands stay secret until the whole match is over, unless the players
#     have agreed on open hands. Even those are picked unseen.


class Sight(NamedTuple):
    """Whose hands, and whose discards, someone may see."""

    hands: tuple[Seat, ...]
    discards: tuple[Seat, ...]


def sight(options: Options, viewer: Seat | None, *, picking: bool, match_over: bool) -> Sight:
    """Both see a discard, unless they have agreed on the pen-and-paper game.

    >>> sight(Options(), viewer=0, picking=False, match_over=False)
    Sight(hands=(0,), discards=(0, 1))
    >>> sight(Options(hidden_discards=True), viewer=0, picking=False, match_over=False)
    Sight(hands=(0,), discards=(0,))
    >>> open_hands = Options(open_hands=True)
    >>> [sight(open_hands, 0, picking=now, match_over=False).hands for now in (True, False)]
    [(0,), (0, 1)]
    """
    face_up = match_over or (options.open_hands and not picking)
    hands = tuple(seat for seat in SEATS if face_up or seat == viewer)
    return Sight(hands, hands if options.hidden_discards else SEATS)
