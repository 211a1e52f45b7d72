"""Choosing a move in Cyclic: a card and a slot, two slots, or a declaration."""

from collections.abc import Sequence

from numbertable.cyclic.cards import SEATS, Card, Slot, parse_card, parse_slot
from numbertable.cyclic.events import Declared, Ended, Event, Played, Swapped
from numbertable.cyclic.layout import Stage
from numbertable.cyclic.moves import DECLARE, END, Play, Swap
from numbertable.cyclic.view import CyclicView
from numbertable.flow.screen import Kind
from numbertable.game import Move, Seat
from numbertable.ui.draw.controls import button, spoken
from numbertable.ui.draw.cyclic import story
from numbertable.ui.draw.cyclic.pieces import card_name, face, player
from numbertable.ui.draw.cyclic.rows import Pointing, rows
from numbertable.ui.draw.cyclic.sight import CyclicScene, missed
from numbertable.ui.draw.hand import HandCard, hand
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.ui.draw.surface import Choice, Flight, Parts, Sound, Surface
from numbertable.words import Phrase

_ONE_ROUND = 3 * len(SEATS)  # More moves than one turn of everyone's can hold.


def _at(slot: Slot) -> str:
    return f'[data-arg="slot {slot}"] .well'


def _crossing(swap: Swapped) -> list[Flight]:
    ends = swap.slots, swap.slots[::-1]
    return [Flight(f"{_at(to)} .card", (_at(origin),), "crossing") for to, origin in ends]


def _latest_move(view: CyclicView) -> Event | None:
    return next((event for event in reversed(view.events) if not isinstance(event, Ended)), None)


