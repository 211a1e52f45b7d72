"""A game that comes from elsewhere, and what may become of it."""

from enum import Enum
from typing import NamedTuple

from numbertable.flow.entry import Entry


class Arrival(NamedTuple):
    """A game that has been read, and waits to be stored."""

    entry: Entry  # Its key is its identity, or empty if it came without one.
    source: object = None  # The seed of the stored copy that it was exported from.


class Fate(Enum):
    ADDED = "added"  # Or taken out of the bin.
    ADVANCED = "advanced"  # It was here, with fewer moves.
    PARTED = "parted"  # It is here with other moves, and both are kept.
    KNOWN = "known"
