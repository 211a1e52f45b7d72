"""Stand-ins who pick a hand from what was public in earlier rounds. They place any legal card."""

from collections import Counter
from collections.abc import Callable

from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.rules import HAND_SIZE, NUMBERS, Hand, Number, friends_of

PRIMES = (5, 7, 11, 13)
FAMILIES = (*(tuple(NUMBERS[step - 1 :: step]) for step in (3, 4, 5, 7)), PRIMES)


def favourite(seen: Counter[Number]) -> Hand:
    """The family whose numbers the other player was most often seen to place or discard."""
    return max(FAMILIES, key=lambda family: sum(seen[n] for n in family) / len(family))


def _hand(dice: Dice, holding: Hand = (), without: Hand = ()) -> Hand:
    """1 and 2, as in every suggested hand. It is filled with the numbers that have most friends."""
    hand = [1, 2, *holding]
    while len(hand) < HAND_SIZE:
        rest = dice.shuffled(n for n in NUMBERS if n not in hand and n not in without)
        hand.append(max(rest, key=lambda n: (len(friends_of(n, hand)), len(friends_of(n)))))
    return tuple(sorted(hand))


def take(family: Hand, dice: Dice) -> Hand:
    return _hand(dice, holding=family)


def avoid(family: Hand, dice: Dice) -> Hand:
    return _hand(dice, without=family)


LEARNERS: dict[str, Callable[[Hand, Dice], Hand]] = {
    "learner": lambda family, dice: (avoid if family == PRIMES else take)(family, dice),
    "taker": take,
    "avoider": avoid,
    # The control: it fills its hand in the same way, but has noticed nothing.
    "blind": lambda family, dice: _hand(dice),
}
