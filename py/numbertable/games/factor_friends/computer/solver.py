"""Who wins a round with both hands known, by exact search.

Every placement is one bit of a 256-bit integer, so that playing a card is a single `&`. Each number
has a lane of 16 bits, one a cell. A player's *room* is the placements still open to them. A card
strikes out its own number, its own cell, and its non-friends in the cells around it.

A player who is behind cannot pass, because a second pass would end the round. One who is ahead
can pass once for each card of their lead. Counting those *spare passes* as moves that disturb
nothing leaves a simple game: whoever first runs out of moves loses.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from ..rules import CELLS, NUMBERS, Board, Cell, Number, Options, Place, Turn, are_friends, around

Room = int
Way = tuple[Cell, ...]  # To turn or mirror the grid: the cell to which every cell goes.

PLACEMENTS = 256
_MOST_SPARES = 24  # Above the placements lie a player's spare passes.
_LANE = 0xFFFF
PLACES = tuple(Place(number, cell) for number in NUMBERS for cell in CELLS)  # By their bits.
_WIDTH = PLACEMENTS + _MOST_SPARES
_EVERYTHING = (1 << _WIDTH) - 1
_BITS = (0, *(1 << bit for bit in range(_WIDTH)))
MEMORY = 250_000  # Positions remembered at once: about 35 MB.


def lanes(numbers: Iterable[Number]) -> Room:
    """Those numbers, on every cell."""
    return sum(_LANE << 16 * (number - 1) for number in numbers)


def spares(count: int) -> Room:
    return (1 << max(count, 0)) - 1 << PLACEMENTS


def index(place: Place) -> int:
    """A placement's bit, counted from 1 as `int.bit_length` counts."""
    return 16 * (place.number - 1) + place.cell + 1


def places_in(room: Room) -> list[Place]:
    places = []
    while room:
        bit = room.bit_length() - 1
        room ^= 1 << bit
        places.append(PLACES[bit])
    return places[::-1]


@cache
def survivors(options: Options) -> tuple[Room, ...]:
    """For each `index`, the bits that are left once that one is played."""
    first_cell = lanes(NUMBERS) // _LANE
    beside = [sum(1 << other for other in around(cell, options)) for cell in CELLS]
    table = [_EVERYTHING]
    for number in NUMBERS:
        strangers = lanes(n for n in NUMBERS if not are_friends(n, number)) & first_cell
        table += [
            _EVERYTHING & ~(lanes([number]) | first_cell << cell | strangers * beside[cell])
            for cell in CELLS
        ]
    return (*table, *((1 << PLACEMENTS + spare) - 1 for spare in range(_MOST_SPARES)))


def open_room(board: Board) -> Room:
    """The room of a player who held every number."""
    room, left = lanes(NUMBERS), survivors(board.options)
    for cell, card in enumerate(board.cells):
        if card:
            room &= left[index(Place(card.number, cell))]
    return room


def _moved(cell: Cell, way: int) -> Cell:
    row, column = divmod(cell, 4)
    row, column = row ^ (3 if way & 1 else 0), column ^ (3 if way & 2 else 0)
    return 4 * column + row if way & 4 else 4 * row + column


SYMMETRIES = tuple(tuple(_moved(cell, way) for cell in CELLS) for way in range(8))


def turned(turn: Turn, way: Way) -> Turn:
    return Place(turn.number, way[turn.cell]) if isinstance(turn, Place) else turn


def mirrors(board: Board) -> list[Way]:
    """The symmetries that leave every card where it is."""
    taken = [cell for cell in CELLS if board.cells[cell]]
    return [way for way in SYMMETRIES if all(way[cell] == cell for cell in taken)]


def first_image(turn: Turn, ways: Iterable[Way]) -> Turn:
    """Of a turn's mirror images, the one that stands for all."""
    return Place(turn.number, min(w[turn.cell] for w in ways)) if isinstance(turn, Place) else turn


def distinct_places(board: Board, room: Room) -> list[Place]:
    """The placements in a room, keeping one of each set of mirror images."""
    ways = mirrors(board)
    cells = {cell for cell in CELLS if all(cell <= way[cell] for way in ways)}
    return [place for place in places_in(room) if place.cell in cells]


class OutOfWork(Exception):
    """The solver has searched as many positions as it was allowed."""


class Solver:
    """Remembers what it has solved. `work` counts the positions searched, up to `limit`."""

    def __init__(self, options: Options, limit: int = 1 << 60) -> None:
        self.survivors = survivors(options)
        self.limit = limit
        self.work = 0
        self._known: dict[int, bool] = {}

    @contextmanager
    def allowed(self, work: int) -> Iterator[None]:
        """For a while, the limit is this much more work."""
        usual, self.limit = self.limit, self.work + work
        try:
            yield
        finally:
            self.limit = usual

    def wins(self, mine: Room, theirs: Room) -> bool:
        """Whether the player to move, whose room is `mine`, has the last move."""
        known, left = self._known, self.survivors
        key = mine << _WIDTH | theirs
        if (answer := known.get(key)) is not None:
            return answer
        if self.work >= self.limit:
            raise OutOfWork
        self.work += 1
        if len(known) >= MEMORY:
            known.clear()
        order, rest = [], mine
        while rest:
            move = rest.bit_length()
            rest ^= _BITS[move]
            if not (replies := theirs & left[move]):
                known[key] = True
                return True
            order.append(replies.bit_count() << 9 | move)
        order.sort()  # Moves that leave few replies win most often, and are quickest to prove.
        for entry in order:
            keep = left[entry & 511]
            if (after := mine & keep) and not self.wins(theirs & keep, after):
                known[key] = True
                return True
        known[key] = False
        return False

    def traps(self, mine: Room, theirs: Room) -> float:
        """The share of the mover's moves that lose."""
        moves = [move for move in range(1, mine.bit_length() + 1) if mine & _BITS[move]]
        keeps = [self.survivors[move] for move in moves]
        return sum(self.wins(theirs & keep, mine & keep) for keep in keeps) / max(len(moves), 1)
