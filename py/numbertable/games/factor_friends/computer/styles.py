"""The creatures' habits: which numbers each picks, and which cards it would play first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from numbertable.engine.dice import Dice

from ..rules import Hand, Number, friends_of
from ..view import MatchView
from .belief import other_seat

# Of the numbers that fit somewhere, those that a creature would play now. None leaves it free.
Manner = Callable[[MatchView, Hand], Iterable[Number]]


def _placed_last_round(view: MatchView) -> Hand:
    return view.rounds[-2].board.placed(other_seat(view)) if len(view.rounds) > 1 else ()


def _one_and_two_first(view: MatchView, fitting: Hand) -> Iterable[Number]:
    return [number for number in fitting if number <= 2][:1]


def _one_last(view: MatchView, fitting: Hand) -> Iterable[Number]:
    return set(fitting) - {1}


def _yours_first(view: MatchView, fitting: Hand) -> Iterable[Number]:
    return set(fitting) & set(_placed_last_round(view))


def _lonely_opening(view: MatchView, fitting: Hand) -> Hand:
    opening = len(view.current.board.turns) < 2
    return (min(fitting, key=lambda n: len(friends_of(n))),) if opening and fitting else ()


@dataclass(frozen=True, slots=True)
class Style:
    always: Hand = ()
    favourites: Hand = ()
    takes: int = 0  # How many of its favourites go into each hand.
    taste: int = 0  # How much it wants the other cards to be friends of these.
    ones: float = 0  # The chance that it makes sure of the 1. Filling the hand may add it too.
    slips: float = 0  # The chance, at easy, that it takes a turn as a beginner would.
    copies: bool = False  # It first takes what the other placed in the last round.
    manner: Manner = lambda view, fitting: ()

    def core(self, view: MatchView, dice: Dice) -> list[Number]:
        """The part of its hand that habit settles."""
        copied = _placed_last_round(view) if self.copies else ()
        liked = dice.shuffled(self.favourites)[: self.takes]
        one = [1] if self.ones and dice.roll() < self.ones else []
        return list(dict.fromkeys([*one, *self.always, *dice.shuffled(copied), *liked]))[:7]

    def playable(self, view: MatchView) -> Hand:
        """The cards that it will consider. If any card fits, one of these does."""
        fitting = sorted({place.number for place in view.current.board.placements(view.hand)})
        return tuple(sorted(self.manner(view, tuple(fitting)))) or view.hand


_BIG = (9, 10, 11, 12, 13, 14, 15, 16)
_EVEN = (2, 4, 6, 8, 10, 12, 14, 16)
# Tuned so that three unlike players all find the steps even: bench/factor_friends_ladder.py.
# `ones` matters most against a careful player, and `slips` against one who holds random numbers.
STYLES = {
    "frog": Style((), _BIG, 7),
    # In a first round it has nothing to copy, and only the 1 puts it above the frog.
    "parrot": Style((1,), _BIG, 7, copies=True),
    # Always holding the 1 would put it 30 points above the parrot, for a careful player.
    "rabbit": Style((2,), (3, 5, 7, 11, 13), 5, ones=0.2, slips=0.1, manner=_one_and_two_first),
    # A saved 1 is the last card that fits, which crushes a random hand. Slips make up for that.
    "hedgehog": Style((2,), _EVEN, 6, ones=0.55, slips=0.8, manner=_one_last),
    # Both figures put it about halfway between the hedgehog and the raccoon.
    "cat": Style((2,), (3, 6, 9, 12, 15), 5, ones=0.55, slips=0.4),
    # Nearly the best hand there is. With no slips, a random hand would find the fox easier.
    "raccoon": Style((1, 2), (4, 8, 12, 16), 4, taste=3, slips=0.4, manner=_yours_first),
    # Medium's search is the step. Making sure of the 2 as well would stretch it to about 20 points.
    "fox": Style((1,), (5, 10, 15), 3, manner=_lonely_opening),
}
