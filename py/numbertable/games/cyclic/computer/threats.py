"""How near a rival is to a win, and what a swap in their row would do to them."""

from math import fsum, prod
from operator import mul

from numbertable.engine.protocols import Seat

from ..rules import PLACES, ROWS
from .belief import Belief, Odds

OVERLOOKED = 0.05  # How often a player leaves a winning row undeclared.


class Threat:
    """Chances about one rival's row. As in `belief`, a rank is its position on the wheel."""

    def __init__(self, belief: Belief, rival: Seat) -> None:
        trail = belief.trail
        self.plans = belief.plans[rival]
        # By place, then by rotation.
        self.fits = [belief.fits(slot) for slot in ROWS[rival]]
        # By rank: whether the rival lacks one, and whether they know where to get one.
        self.lacks = [
            fsum(self.plans[r] * (1 - self.fits[rank - r][r]) for r in PLACES) for rank in PLACES
        ]
        sources = [
            belief.odds(slot)
            for slot, card in trail.at.items()
            if slot.seat != rival and rival in card.seen_by
        ]
        self.knows = [1 - prod(1 - odds[rank] for odds in sources) for rank in PLACES]

        # By place, then by the rank that belongs there: whether it is the row's only miss.
        only = [[0.0] * 6 for _ in PLACES]
        complete = 0.0
        for r, plan in enumerate(self.plans):
            fits = [each[r] for each in self.fits]
            complete += plan * prod(fits)
            for place in PLACES:
                others = prod(fits[:place]) * prod(fits[place + 1 :])
                only[place][(r + place) % 6] = plan * (1 - fits[place]) * others
        standing = complete if rival in trail.disturbed else complete * OVERLOOKED
        total = 1 - complete + standing
        self._only = [[chance / total for chance in each] for each in only]
        self._standing = standing / total
        self._able = [fsum(map(mul, each, self.knows)) for each in self._only]

    def fit(self, place: int, odds: Odds) -> float:
        """The chance that a card would fit a place."""
        return fsum(self.plans[rank - place] * odds[rank] for rank in PLACES)

    def needs(self, place: int, rank: int) -> float:
        """The chance that the card in a place has a given rank, and fits there."""
        return self.plans[rank - place] * self.fits[place][rank - place]

    def gift(self, place: int, odds: Odds) -> float:
        """The chance that a card in a place would complete the row."""
        return fsum(map(mul, self._only[place], odds))

    def pointer(self, place: int, rank: int) -> float:
        """The chance that the card in a place fits, and so tells where its row has a rank."""
        return fsum(
            self.plans[r] * self.fits[place][r] * self.fits[rank - r][r]
            for r in PLACES
            if (r + place) % 6 != rank
        )

    def winning(self, place: int) -> float:
        """The chance that the rival can win next turn with cards they know, and needs this one."""
        return self._standing + fsum(self._able) - self._able[place]
