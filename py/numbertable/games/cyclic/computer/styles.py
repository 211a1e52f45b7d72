"""The creatures' habits. Each bends a level's choice, and shows in the moves that everyone sees."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import fsum
from random import Random
from typing import NamedTuple

from ..rules import ROWS, SEATS, Slot, Swap, Swapped
from ..view import CyclicView
from .belief import Belief
from .threats import Threat
from .tracking import Trail

SETTLES = 56  # From this turn on no habit sways a swap, so games end as the levels' own do.


class Options(NamedTuple):
    """What a level has made of its turn."""

    view: CyclicView
    trail: Trail
    swaps: Sequence[Swap]  # Legal, and the best first.
    spare: Sequence[Slot]  # Its own slots whose cards it would part with.


def _tidy(options: Options) -> Iterable[Swap]:
    within = [Swap.of(*pair) for pair in combinations(options.spare, 2)]
    return [swap for swap in options.swaps if swap in within] or within


def _hop(options: Options) -> Iterable[Swap]:
    return (swap for swap in options.swaps if swap.first.seat != swap.second.seat)


def _raid(options: Options) -> Iterable[Swap]:
    rows = {options.trail.seat, (options.trail.seat + 1) % len(SEATS)}
    return (swap for swap in options.swaps if {swap.first.seat, swap.second.seat} == rows)


def _echo(options: Options) -> Iterable[Swap]:
    """A swap with one slot of the latest swap. With both, it would only undo that."""
    swapped = [event.slots for event in options.view.events if isinstance(event, Swapped)]
    latest = swapped[-1] if swapped else ()
    return (swap for swap in options.swaps if (swap.first in latest) != (swap.second in latest))


def _peek(options: Options) -> Iterable[Swap]:
    """Between two other rows, the cards that it has gone longest without seeing."""
    at, seat = options.trail.at, options.trail.seat
    slots = sorted((slot for slot in at if slot.seat != seat), key=lambda slot: at[slot].seen_at)
    return (Swap.of(one, other) for one, other in combinations(slots, 2) if one.seat != other.seat)


def _spoil(options: Options) -> Iterable[Swap]:
    """Within the row that seems nearest to a win, the cards likeliest to be right."""
    belief = Belief(options.trail, options.view.hand)
    fitting = {rival: Threat(belief, rival).fitting for rival in belief.rivals}
    leader = max(fitting, key=lambda rival: round(fsum(fitting[rival]), 9))
    slots = sorted(ROWS[leader], key=lambda slot: -round(fitting[leader][slot.place], 9))
    return (Swap.of(*pair) for pair in combinations(slots, 2))


@dataclass(frozen=True, slots=True)
class Style:
    order: tuple[int, ...] = ()  # The places in which it lays its cards, if it minds.
    muddle: float = 0  # How often, below hard, it lays whichever card comes to hand.
    haste: float = 0  # How often it declares, when its level would have ended the turn.
    fancy: Callable[[Options], Iterable[Swap]] | None = None  # Its kind of swap, the best first,
    keen: float = 0  # and how often it wants one.

    def swap(self, options: Options, chance: Random) -> Swap:
        if self.fancy and options.trail.turn < SETTLES and chance.random() < self.keen:
            legal = (s for s in self.fancy(options) if not options.view.layout.objection(s))
            return next(legal, options.swaps[0])
        return options.swaps[0]


PLAIN = Style()
STYLES = {
    "frog": Style(order=(0, 2, 4, 1, 3, 5), fancy=_hop, keen=0.25),
    "rabbit": Style(haste=0.3),
    "hedgehog": Style(muddle=0.4, fancy=_tidy, keen=0.9),
    "cat": Style(fancy=_peek, keen=0.5),
    "parrot": Style(fancy=_echo, keen=0.7),
    "raccoon": Style(fancy=_raid, keen=0.7),
    "fox": Style(fancy=_spoil, keen=0.3),
    "owl": Style(order=(5, 4, 3, 2, 1, 0)),
}
