"""Every placement as one bit of a 256-bit integer, so that playing a card is a single `&`.

Each number has a lane of 16 bits, one a cell. A player's *room* is the placements still open to
them. A card strikes out its own number, its own cell, and its non-friends in the cells around it.
"""

from collections.abc import Iterable
from functools import cache

from ..rules import CELLS, NUMBERS, Board, Cell, Number, Options, Place, Turn, are_friends, around

Room = int
Way = tuple[Cell, ...]  # To turn or mirror the grid: the cell to which every cell goes.

PLACEMENTS = 256
MOST_SPARES = 24  # Above the placements lie a player's spare passes: see `solver`.
_LANE = 0xFFFF
_PLACES = tuple(Place(number, cell) for number in NUMBERS for cell in CELLS)
_EVERYTHING = (1 << PLACEMENTS + MOST_SPARES) - 1


def lanes(numbers: Iterable[Number]) -> Room:
    """Those numbers, on every cell."""
    return sum(_LANE << 16 * (number - 1) for number in numbers)


def index(place: Place) -> int:
    """A placement's bit, counted from 1 as `int.bit_length` counts."""
    return 16 * (place.number - 1) + place.cell + 1


def places_in(room: Room) -> list[Place]:
    places = []
    while room:
        bit = room.bit_length() - 1
        room ^= 1 << bit
        places.append(_PLACES[bit])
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
    return (*table, *((1 << PLACEMENTS + spare) - 1 for spare in range(MOST_SPARES)))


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
