"""The creatures' habits. Each bends a level's choice, and shows in the moves that everyone sees."""

from collections.abc import Iterable
from itertools import chain, combinations
from math import fsum

from ..rules import ROWS, SEATS, Swap
from .turn import Style, Turn


def _tidy(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    within = [Swap(*pair) for pair in combinations((turn.slots[p] for p in turn.spare), 2)]
    return chain((swap for swap in swaps if swap in within), within)


def _hop(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    return (swap for swap in swaps if swap.first.seat != swap.second.seat)


def _raid(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    rows = {turn.seat, (turn.seat + 1) % len(SEATS)}
    return (swap for swap in swaps if {swap.first.seat, swap.second.seat} == rows)


def _echo(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    """A swap with one slot of the latest swap. With both, it would only undo that."""
    latest = turn.trail.swapped[-1] if turn.trail.swapped else ()
    return (swap for swap in swaps if (swap.first in latest) != (swap.second in latest))


def _peek(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    """Between two other rows, the cards that it has gone longest without seeing."""
    at = turn.trail.at
    slots = sorted((s for s in at if s.seat != turn.seat), key=lambda slot: at[slot].seen_at)
    return (Swap.of(one, other) for one, other in combinations(slots, 2) if one.seat != other.seat)


def _spoil(turn: Turn, swaps: Iterable[Swap]) -> Iterable[Swap]:
    """Within the row that seems nearest to a win, the cards likeliest to be right."""
    belief = turn.belief
    leader = max(belief.rivals, key=lambda rival: round(fsum(map(belief.fitting, ROWS[rival])), 9))
    return (Swap.of(*pair) for pair in combinations(belief.likeliest(leader), 2))


# Each habit shows at least twice as often in its creature as in any other, so it can be learnt.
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
