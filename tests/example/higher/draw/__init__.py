"""The table top: the cards laid so far, and a hand. One tap is a move, so there is no grip."""

from collections.abc import Collection

from numbertable.draw.felt import HandCard, hand
from numbertable.draw.nodes import Node, h
from numbertable.draw.scene import Parts, Reply, Scene, Story, Surface
from numbertable.words import Phrase, seat_name

from ..rules import SEATS, Lay
from ..view import HigherView

HigherScene = Scene[HigherView, Lay, None]


def _lay(scene: HigherScene, card: int) -> Reply[Lay, None]:
    return Reply(None, Lay(card))


def _face(card: int) -> Node:
    return h("span.card.higher-card", str(card))


class HigherSurface(Surface[HigherView, Lay, None]):
    empty = None
    example = "lay 7"

    def draw(self, scene: HigherScene) -> Parts:
        view = scene.view
        cards = (HandCard(str(n), _face(n), scene.tap(f"card {n}", _lay, n)) for n in view.hand)
        laid = h("div.space", h("div.higher-laid", map(_face, view.tricks.laid)))
        # Empty, except in a replay with every card open.
        others = (view.tricks.left_of(view.dealt[seat]) for seat in SEATS if seat != view.seat)
        detail = " / ".join(" ".join(map(str, held)) for held in others if held)
        winner = None if view.winner is None else seat_name(view.game, view.winner)
        title = scene.say("screen.wins", player=winner) if winner else ""
        return Parts(
            title, detail, laid, hand(scene, view.seat or 0, cards) if view.hand else None, None
        )

    def story(
        self, view: HigherView, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
    ) -> Story:
        lines = [
            (count + 1, Phrase("higher.story.laid", player=seat_name(view.game, count % 2), card=n))
            for count, n in enumerate(view.tricks.laid)
        ]
        if view.resigned is not None:
            gave_up = Phrase("story.resigned", player=seat_name(view.game, view.resigned))
            lines.append((len(lines) + 1, gave_up))
        return lines[-latest:]


SURFACE = HigherSurface()
