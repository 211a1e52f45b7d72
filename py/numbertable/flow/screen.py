"""What the device may show."""

from enum import StrEnum
from typing import NamedTuple

from numbertable.engine.protocols import Seat, View


class Kind(StrEnum):
    HANDOVER = "handover"
    TURN = "turn"
    LOOK = "look"
    WAITING = "waiting"  # For the computer, or for a move that the page makes for a person.
    SUMMARY = "summary"
    OVER = "over"
    COVERED = "covered"  # One person's table, while its tab is hidden.
    REPLAY = "replay"


class Screen(NamedTuple):
    kind: Kind
    view: View  # All that may be drawn. Its seat is None on a public screen.
    seat: Seat | None = None  # Who should take the device, move or look.
    since: int | None = None  # The first move of the look that is on show.
