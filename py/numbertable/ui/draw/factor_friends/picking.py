"""Picking 8 cards of 16, and seeing how they connect."""

import os
from collections.abc import Collection, Iterable

from numbertable.factor_friends.board import are_friends
from numbertable.factor_friends.moves import HAND_SIZE, NUMBERS, Hand, Number
from numbertable.game import Seat
from numbertable.ui.draw.controls import spoken
from numbertable.ui.draw.factor_friends.grid import card
from numbertable.ui.draw.nodes import Node, aria, h, marks
from numbertable.words import Catalogue


def friends_of(number: Number, among: Iterable[Number] = NUMBERS) -> Hand:
    return tuple(sorted(other for other in among if other != number and are_friends(number, other)))


def suggestion() -> Hand:
    """A hand of well-connected numbers. Chance has a say, or an opponent could foresee it."""
    luck = os.urandom(len(NUMBERS) + 1)
    ranked = sorted(NUMBERS, key=lambda n: (n > 2, -len(friends_of(n)) - luck[n] / 128))
    return tuple(sorted(ranked[:HAND_SIZE]))


def picker(say: Catalogue, seat: Seat, draft: Collection[Number], latest: Number | None) -> Node:
    """All 16 cards. Under each are the picked numbers that it may lie next to."""

    def choice(number: Number) -> Node:
        friends = friends_of(number, draft)
        friend = latest is not None and latest != number and are_friends(number, latest)
        caption = say("ff.pick.all") if number == 1 else "·".join(map(str, friends))
        label = say("ff.pick.friends", number=number, friends=friends) if friends else str(number)
        return h(
            "button.choice" + marks(friend=friend),
            card(number, seat),
            h("small", caption, aria_hidden="true"),
            spoken(label),
            type="button",
            aria_pressed=aria(number in draft),
            action="tap",
            arg=f"pick {number}",
            tabindex=0 if number == 1 else -1,
        )

    cells = h("div.cells", map(choice, NUMBERS), role="group", label=say("ff.pick.cards"))
    return h("div.grid.picker", cells, key="picker")
