"""The public half of the rules: what may lie where, and who wins a round and a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from numbertable.errors import IllegalMove
from numbertable.factor_friends.moves import (
    CELL_NAMES,
    CELLS,
    PASS,
    Cell,
    Hand,
    Number,
    Pass,
    Place,
    Turn,
)
from numbertable.game import Seat
from numbertable.words import Phrase

SEATS = (0, 1)


class Card(NamedTuple):
    number: Number
    owner: Seat


def are_friends(a: Number, b: Number) -> bool:
    """Whether two numbers may lie next to each other.

    >>> [number for number in range(1, 17) if number != 6 and are_friends(number, 6)]
    [1, 2, 3, 12]
    """
    return a % b == 0 or b % a == 0


def _around(cell: Cell, diagonal: bool) -> tuple[Cell, ...]:
    steps = [(0, 1), (1, 0), (1, 1)] if diagonal else [(0, 1), (1, 0)]
    row, column = divmod(cell, 4)
    return tuple(c for c in CELLS if (abs(c // 4 - row), abs(c % 4 - column)) in steps)


# NEIGHBOURS[diagonal][cell]
NEIGHBOURS = tuple(tuple(_around(cell, diagonal) for cell in CELLS) for diagonal in (False, True))


@dataclass(frozen=True, slots=True)
class Board:
    """One round's grid, and the turns that led to it."""

    starter: Seat
    diagonal: bool = False
    turns: tuple[Turn, ...] = ()
    cells: tuple[Card | None, ...] = (None,) * 16

    def mover(self, turn: int) -> Seat:
        """Whose turn this is, counting from 0."""
        return (self.starter + turn) % 2

    @property
    def to_move(self) -> Seat:
        return self.mover(len(self.turns))

    @property
    def over(self) -> bool:
        return self.turns[-2:] == (PASS, PASS)

    def placed(self, seat: Seat) -> Hand:
        return tuple(sorted(card.number for card in self.cells if card and card.owner == seat))

    @property
    def score(self) -> tuple[int, int]:
        owners = [card.owner for card in self.cells if card]
        return owners.count(0), owners.count(1)

    @property
    def leader(self) -> Seat:
        """Who wins if the round ends now. A tie goes to the player who went second."""
        score, second = self.score, 1 - self.starter
        return self.starter if score[self.starter] > score[second] else second

    def left_of(self, picked: Iterable[Number]) -> Hand:
        """What remains of a hand: a number on the board has been placed or discarded."""
        gone = {card.number for card in self.cells if card}
        return tuple(number for number in picked if number not in gone)

    def neighbours(self, cell: Cell) -> list[tuple[Cell, Card]]:
        near = NEIGHBOURS[self.diagonal][cell]
        return [(other, card) for other in near if (card := self.cells[other])]

    def objection(self, number: Number, cell: Cell) -> Phrase | None:
        """Why a number cannot go on a cell, if it cannot."""
        if self.cells[cell]:
            return Phrase("illegal.cell-taken", cell=CELL_NAMES[cell])
        for other, card in self.neighbours(cell):
            if not are_friends(number, card.number):
                where = CELL_NAMES[other]
                return Phrase(
                    "illegal.not-friends", number=number, neighbour=card.number, cell=where
                )
        return None

    def placements(self, hand: Hand) -> list[Place]:
        around = {
            cell: [card.number for _, card in self.neighbours(cell)]
            for cell in CELLS
            if not self.cells[cell]
        }
        return [
            Place(number, cell)
            for number in hand
            for cell, others in around.items()
            if all(are_friends(number, other) for other in others)
        ]

    def legal_turns(self, hand: Hand) -> tuple[Turn, ...]:
        return (*self.placements(hand), PASS) if self.turns else tuple(self.placements(hand))

    def play(self, turn: Turn) -> "Board":
        cells = list(self.cells)
        match turn:
            case Pass() if not self.turns:
                raise IllegalMove(Phrase("illegal.opening-pass"))
            case Place(number, cell):
                if objection := self.objection(number, cell):
                    raise IllegalMove(objection)
                cells[cell] = Card(number, self.to_move)
        return Board(self.starter, self.diagonal, (*self.turns, turn), tuple(cells))


class Tally(NamedTuple):
    """A player's finished rounds. The greater tally wins the match; equal ones draw it."""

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


def next_to_move(board: Board, hands_picked: int) -> Seat | None:
    """Hands are picked in seat order, whoever starts."""
    if hands_picked < len(SEATS):
        return hands_picked
    return None if board.over else board.to_move
