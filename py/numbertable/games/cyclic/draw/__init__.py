"""The table top of Cyclic."""

from numbertable.draw.controls import button, spoken
from numbertable.draw.hand import HandCard, hand
from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.surface import Encore, Flight, Parts, Sound, Story, Surface
from numbertable.flow.screen import Kind
from numbertable.words import Phrase

from ..rules import (
    DECLARE,
    END,
    SEATS,
    Declared,
    Event,
    Move,
    Play,
    Played,
    Slot,
    Stage,
    Swap,
    Swapped,
)
from ..view import CyclicView
from . import story, taps
from .pieces import card_name, face, player
from .rows import rows
from .sight import latest_move, missed
from .taps import CyclicScene, Grip

_ONE_ROUND = 3 * len(SEATS)  # More moves than one turn of everyone's can hold.


def _at(slot: Slot) -> str:
    return f'[data-arg="slot {slot}"] .well'


def _crossing(swap: Swapped) -> list[Flight]:
    ends = swap.slots, swap.slots[::-1]
    return [Flight(f"{_at(to)} .card", (_at(origin),), "crossing") for to, origin in ends]


class CyclicSurface(Surface[CyclicView, Move, Grip]):
    empty = Grip()
    example = "swap S3 H5"
    shortcuts = ("cyclic.keys.end", "cyclic.keys.swaps")

    def let_go(self, grip: Grip) -> Grip:
        return grip.holding()

    after_move = let_go

    def advise(self, grip: Grip, move: Move) -> Grip:
        if isinstance(move, Play):
            return grip.holding(move.card)
        return grip.holding(slot=move.first if isinstance(move, Swap) else None)

    def draw(self, scene: CyclicScene) -> Parts:
        say, view, live = scene.say, scene.view, scene.live
        if events := missed(scene):
            title = say("cyclic.catch-up.title", player=player(view.seat or 0))
            told = story.catch_up(say, events, aid=scene.aid)
            board = h("div.space", rows(scene, covered=True), told)
            return Parts(title, say("cyclic.catch-up.how"), board, self._hand(scene), None)
        last = view.last_event
        won = isinstance(last, Declared) and last.right
        tray = story.fraction(say, last.cards) if won and isinstance(last, Declared) else None
        title, detail = self._words(scene, last)
        board = h("div.space", rows(scene, covered=False))
        return Parts(title, detail, board, tray or self._hand(scene), live and self._actions(scene))

    def _words(self, scene: CyclicScene, last: Event | None) -> tuple[str, str]:
        say, view = scene.say, scene.view
        if scene.again is not None:
            return "", say.say(story.tell(view.events[scene.again]))
        match last:
            case Declared(seat, cards, True):
                suits = len({card.suit for card in cards})
                detail = say("cyclic.win.how", digits=story.reading(cards), count=suits)
                return say("screen.wins", player=player(seat)), detail
            case Declared(seat, cards) if scene.kind is Kind.SUMMARY:
                detail = say("cyclic.wrong.how", digits=story.reading(cards))
                return say("cyclic.wrong.title", player=player(seat)), detail
            case Swapped(seat) if scene.since is not None and scene.kind is not Kind.REPLAY:
                key = "cyclic.table.choose" if scene.kind is Kind.TURN else "cyclic.look.title"
                return say(key), say(
                    "cyclic.look.by", player=player(seat), cards=story.tell_look(last)
                )
        if scene.kind is Kind.TURN:
            return "", self._guidance(scene)
        move = last if scene.kind is Kind.REPLAY else latest_move(view)
        return "", say.say(story.tell(move)) if move else ""

    def _guidance(self, scene: CyclicScene) -> str:
        say, layout = scene.say, scene.view.layout
        if scene.grip.card:
            return say("cyclic.how.slot", card=card_name(scene.grip.card))
        if scene.grip.slot:
            return say("cyclic.how.second", slot=str(scene.grip.slot))
        if layout.stage is Stage.MOVED:
            return say("cyclic.how.choose")
        if scene.view.hand:
            return say("cyclic.how.either" if len(layout.filled) > 1 else "cyclic.how.play")
        return say("cyclic.how.full" if layout.may_declare else "cyclic.how.swap")

    def _actions(self, scene: CyclicScene) -> Child:
        say, layout = scene.say, scene.view.layout
        advised = scene.advised == DECLARE
        declare = button(
            say("cyclic.table.declare"), scene.tap("declare", taps.make, DECLARE), primary=advised
        )
        end = button(
            say("cyclic.table.end"),
            scene.tap("end", taps.make, END),
            primary=not advised,
            data_shortcut="e",
            aria_describedby="prompt",
        )
        return layout.may_declare and declare, layout.stage is Stage.MOVED and end

    def _hand(self, scene: CyclicScene) -> Node | None:
        cards = [
            HandCard(
                (face(card), spoken(scene.say.say(card_name(card)))),
                scene.tap(f"card {card}", taps.take, card),
                card == scene.grip.card,
            )
            for card in scene.view.hand
        ]
        return hand(scene, cards) if cards else None

    def story(self, view: CyclicView, latest: int, *, aid: bool = False) -> Story:
        first = max(0, len(view.events) - latest)
        numbered = enumerate(view.events[first:], first + 1)
        return [(number, story.tell(event, aid=aid)) for number, event in numbered]

    def motion(self, view: CyclicView) -> tuple[Sound | None, list[Flight]]:
        match view.events[-1]:
            case Played(seat, slot):
                # Which card of the hand it was is secret, so it starts from the hand's middle.
                origins = f'.hand[data-holder="{seat}"]', f".row.suit-{seat} .wheel"
                return "tick", [Flight(f"{_at(slot)} .card", origins)]
            case Swapped() as swap:
                return "cross", _crossing(swap)
            case Declared():
                return "flip", []
        return None, []

    def first_focus(self, view: CyclicView) -> str:
        if view.layout.stage is Stage.MOVED:
            return '[data-arg="end"]'
        return ".hand button" if view.hand else ".row.active .slot"

    def encore(self, view: CyclicView) -> Encore:
        first = max(0, len(view.events) - _ONE_ROUND)
        recent = enumerate(view.events[first:], first)
        swaps = [(move, _crossing(event)) for move, event in recent if isinstance(event, Swapped)]
        return Encore(Phrase("cyclic.tool.again"), "s", dict(swaps[-len(SEATS) :]))


SURFACE = CyclicSurface()
