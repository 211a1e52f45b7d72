"""What the unseen cards probably are, from counting and from where rivals put them.

Each rival is taken to build one rotation. Seeing one of their cards hints at which, and that
hints at their other cards. Rivals are weighed one at a time, and the odds are then scaled so that
the deck holds four of each rank.

Here a rank is its position on the wheel, so rotation `r` wants `(r + place) % 6` in a place. Sums
use `fsum`, because `sum` rounds floats differently from one Python to the next.
"""

from collections.abc import Sequence
from math import fsum, prod
from operator import mul
from typing import NamedTuple

from numbertable.engine.protocols import Seat

from ..rules import DECK, PLACES, ROWS, SEATS, WHEEL, Hand, Slot
from .tracking import Trail

Odds = list[float]  # One chance for each position on the wheel.


class Habit(NamedTuple):
    share: float  # Of players.
    fits: tuple[float, ...]  # The chance that their first, second... card played is in its place.


HABITS = (
    Habit(0.6, (0.995, 0.99, 0.98, 0.85, 0.36, 0.02)),  # Cards that fit first, then the spares.
    Habit(0.35, (0.72,) * 6),  # In any order.
    Habit(0.05, (1 / 6,) * 6),  # With no plan.
)
FAVOUR = (1.15, 1.0, 1.0, 1.0, 1.0, 1.0)  # People like 142857 itself.
STALE = 32  # Turns after which a card that has left a place no longer tells of a rival's plan.


class Clue(NamedTuple):
    """For each habit, how likely a rival's moves were if a card fits a place, and if not."""

    card: int
    place: int
    likelihoods: list[tuple[float, float]]


def _clues(trail: Trail, rival: Seat) -> list[Clue]:
    clues = []
    for card in trail.cards:
        choice = trail.choices[rival].get(card.number)
        if choice:
            slot, factor = ROWS[rival][choice.place], choice.factor
            if trail.turn - choice.turn > STALE and trail.at[slot] is not card:
                continue
        elif card.origin.seat == rival:
            slot, factor = card.origin, 1.0
        else:
            continue
        if slot == card.origin:
            fits = [habit.fits[card.played_after] for habit in HABITS]
            likelihoods = [(6 * fit * factor, 1.2 * (1 - fit)) for fit in fits]
        else:
            likelihoods = [(factor, 1.0)] * len(HABITS)
        clues.append(Clue(card.number, slot.place, likelihoods))
    return clues


def _normal(odds: Sequence[float]) -> Odds:
    total = fsum(odds)
    return [chance / total for chance in odds]


def _turned(odds: Odds, places: int) -> Odds:
    """From a card's odds by rank, its odds of fitting a place by rotation."""
    return odds[places:] + odds[:places]


class Belief:
    """One seat's odds on every card, and on each rival's plan."""

    def __init__(self, trail: Trail, hand: Hand) -> None:
        self.trail = trail
        self.rivals = [seat for seat in SEATS if seat != trail.seat]
        seen = [card.rank for card in trail.cards if card.rank] + [card.rank for card in hand]
        self._left = [len(SEATS) - seen.count(rank) for rank in WHEEL]
        self._in_hands = len(DECK) - len(trail.cards) - len(hand)
        self._scale = [float(left) for left in self._left]
        # What each rival's moves say of each unseen card.
        self._says: dict[int, dict[Seat, Odds]] = {c.number: {} for c in trail.cards if not c.rank}
        self._odds = [[float(card.rank == rank) for rank in WHEEL] for card in trail.cards]
        self._fits: dict[tuple[Slot, int], Odds] = {}
        self.plans: dict[Seat, Odds] = {}  # The chance that a rival builds each rotation.

        clues = {rival: _clues(trail, rival) for rival in self.rivals}
        for _ in range(2):
            for rival in self.rivals:
                self._weigh(rival, clues[rival])
            self._count()

    def odds(self, slot: Slot) -> Odds:
        """The chance that the card in a slot has each rank."""
        return self._odds[self.trail.at[slot].number]

    def fits(self, slot: Slot) -> Odds:
        """For each rotation: if its owner builds that, the chance that a slot's card fits."""
        if not (card := self.trail.at.get(slot)):
            return [0.0] * 6
        return self._fits.get((slot, card.number)) or _turned(self.odds(slot), slot.place)

    def fitting(self, slot: Slot) -> float:
        """The chance that a slot's card fits whatever its owner builds."""
        return fsum(map(mul, self.plans[slot.seat], self.fits(slot)))

    def likeliest(self, rival: Seat) -> list[Slot]:
        """A rival's slots, from the one whose card is likeliest to fit."""
        filled = [slot for slot in ROWS[rival] if slot in self.trail.at]
        return sorted(filled, key=lambda slot: -round(self.fitting(slot), 9))

    def _evidence(self, card: int, start: Odds, without: Seat | None = None) -> Odds:
        for rival, says in self._says[card].items():
            if rival != without:
                start = list(map(mul, start, says))
        return start

    def _weigh(self, rival: Seat, clues: list[Clue]) -> None:
        """Bayes' rule over one rival's habit and rotation, given all that the others say."""
        priors = []  # For each clue and rotation, the chance of a fit before this rival is heard.
        for card, place, _ in clues:
            odds = self._odds[card]
            if card in self._says:
                odds = _normal(self._evidence(card, self._scale, without=rival))
            priors.append(_turned(odds, place))

        terms, joint = [], []
        for index, habit in enumerate(HABITS):
            pairs = (clue.likelihoods[index] for clue in clues)
            rows = [
                [no + (yes - no) * chance for chance in prior]
                for (yes, no), prior in zip(pairs, priors, strict=True)
            ]
            terms.append(rows)
            joint.append([habit.share * prod(each) for each in zip(FAVOUR, *rows, strict=True)])
        plans = [fsum(each) for each in zip(*joint, strict=True)]
        self.plans[rival] = _normal(plans)

        for index, (card, place, likelihoods) in enumerate(clues):
            if card not in self._says:
                continue
            if_fit, if_not = [0.0] * 6, [0.0] * 6
            for (yes, no), rows, chances in zip(likelihoods, terms, joint, strict=True):
                for r, term in enumerate(rows[index]):
                    rest = chances[r] / term
                    if_fit[r] += rest * yes
                    if_not[r] += rest * no
            base = fsum(if_not)
            says = [base - if_not[r] + if_fit[r] for r in PLACES]
            self._says[card][rival] = _normal(_turned(says, -place))
            fits = [if_fit[r] * priors[index][r] / plans[r] for r in PLACES]
            self._fits[ROWS[rival][place], card] = fits

    def _count(self) -> None:
        """Scale the ranks until the unseen cards add up to what is left of the deck."""
        even = [1.0] * 6
        evidence = [self._evidence(card, even) for card in self._says] + [even] * self._in_hands
        if not evidence:
            return
        for _ in range(3):
            odds = [_normal(list(map(mul, self._scale, each))) for each in evidence]
            totals = [fsum(column) for column in zip(*odds, strict=True)]
            self._scale = [
                scale * left / total if left else 0.0
                for scale, left, total in zip(self._scale, self._left, totals, strict=True)
            ]
        for card, chances in zip(self._says, odds, strict=False):
            self._odds[card] = chances
