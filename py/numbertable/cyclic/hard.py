"""The hard player: it scores each sensible move by what it would probably do to every row."""

from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from numbertable.cyclic.belief import Belief
from numbertable.cyclic.cards import PLACES, ROTATIONS, ROWS, WHEEL
from numbertable.cyclic.layout import Stage
from numbertable.cyclic.moves import DECLARE, END, Move, Play, Swap
from numbertable.cyclic.rows import BLANK, distance, gaps, swaps_needed
from numbertable.cyclic.tracking import Trail
from numbertable.cyclic.view import CyclicView


class Merits(NamedTuple):
    gain: float = 0
    win: float = 0
    contested: float = 0
    ready: float = 0
    tug: float = 0
    harm: float = 0
    block: float = 0
    gift: float = 0
    shows: float = 0
    learn: float = 0


WEIGHTS = Merits(
    gain=4, win=10, contested=-1.5, ready=1, tug=-1, harm=0.3, block=2, gift=-8, shows=-0.5, learn=1
)


def choose(view: CyclicView, chance: Random) -> Move:
    trail = Trail(view)
    row = trail.row(trail.seat)
    if view.layout.may_declare and distance(row) == 0:
        return DECLARE
    if view.layout.stage is Stage.MOVED:
        return END
    held = [card.rank for card in view.hand]
    goal = min(ROTATIONS, key=lambda r: swaps_needed(row, held, r) + chance.random())
    empty = [p for p in PLACES if row[p] == BLANK]
    if held:
        plays = [Play(c, p) for p in empty for c in view.hand if c.rank == goal[p]]
        plays = plays or [Play(view.hand[0], p) for p in empty]
        return plays[int(chance.random() * len(plays))]
    belief = Belief(trail, view.hand)
    best = []
    for p in gaps(row, held, goal):
        mine = ROWS[trail.seat][p]
        for slot in trail.at:
            swap = Swap.of(mine, slot)
            if view.layout.objection(swap):
                continue
            hit = belief.odds(slot)[WHEEL.index(goal[p])]
            if slot.seat == trail.seat:
                s = hit * 2
            else:
                right = fsum(map(mul, belief.plans[slot.seat], belief.fits(slot)))
                s = hit * (1 - 0.3 * right - 0.1 * trail.at[slot].taken) + 0.1 * right * (
                    not trail.at[slot].rank
                )
            best.append((s + chance.random() * 0.01, swap))
    return max(best, key=lambda e: e[0])[1]
