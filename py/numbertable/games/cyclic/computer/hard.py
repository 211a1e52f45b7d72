"""The hard player: it scores each sensible swap by what that would probably do to every row."""

from collections.abc import Iterator
from itertools import combinations
from math import fsum, prod
from operator import mul
from typing import NamedTuple

from ..rules import PLACES, ROTATIONS, ROWS, WHEEL, Play, Slot, Swap
from .belief import Belief
from .nearness import Row, misses, quickest, swaps_needed
from .threats import Threat
from .turn import Turn


class Merits(NamedTuple):
    """What may be said for and against a swap. Most are chances."""

    gain: float = 0  # It saves the player a swap,
    snatch: float = 0  # with a card that its owner needs,
    ready: float = 0  # or with one that nobody will take back, and the rest can be found.
    tug: float = 0  # The player has had to take this card before.
    look: float = 0  # It shows the player an unseen card,
    lead: float = 0  # which may tell where a missing rank lies.
    block: float = 0  # It takes a card from a rival who would win next turn.
    help: float = 0  # It gives a rival a card that fits,
    gift: float = 0  # or even completes their row.
    shows: float = 0  # It shows a rival a rank that they are looking for.

    def worth(self, weights: "Merits") -> float:
        return fsum(map(mul, self, weights))


# For a row that needs one more swap, and for others. They were fitted together from zero, by policy
# gradient over two million games against itself and the benchmark's builders, on other deals.
CLOSING = Merits(gain=90, snatch=15, tug=7, lead=33, block=10, help=-19, shows=1)
BUILDING = Merits(
    gain=38, snatch=19, ready=20, tug=-7, look=14, lead=7, block=81, help=-29, gift=-24, shows=-5
)
# Blocking, and fighting over a card, can go on for ever. So in a long game the player only builds,
# from cards that nobody needs. One always exists: if a row lacks a rank, another has it twice.
PATIENCE = 72
PEACEFUL = Merits(gain=8, snatch=-5, ready=2, tug=-0.5, look=3, lead=1, gift=-2)
CERTAIN = 0.9999


class Hard(Turn):
    """It forgets nothing, and an owner sees every swap in their row: so it never gambles."""

    disguises = True  # It plays its cards in any order, so that the first give no plan away.

    def play(self) -> Play:
        hand = list(self.view.hand)
        held = [card.rank for card in hand]
        goal = min(ROTATIONS, key=lambda r: swaps_needed(self.row, held, r) + self.chance.random())
        plays, unfilled = [], []
        for place in sorted(self.empty):
            if card := next((card for card in hand if card.rank == goal[place]), None):
                hand.remove(card)
                plays.append(Play(card, place))
            else:
                unfilled.append(place)
        if self.disguises or not plays:
            plays += map(Play, hand, unfilled)
        if self.style.order:
            return next(play for play in plays if play.place == self.empty[0])
        return self.pick(plays)

    def swap(self) -> Swap:
        outlook, patient = Outlook(self.belief, self.row), self.trail.turn < PATIENCE
        weighed = *outlook.within_row(), *outlook.with_rivals(), *outlook.between_rivals()
        swaps = {swap: merits for swap, merits in weighed if not self.layout.objection(swap)}
        sure, weights = [], BUILDING if patient else PEACEFUL
        if outlook.cost == 1:
            sure = [swap for swap in swaps if swaps[swap].gain > CERTAIN]
            weights = CLOSING if patient else PEACEFUL._replace(snatch=0, tug=0)
        # A little chance breaks ties, so that the player cannot be led down one line.
        ranked = sorted(
            sure or swaps, key=lambda swap: -swaps[swap].worth(weights) - self.chance.random() / 2
        )
        self.spare = outlook.wrong
        return ranked[0] if sure else self.first_legal(ranked)  # No habit comes before a sure win.


