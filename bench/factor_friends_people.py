"""Stand-ins for people at Factor Friends."""

from collections.abc import Callable

from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.computer import casual
from numbertable.games.factor_friends.rules import HAND_SIZE, NUMBERS, PASS, Hand, Move, Pick
from numbertable.games.factor_friends.view import MatchView
from playing import Player


def dice_for(view: MatchView, seed: int) -> Dice:
    return Dice(seed, view.seat, len(view.rounds), len(view.current.board.turns))


def person(hand: Callable[[Dice], Hand], first: Hand = ()) -> Player:
    """Picks such a hand, and then places any card that fits: one of `first`, while it can."""

    def move(view: MatchView, seed: int) -> Move:
        dice = dice_for(view, seed)
        if view.current.picking:
            return Pick(hand(dice))
        places = view.current.board.placements(view.hand)
        urgent = [place for place in places if place.number in first]
        return dice.pick(urgent or places) if places else PASS

    return move


def careful(view: MatchView, seed: int) -> Move:
    """Holds 1, 2 and six random numbers, and places them as easy does."""
    dice = dice_for(view, seed)
    if view.current.picking:
        return casual.pick([1, 2], dice, taste=0)
    return casual.easy(view, dice, view.hand)


PEOPLE = {
    "any-card": person(lambda dice: tuple(sorted(dice.shuffled(NUMBERS)[:HAND_SIZE]))),
    "suggested": person(lambda dice: good_hand(int(dice.roll() * 2**32))),
    "careful": careful,
}
