"""What the other player is likely to hold, from one seat's view.

A belief is a mixture of kinds of player. Each kind has odds for every number, and picks a hand of
eight with a chance in proportion to the product of their odds. What is seen multiplies the odds,
and makes the kinds that expected it more likely.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import fsum

from numbertable.engine.dice import Dice
from numbertable.engine.protocols import Seat

from ..rules import HAND_SIZE, NUMBERS, PASS, Hand, Number
from ..view import MatchView, RoundView
from . import book

# How common each style is, and the percentage of its hands that hold each number from 1 to 16.
_STYLES = (
    (0.10, (50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50)),  # Careless.
    (0.35, (99.7, 99.7, 99.7, 99.7, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33)),  # Low first.
    (0.35, (97, 93, 75, 80, 42, 66, 22, 60, 27, 42, 12, 66, 12, 26, 30, 50)),  # Thoughtful.
    (0.20, (99.7, 99, 70, 96, 14, 85, 5, 85, 14, 25, 2, 92, 2, 10, 14, 80)),  # Expert.
)
_COPIERS = 0.15  # Beside those: players who have learnt the computer's own hands.
# How common each degree of habit is, and how many rounds' worth the style still counts for.
_HABITS = ((0.4, 1000.0), (0.35, 2.0), (0.25, 0.05))
_ROUNDS_RECALLED = 8
_FADE = 0.75  # What a round's evidence is worth one round later.
_NEEDLESS_PASS = 0.03  # The chance of passing when behind, while holding a card that fits.

# For each number from 1, how likely what was seen is if the hand lacks it, and if it holds it.
Clues = tuple[tuple[float, float], ...]
NO_CLUES: Clues = ((1.0, 1.0),) * len(NUMBERS)


def clues(round_: RoundView, seat: Seat) -> Clues:
    """What a round has shown of the hand that a seat picked."""
    if picked := round_.picked[seat]:  # The hands are open.
        return tuple((0.0, 1.0) if number in picked else (1.0, 0.0) for number in NUMBERS)
    board, held = round_.board, round_.shown(seat)
    lacked = () if round_.discards[seat] is None else board.placed(1 - seat)
    fitted: set[Number] = set()
    if PASS in board.turns:
        for step, turn in zip(board.replayed(), board.turns, strict=False):
            if turn == PASS and step.to_move == seat != step.leader:
                fitted.update(place.number for place in step.placements(step.left_of(NUMBERS)))

    def clue(number: Number) -> tuple[float, float]:
        if number in held:
            return 0.0, 1.0
        return 1.0, (0.0 if number in lacked else _NEEDLESS_PASS if number in fitted else 1.0)

    return tuple(map(clue, NUMBERS))


def possible(view: MatchView) -> Hand:
    """Every number that the other player may still hold."""
    return view.current.may_hold(other_seat(view))


def other_seat(view: MatchView) -> Seat:
    assert view.seat is not None
    return 1 - view.seat


_NONE_TAKEN = [1.0] + [0.0] * HAND_SIZE


def _extended(ways: list[float], out: float, in_: float) -> list[float]:
    """The weight of the ways to take 0 to 8 numbers, with one more number to choose from."""
    return [a * out + b * in_ for a, b in zip(ways, [0.0, *ways], strict=False)]


class _Kind:
    """Hands drawn by the product of their numbers' weights, out and in."""

    def __init__(self, weights: Clues) -> None:
        self.weights = weights
        # ways[n][k] is the weight of all the ways to take k more numbers above n.
        ways = [_NONE_TAKEN]
        for out, in_ in reversed(weights):
            ways.append(_extended(ways[-1], out, in_))
        self._ways = ways[::-1]
        self.total = ways[-1][HAND_SIZE]

    def given(self, seen: Clues) -> "_Kind":
        pairs = zip(self.weights, seen, strict=True)
        return _kind(tuple((a[0] * b[0], a[1] * b[1]) for a, b in pairs))

    @cached_property
    def chances(self) -> list[float]:
        # below[k] is the weight of all the ways to have taken k of the lower numbers.
        chances, below = [], _NONE_TAKEN
        for (out, in_), above in zip(self.weights, self._ways[1:], strict=True):
            rest = fsum(below[k] * above[HAND_SIZE - 1 - k] for k in range(HAND_SIZE))
            chances.append(in_ * rest / self.total)
            below = _extended(below, out, in_)
        return chances

    def draw(self, dice: Dice) -> Hand:
        hand, wanted, ways = [], HAND_SIZE, self._ways
        for number, (out, _) in enumerate(self.weights, 1):
            if dice.roll() * ways[number - 1][wanted] >= out * ways[number][wanted]:
                hand.append(number)
                if not (wanted := wanted - 1):
                    break
        return tuple(hand)


_kind = lru_cache(maxsize=512)(_Kind)  # Those of the earlier rounds come up again at every move.


@dataclass(frozen=True, slots=True)
class Belief:
    kinds: tuple[_Kind, ...]
    shares: tuple[float, ...]

    def draw(self, dice: Dice) -> Hand:
        """A hand as it was picked, before any card left it."""
        return dice.weighted(self.kinds, self.shares).draw(dice)

    def chances(self) -> list[float]:
        """For each number from 1, the chance that it was picked."""
        return [
            fsum(share * chance for share, chance in zip(self.shares, column, strict=True))
            for column in zip(*(kind.chances for kind in self.kinds), strict=True)
        ]


def believe(view: MatchView, *, afresh: bool = False) -> Belief:
    """`afresh` leaves out what this round has shown, as when the hands were picked."""
    *earlier, now = (clues(each, other_seat(view)) for each in view.rounds[-_ROUNDS_RECALLED - 1 :])
    return belief_after(
        (*earlier, NO_CLUES if afresh else now), book.favourites(view.options.diagonal)
    )


@lru_cache(maxsize=8)
def belief_after(rounds: tuple[Clues, ...] = (NO_CLUES,), known: tuple[Hand, ...] = ()) -> Belief:
    """The belief about the last of these rounds' hands. Some players copy `known` good ones."""
    copiers = [
        (_COPIERS / len(known), tuple(99 if number in hand else 1 for number in NUMBERS))
        for hand in known
    ]
    kinds, shares = [], []
    for style_share, percentages in (*_STYLES, *copiers):
        for habit_share, firmness in _HABITS if len(rounds) > 1 else _HABITS[:1]:
            share = style_share * habit_share
            tally = [(0.0, 0.0)] * len(NUMBERS)
            for seen in rounds:
                expected = _kind(
                    tuple(
                        (firmness * (1 - p / 100) + lacked, firmness * p / 100 + held)
                        for p, (lacked, held) in zip(percentages, tally, strict=True)
                    )
                )
                kind = expected.given(seen)
                share *= kind.total / expected.total
                tally = [
                    (lacked * _FADE + 1 - in_, held * _FADE + 1 - out)
                    for (lacked, held), (out, in_) in zip(tally, seen, strict=True)
                ]
            kinds.append(kind)
            shares.append(share)
    total = fsum(shares)
    return Belief(tuple(kinds), tuple(share / total for share in shares))