class Outlook:
    """The merits of the swaps that are worth a thought, to a player whose row is full."""

    def __init__(self, belief: Belief, row: Row) -> None:
        self.belief, self.trail = belief, belief.trail
        self.slots, self.row = ROWS[self.trail.seat], row
        self.others = [slot for slot in self.trail.at if slot.seat != self.trail.seat]
        self.threats = {rival: Threat(belief, rival) for rival in belief.rivals}
        self.cost, self.goals = quickest(row)
        self.wrong = sorted({place for goal in self.goals for place in misses(self.row, goal)})
        # For each rank, the best chance of finding one in a rival's row.
        self.findable = {
            rank: max((belief.odds(slot)[index] for slot in self.others), default=0.0)
            for index, rank in enumerate(WHEEL)
        }
        self.leads = {slot: self.lead(slot) for slot in self.others if not self.trail.at[slot].rank}

    def progress(self, row: Row) -> tuple[int, float]:
        """The swaps that a row has saved, and the chance of finding what it still lacks."""
        saved = self.cost - min(swaps_needed(row, (), goal) for goal in self.goals)
        if saved <= 0 or saved == self.cost:
            return saved, 0.0
        return saved, prod(self.findable[rank] for rank in WHEEL if rank not in row)

    def within_row(self) -> Iterator[tuple[Swap, Merits]]:
        for one, other in combinations(self.wrong, 2):
            row = list(self.row)
            row[one], row[other] = row[other], row[one]
            saved, ready = self.progress(row)
            if saved > 0:
                yield Swap(self.slots[one], self.slots[other]), Merits(gain=saved, ready=ready)

    def with_rivals(self) -> Iterator[tuple[Swap, Merits]]:
        for place in self.wrong:
            mine = self.slots[place]
            after = [self.progress([*self.row[:place], r, *self.row[place + 1 :]]) for r in WHEEL]
            useful = [rank for rank in PLACES if after[rank][0] > 0]
            for slot in self.others:
                odds, threat = self.belief.odds(slot), self.threats[slot.seat]
                needed = [threat.needs(slot.place, rank) for rank in PLACES]
                merits = self.effect(slot, mine)._replace(
                    gain=fsum(odds[rank] * after[rank][0] for rank in PLACES),
                    snatch=fsum(needed[rank] for rank in useful),
                    ready=fsum((odds[r] - needed[r]) * after[r][1] for r in useful),
                    tug=fsum(odds[rank] for rank in useful) * self.trail.at[slot].taken,
                )
                yield Swap.of(mine, slot), merits

    def between_rivals(self) -> Iterator[tuple[Swap, Merits]]:
        """Swaps of the two cards that each rival would miss most."""
        targets = [slot for rival in self.threats for slot in self.belief.likeliest(rival)[:2]]
        for one, other in combinations(targets, 2):
            # One swap puts right a pair in the same row, so that is a single setback.
            both = max if one.seat == other.seat else fsum
            effects = zip(self.effect(one, other), self.effect(other, one), strict=True)
            yield Swap.of(one, other), Merits._make(map(both, effects))

    def effect(self, slot: Slot, source: Slot) -> Merits:
        """What comes of replacing the card in a rival's slot with the one from another slot."""
        threat, place = self.threats[slot.seat], slot.place
        given = self.belief.odds(source)
        fits = threat.fit(place, given)
        news = slot.seat not in self.trail.at[source].seen_by
        return Merits(
            look=slot in self.leads,
            lead=self.leads.get(slot, 0),
            block=threat.winning(place) * (1 - fits),
            help=fits,
            gift=threat.gift(place, given),
            shows=news * fsum(map(mul, threat.lacks, given)),
        )

    def lead(self, slot: Slot) -> float:
        """How much a look at a slot would raise the best chances of finding the missing ranks."""
        threat, fitting = self.threats[slot.seat], self.belief.fitting(slot)
        return fsum(
            max(0, threat.pointer(slot.place, index) - found * fitting)
            for index, (rank, found) in enumerate(self.findable.items())
            if rank not in self.row
        )