class CyclicSurface(Surface[CyclicView]):
    example = "swap S3 H5"
    held: Card | Slot | None

    def __init__(self) -> None:
        super().__init__()
        # How a wheel is turned tells what its player is aiming at, so each viewer has their own.
        self._wheels: dict[Seat | None, list[int]] = {}
        # Who has turned one since the viewer last changed. For anyone else the wheels jump, or
        # they would be seen turning back from where the last viewer had them.
        self._turned_by: set[Seat | None] = set()

    def _wheels_of(self, view: CyclicView) -> list[int]:
        return self._wheels.setdefault(view.seat, [0] * len(SEATS))

    def advise(self, move: Move) -> None:
        self.clear()
        self.advised = move
        if isinstance(move, Play | Swap):
            self.held = move.card if isinstance(move, Play) else move.first

    def tap(self, scene: CyclicScene, target: list[str]) -> Choice | None:
        match target:
            case ["wheel", seat]:
                self._wheels_of(scene.view)[int(seat)] += 1
                self._turned_by = {scene.view.seat}
            case ["card", name]:
                self.held = None if str(self.held) == name else parse_card(name)
            case ["slot", name]:
                return self._tap_slot(scene.view, parse_slot(name))
            case ["declare"]:
                return Choice(DECLARE)
            case ["end"]:
                return Choice(END)
            case ["cancel"]:
                self.held = None
        return None

    def _tap_slot(self, view: CyclicView, slot: Slot) -> Choice | None:
        match self.held:
            case Card() as card if slot.seat == view.seat:
                return Choice(Play(card, slot.place))
            case Card():
                self.refusal, self.held = Phrase("cy.own-row"), None
            case Slot() as first if first != slot:
                return Choice(Swap.of(first, slot))
            case Slot():
                self.held = None
            case None if slot in view.layout.filled:
                self.held = slot
            case None:
                self.refusal = Phrase("cy.card-first", slot=str(slot))
        return None

    def draw(self, scene: CyclicScene) -> Parts:
        say, view, live = scene.say, scene.view, scene.kind is Kind.TURN
        self._turned_by &= {view.seat}
        pointing = Pointing(
            self.held if live else None,
            self._advised_slots(view) if live else (),
            self._marked(view),
            self._wheels_of(view),
            turning=bool(self._turned_by),
            face_down=self.again is not None,
        )
        if events := missed(scene):
            title = say("cy.catch-up", player=player(view.seat or 0))
            told = story.catch_up(say, events, aid=scene.aid)
            board = h("div.space", rows(scene, pointing, covered=True), told)
            return Parts(title, say("cy.catch-up.how"), board, self._hand(scene), None)
        last = view.events[-1] if view.events else None
        won = isinstance(last, Declared) and last.right
        tray = story.fraction(say, last.cards) if won and isinstance(last, Declared) else None
        title, detail = self._words(scene, last)
        board = h("div.space", rows(scene, pointing, covered=False))
        return Parts(title, detail, board, tray or self._hand(scene), live and self._actions(scene))

    def _advised_slots(self, view: CyclicView) -> tuple[Slot, ...]:
        match self.advised:
            case Play(_, place):
                return (Slot(view.layout.seat, place),)
            case Swap(first, second):
                return first, second
        return ()

    def _marked(self, view: CyclicView) -> tuple[Slot, ...]:
        match _latest_move(view) if self.again is None else view.events[self.again]:
            case Played(_, slot):
                return (slot,)
            case Swapped(_, slots):
                return slots
        return ()

    def _words(self, scene: CyclicScene, last: Event | None) -> tuple[str, str]:
        say, view = scene.say, scene.view
        if self.again is not None:
            return "", say.say(story.tell(view.events[self.again]))
        match last:
            case Declared(seat, cards, True):
                suits = len({card.suit for card in cards})
                detail = say("cy.win", digits=story.digits(cards), count=suits)
                return say("screen.wins", player=player(seat)), detail
            case Declared(seat, cards) if scene.kind is Kind.SUMMARY:
                detail = say("cy.wrong.how", digits=story.digits(cards))
                return say("cy.wrong", player=player(seat)), detail
            case Swapped(seat) if scene.since is not None and scene.kind is not Kind.REPLAY:
                key = "cy.choose" if scene.kind is Kind.TURN else "cy.look"
                return say(key), say("cy.look.by", player=player(seat), cards=story.tell_look(last))
        if scene.kind is Kind.TURN:
            return "", self._guidance(scene)
        move = last if scene.kind is Kind.REPLAY else _latest_move(view)
        return "", say.say(story.tell(move)) if move else ""

    def _guidance(self, scene: CyclicScene) -> str:
        say, layout = scene.say, scene.view.layout
        if isinstance(self.held, Card):
            return say("cy.how.slot", card=card_name(self.held))
        if isinstance(self.held, Slot):
            return say("cy.how.second", slot=str(self.held))
        if layout.stage is Stage.MOVED:
            return say("cy.how.choose")
        if scene.view.hand:
            return say("cy.how.either" if len(layout.filled) > 1 else "cy.how.play")
        return say("cy.how.full" if layout.may_declare else "cy.how.swap")

    def _actions(self, scene: CyclicScene) -> Child:
        say, layout = scene.say, scene.view.layout
        advised = self.advised == DECLARE
        declare = button(say("cy.declare"), "tap", "declare", primary=advised)
        end = button(
            say("cy.end"),
            "tap",
            "end",
            primary=not advised,
            data_shortcut="e",
            aria_describedby="prompt",
        )
        return layout.may_declare and declare, layout.stage is Stage.MOVED and end

    def _hand(self, scene: CyclicScene) -> Node | None:
        cards = [
            HandCard(str(card), (face(card), spoken(scene.say.say(card_name(card)))))
            for card in scene.view.hand
        ]
        return hand(scene, cards, self.held) if cards else None

    def story(
        self, view: CyclicView, latest: int, *, aid: bool = False
    ) -> Sequence[tuple[int, Phrase]]:
        first = max(0, len(view.events) - latest)
        numbered = enumerate(view.events[first:], first + 1)
        return [(number, story.tell(event, aid=aid)) for number, event in numbered]

    def motion(self, view: CyclicView) -> tuple[Sound | None, list[Flight]]:
        match view.events[-1]:
            case Played(seat, slot):
                # Which card of the hand it was is secret, so it starts from the hand's middle.
                origins = f'.hand[data-holder="{seat}"]', f".row.suit-{seat} .wheel"
                return "place", [Flight(f"{_at(slot)} .card", origins)]
            case Swapped() as swap:
                return "swap", _crossing(swap)
            case Declared():
                return "flip", []
        return None, []

    def first_focus(self, scene: CyclicScene) -> str:
        if scene.view.layout.stage is Stage.MOVED:
            return '[data-arg="end"]'
        return ".hand button" if scene.view.hand else ".row.active .slot"

    def encore(self, view: CyclicView) -> Sequence[int]:
        recent = range(max(0, len(view.events) - _ONE_ROUND), len(view.events))
        return [move for move in recent if isinstance(view.events[move], Swapped)][-len(SEATS) :]

    def show_again(self, view: CyclicView, move: int | None) -> list[Flight]:
        self.again = move
        swap = None if move is None else view.events[move]
        return _crossing(swap) if isinstance(swap, Swapped) else []
