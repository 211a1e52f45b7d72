"""Stand-ins for people at Factor Friends. They differ only in how they pick a hand."""

from collections import Counter
from collections.abc import Callable

from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.rules import (
    HAND_SIZE,
    NUMBERS,
    PASS,
    Hand,
    Move,
    Number,
    Pick,
    friends_of,
)
from numbertable.games.factor_friends.view import MatchView
from playing import Player

PRIMES = (5, 7, 11, 13)
FAMILIES = (*(tuple(NUMBERS[step - 1 :: step]) for step in (3, 4, 5, 7)), PRIMES)


def dice_for(view: MatchView, seed: int) -> Dice:
    return Dice(seed, view.seat, len(view.rounds), len(view.current.board.turns))


def person(hand: Callable[[Dice], Hand]) -> Player:
    """Picks such a hand, and then places any card that fits while it has one."""

    def move(view: MatchView, seed: int) -> Move:
        dice = dice_for(view, seed)
        if view.current.picking:
            return Pick(hand(dice))
        places = view.current.board.placements(view.hand)
        return dice.pick(places) if places else PASS

    return move


PEOPLE = {
    "any-card": person(lambda dice: tuple(sorted(dice.shuffled(NUMBERS)[:HAND_SIZE]))),
    "suggested": person(lambda dice: good_hand(int(dice.roll() * 2**32))),
}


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


# Each picks a hand in answer to the other player's favourite family.
LEARNERS: dict[str, Callable[[Hand, Dice], Hand]] = {
    "learner": lambda family, dice: (avoid if family == PRIMES else take)(family, dice),
    "taker": take,
    "avoider": avoid,
    # The control: it fills its hand in the same way, but has noticed nothing.
    "blind": lambda family, dice: _hand(dice),
}
