"""The slow work that the page hands to its worker."""

from collections.abc import Callable, Sequence
from typing import Any

from numbertable import coach
from numbertable.record import load


def run(job: str, args: Sequence[Any], progress: Callable[[float], None]) -> object:
    match job:
        case "choose":
            return coach.choose(*args)
        case "hint":
            return coach.hint(*args)
        case "review":
            return coach.review(load(*args), progress=progress)
        case "puzzle":
            found = coach.puzzle(*args)
            return found.table.record(), found.grade
        case "winning-turn":
            from numbertable.factor_friends.open_play import winning_turn

            return winning_turn(*args)
        case "best-defence":
            from numbertable.factor_friends.open_play import best_defence

            return best_defence(*args)
    raise ValueError(f"no such job: {job!r}")
