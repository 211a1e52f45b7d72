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
    copies: bool = False  # It first takes what the other placed in the last round.
    manner: Manner = lambda view, fitting: ()

    def core(self, view: MatchView, dice: Dice) -> list[Number]:
        """The part of its hand that habit settles."""
        copied = _placed_last_round(view) if self.copies else ()
        liked = dice.shuffled(self.favourites)[: self.takes]
        return list(dict.fromkeys([*self.always, *dice.shuffled(copied), *liked]))[:7]

    def playable(self, view: MatchView) -> Hand:
        """The cards that it will consider. If any card fits, one of these does."""
        fitting = sorted({place.number for place in view.current.board.placements(view.hand)})
        return tuple(sorted(self.manner(view, tuple(fitting)))) or view.hand


_BIG = (9, 10, 11, 12, 13, 14, 15, 16)
# Tuned with the ladder, so that a player with a suggested hand finds the rungs evenly spaced.
# bench/factor_friends_ladder.py measures that.
STYLES = {
    "frog": Style((), _BIG, 7),
    "parrot": Style((), _BIG, 7, copies=True),
    "rabbit": Style((1, 2), (3, 5, 7, 11, 13), 5, manner=_one_and_two_first),
    "hedgehog": Style((1,), (2, 4, 6, 8, 10, 12, 14, 16), 6, manner=_one_last),
    "cat": Style((1, 2), (3, 6, 9, 12, 15), 5),
    "raccoon": Style((1, 2), (4, 8, 12, 16), 4, taste=3, manner=_yours_first),
    "fox": Style((1,), (5, 10, 15), 3, manner=_lonely_opening),
}
