"""A seeded random walk over moves, reloads, undo and putting the device down."""

from collections import Counter
from random import Random

import pytest

import numbertable as nt
from numbertable.flow.screen import Kind
from support.games import random_move, random_options
from support.sittings import LEADS_ON, players, reloaded, sit

MIXES = ("pp", "pc", "cp", "cc", "pppp", "ppcc", "pcpc", "cppc", "cppp", "pccc", "ccpc", "cccc")


def looks_for(sitting, seat):
    """The moves at which a seat is entitled to a look, from the notation alone."""
    moves = ((count, mover, str(move)) for count, (mover, move) in enumerate(sitting.made))
    return {
        count
        for count, mover, move in moves
        if (move.startswith("swap") and (mover == seat or "SHCD"[seat] in move))
        or (move == "declare" and mover != seat and len(sitting.people) > 1)
    }


class Walk:
    """The people at the table keep their own account of who has the device and has seen what."""

    def __init__(self, seats, chance):
        game = "cyclic" if len(seats) == 4 else "factor-friends"
        options = random_options(game, chance)
        self.sitting = sit(nt.new(game, players(seats), seed=int(chance.random() * 999), **options))
        self.chance = chance
        self.holder = None
        self.seen = {seat: set() for seat in self.sitting.people}
        self.done = Counter()

    def check(self):
        sitting, screen = self.sitting, self.sitting.screen
        viewer = screen.view.seat
        assert screen.view == sitting.table.view(viewer)
        assert (viewer is None) >= (screen.kind in (Kind.HANDOVER, Kind.SUMMARY, Kind.OVER))
        if viewer is None:
            self.holder = None
            return set()
        assert viewer in sitting.people
        all_open = sitting.table.options.get("hands") == "open" and not screen.view.current.picking
        self.holder = None if all_open else self.holder
        assert len(sitting.people) == 1 or all_open or viewer == self.holder, "no handover"
        looks = looks_for(sitting, viewer)
        owed = looks - self.seen[viewer]
        since = len(sitting.made) if screen.since is None else screen.since
        shown = {count for count in looks if count >= since}
        assert shown == owed, "a look was lost or repeated"
        return shown

    def step(self):
        sitting, screen, shown = self.sitting, self.sitting.screen, self.check()
        luck = self.chance.random()
        if luck < 0.08:
            self.sitting, self.holder = reloaded(sitting), None
            assert self.sitting.save == sitting.save
        elif luck < 0.12:
            sitting.put_down()
            self.holder = None
        elif luck < 0.16:
            self.undo()
        elif screen.kind is not Kind.OVER:
            if shown:
                self.seen[screen.view.seat] |= shown
                self.done["look"] += 1
            self.lead_on(screen)

    def lead_on(self, screen):
        sitting = self.sitting
        if screen.kind in LEADS_ON:
            sitting.proceed()
            if screen.kind is Kind.HANDOVER:
                self.holder = screen.seat
            return
        if unasked := sitting.unasked_move():
            assert (unasked.move,) == tuple(sitting.table.legal_moves())
            sitting.play(unasked.move, unasked=True)
            return
        assert (screen.kind is Kind.TURN) == (sitting.table.to_move in sitting.people)
        move, before = random_move(sitting.table, self.chance), sitting.made
        always = screen.kind is Kind.TURN and str(move) == "pass" and self.chance.random() < 0.5
        sitting.play(move, standing=always)
        assert sitting.made[: len(before) + 1] == (*before, (screen.seat, move))
        self.done["move"] += 1

    def undo(self):
        sitting, before = self.sitting, self.sitting.made
        if sitting.undo(agreed=self.chance.random() < 0.7):
            count = len(sitting.made)
            assert sitting.made == before[:count]
            assert sitting.table.to_move == before[count].seat in sitting.people
            self.seen = {seat: {n for n in seen if n < count} for seat, seen in self.seen.items()}
            self.done["undo"] += 1
        else:
            assert sitting.made == before


@pytest.mark.parametrize("seats", MIXES)
def test_nobody_sees_anothers_view_and_every_look_comes_exactly_once(seats):
    done = Counter()
    for seed in range(4):
        walk = Walk(seats, Random(f"{seats} {seed}"))
        for _ in range(150):
            walk.step()
        done += walk.done
    assert done["move"] > 50
    assert bool(done["undo"]) == ("p" in seats)
    assert bool(done["look"]) == ("p" in seats and len(seats) == 4)
