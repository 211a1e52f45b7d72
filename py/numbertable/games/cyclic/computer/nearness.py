"""How near a row is to a win."""

from collections.abc import Collection, Mapping, Sequence
from operator import ne

from numbertable.engine.protocols import Seat

from ..rules import PLACES, ROTATIONS, ROWS, Rank, Rotation, Slot

BLANK = 0  # In place of a rank: an empty slot, or a card that is not known.
Row = Sequence[Rank]


def row_of(seat: Seat, known: Mapping[Slot, Rank]) -> list[Rank]:
    return [known.get(slot, BLANK) for slot in ROWS[seat]]


def misses(row: Row, rotation: Rotation) -> list[int]:
    """The places that do not hold the rotation's rank."""
    return [place for place in PLACES if row[place] != rotation[place]]


def nearest(row: Row) -> Rotation:
    return min(ROTATIONS, key=lambda rotation: sum(map(ne, row, rotation)))


def distance(row: Row) -> int:
    """How many slots must change for a win: 6 for an empty row, 0 for a winning one.

    >>> distance([4, 2, 8, 8, BLANK, 1])
    2
    """
    return min(sum(map(ne, row, rotation)) for rotation in ROTATIONS)


def gaps(row: Row, held: Collection[Rank], rotation: Rotation) -> list[int]:
    """The misses that no card in the hand can fill. Here a blank is an empty slot."""
    return [p for p in misses(row, rotation) if row[p] != BLANK or rotation[p] not in held]


def swaps_needed(row: Row, held: Collection[Rank], rotation: Rotation) -> int:
    """One swap a gap, less one for each ring of cards that lie in each other's places.

    >>> swaps_needed([4, 1, 2, 8, 5, 5], (), (1, 4, 2, 8, 5, 7))
    2
    """
    unvisited = gaps(row, held, rotation)
    swaps = len(unvisited)
    while unvisited:
        place, chain = unvisited[0], []
        while place in unvisited:
            unvisited.remove(place)
            chain.append(place)
            place = rotation.index(row[place]) if row[place] else -1
        swaps -= place in chain
    return swaps


def quickest(row: Row) -> tuple[int, list[Rotation]]:
    """The fewest swaps that make a full row win, and the rotations that need no more."""
    costs = {goal: swaps_needed(row, (), goal) for goal in ROTATIONS}
    fewest = min(costs.values())
    return fewest, [goal for goal in ROTATIONS if costs[goal] == fewest]
