"""What a table may show: the kinds of screen, and what an undo would do."""

from enum import StrEnum
from typing import Literal, NamedTuple

from numbertable.engine.protocols import Move, Seat, View
from numbertable.words import Phrase


class Kind(StrEnum):
    HANDOVER = "handover"
    TURN = "turn"
    LOOK = "look"
    WAITING = "waiting"  # For the computer, or for a move that the page makes for a person.
    SUMMARY = "summary"
    OVER = "over"
    COVERED = "covered"  # One person's table, while its tab is hidden.
    REPLAY = "replay"


LEADS_ON = Kind.HANDOVER, Kind.LOOK, Kind.SUMMARY  # These have one button, “continue”.


class Takeback(NamedTuple):
    """What an undo would do."""

    seat: Seat
    moves: int  # How many would stay.
    consent: tuple[Seat, ...]  # Who must agree first.
    move: Move
    silent: bool = False  # Whether the table will show it well enough without a word.


class Screen(NamedTuple):
    kind: Kind
    view: View  # All that may be drawn. Its seat is None on a public screen.
    seat: Seat | None = None  # Who should take the device, move or look.
    since: int | None = None  # The first move of the look that is on show.
    near: Seat | None = None  # Who sits at the near edge of the table.
    aid: bool = False  # Whether to show again what was seen before.
    marked: Move | None = None  # It stays pointed at, whatever is picked up.
    said: Phrase | None = None  # The coach's sentence about this position.
    # If the device lies between its people, who each have an edge of it: how their hands lie.
    flat: Literal["face down", "face up"] | None = None
