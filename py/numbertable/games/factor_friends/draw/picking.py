"""Picking 8 cards of 16, and seeing how they connect."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from numbertable.draw.controls import icon, spoken
from numbertable.draw.nodes import Node, aria, h, marks
from numbertable.engine.protocols import Seat

from ..notation import hands_in
from ..rules import NUMBERS, Number, Pick, friends_of
from . import taps
from .grid import card, player
from .taps import MatchScene

_hands_in = cache(hands_in)  # Each tap draws them all again.


def _seen(scene: MatchScene, rival: Seat) -> list[Sequence[Number]]:
    """The rival's hands in finished games, and what they have shown in each round of this one."""
    held = (hand for game in scene.earlier.get(rival, ()) for hand in _hands_in(*game))
    return [*held, *(past.shown(rival) for past in scene.view.rounds[:-1])]


def legend(scene: MatchScene, rival: Seat) -> str:
    rounds = len(_seen(scene, rival))
    words = scene.say("factor-friends.pick.legend", other=player(rival), count=rounds)
    return words * bool(rounds)


def picker(scene: MatchScene, seat: Seat) -> Node:
    """All 16 cards. Those that may lie next to the latest picked are lit."""
    say, draft, latest = scene.say, scene.grip.draft, scene.grip.held
    aided = not scene.view.options.work_it_out
    lit = friends_of(latest) if aided and latest and latest > 1 else ()  # 1 would light them all.
    advised = scene.advised.hand if isinstance(scene.advised, Pick) else ()

    hands = _seen(scene, 1 - seat)
    counts = Counter(number for hand in hands for number in hand)

    def choice(number: Number) -> Node:
        label, badge = str(number), None
        if count := counts[number]:
            label += " " + say("factor-friends.pick.seen", other=player(1 - seat), count=count)
            style = f"b.seen-with.owner-{1 - seat}" + marks(often=2 * count > len(hands))
            badge = h(style, icon("eye"), str(count), aria_hidden="true")
        return h(
            "button.choice"
            + marks(friend=number in lit, advised=number in advised and number not in draft),
            card(number, seat),
            badge,
            spoken(label),
            type="button",
            aria_pressed=aria(number in draft),
            control=scene.tap(f"pick {number}", taps.toggle, number),
            tabindex=0 if number == 1 else -1,
        )

    cells = h(
        "div.cells", map(choice, NUMBERS), role="group", label=say("factor-friends.pick.cards")
    )
    return h("div.grid.picker", cells, key="picker")
