"""The table top of Cyclic."""

from collections.abc import Collection
from dataclasses import replace

from numbertable.draw.controls import button, no_tool, spoken, tool
from numbertable.draw.felt import HandCard, goal_line, hand, result
from numbertable.draw.nodes import Child, Node, does, h
from numbertable.draw.scene import Beat, Flight, Incident, Parts, Reply, Sound, Story, Surface
from numbertable.engine.text import whole_number
from numbertable.flow.screen import Kind
from numbertable.words import Phrase

from ..rules import DECLARE, END, SEATS, Declared, Ended, Move, Play, Played, Slot, Swap, Swapped
from ..view import CyclicView
from . import story, taps, tips
from .pieces import card_name, face, player
from .rows import latest_move, missed, rows, shown_again
from .taps import TURNS, CyclicScene, Grip

_ONE_ROUND = 3 * len(SEATS)  # More moves than one turn of everyone's can hold.
_AGAIN = 1.6  # Seconds for each swap that is shown again.


def _at(slot: Slot) -> str:
    return f'[data-arg="slot {slot}"] .well'


def _crossing(swap: Swapped) -> list[Flight]:
    ends = swap.slots, swap.slots[::-1]
    return [Flight(f"{_at(to)} .card", (_at(origin),), "crossing") for to, origin in ends]


def _turning_over(scene: CyclicScene) -> list[Beat]:
    """As `style.css` times the cards, and a moment more in which to read them."""
    match scene.view.last_event:
        case Declared() if scene.kind is Kind.SUMMARY:
            return [Beat(1.7)]
        case Swapped(seat) if scene.since is not None and not missed(scene):
            return [Beat(0.9 if seat == scene.view.seat else 1.5)]
    return []


def _encore(scene: CyclicScene) -> Node:
    """The tool that shows the latest swaps again."""
    say, events = scene.say, scene.view.events
    recent = enumerate(events[-_ONE_ROUND:], max(0, len(events) - _ONE_ROUND))
    if not (swaps := [(n, event) for n, event in recent if isinstance(event, Swapped)]):
        return no_tool()

    def show() -> None:
        beats = [Beat(_AGAIN, n, _crossing(swap), say.say(story.tell(swap))) for n, swap in swaps]
        scene.answer(Reply(scene.grip, beats=beats[-len(SEATS) :]))

    off = scene.kind is Kind.SUMMARY or scene.since is not None
    return tool("again", say("cyclic.tool.again"), does("again", show), off=off, shortcut="s")


class CyclicSurface(Surface[CyclicView, Move, Grip]):
    empty = Grip()
    learn = tips.LEARN
    example = "swap S3 H5"
    shortcuts = ("cyclic.keys.end", "cyclic.keys.swaps")

    def incidents(self, view: CyclicView) -> list[Incident]:
        claims = ((n, each) for n, each in enumerate(view.events, 1) if isinstance(each, Declared))
        return [Incident(n, "wrong", claim.seat) for n, claim in claims if not claim.right]

    def settle(self, scene: CyclicScene) -> Reply[Move, Grip]:
        """The wheel turns to the number that a hint builds, unless that is a rival's."""
        grip, facts = scene.grip, scene.said.data if scene.said and scene.live else {}
        if (number := str(facts.get("number"))) in TURNS and "player" not in facts:
            grip = replace(grip, turns=grip.turns + (TURNS[number] - grip.turns) % len(TURNS))
        return Reply(grip, beats=_turning_over(scene))

    def let_go(self, grip: Grip, undone: Move | None = None) -> Grip:
        return grip.holding()

    def leads_to(self, grip: Grip, move: Move) -> bool:
        match move:
            case Play(card) if grip.card:
                return grip.card == card
            case Swap(first, second) if grip.slot:
                return grip.slot in (first, second)
        return not (grip.card or grip.slot)

    def kept(self, grip: Grip) -> str:
        return str(grip.turns % len(TURNS) or "")

    def restored(self, kept: str) -> Grip:
        return Grip(turns=whole_number(kept) or 0)

    def draw(self, scene: CyclicScene) -> Parts:
        say, view, last = scene.say, scene.view, scene.view.last_event
        if events := missed(scene):
            title = say("cyclic.catch-up.title", player=player(view.seat or 0))
            detail = say("cyclic.catch-up.how" if scene.aid else "cyclic.catch-up.once")
            told = story.catch_up(say, events, aid=scene.aid)
            space = h("div.space", rows(scene, covered=True), told, key="space")
            return Parts(title, detail, space, None, None, ".catching-up", tools=_encore(scene))
        goal = goal_line(
            say("cyclic.table.goal") * bool(view.layout.filled or not scene.tips),
            not view.layout.options.swap_back and say("cyclic.table.no-swap-back"),
        )
        board = goal, h("div.space", rows(scene, covered=False), key="space")
        won = isinstance(last, Declared) and last.right and last.cards
        tray = result(scene, story.fraction(scene, won)) if won else self._hand(scene)
        actions = scene.live and self._actions(scene)
        words = self._words(scene)
        if scene.tips and not shown_again(scene):
            words = tips.words(scene, *words)
        cards = ".hand button" if view.hand else ".row.active .slot"
        focus = '[data-arg="end"]' if view.layout.may_end else cards
        return Parts(*words, board, tray, actions, tools=_encore(scene), focus=focus)

    def _words(self, scene: CyclicScene) -> tuple[str, str]:
        say, view = scene.say, scene.view
        if view.resigned is not None:
            return say("games.resigned", player=player(view.resigned)), say("cyclic.resign.nobody")
        if isinstance(swap := shown_again(scene), Swapped):
            return "", say.say(story.tell(swap))
        match last := view.last_event:
            case Declared(seat, cards, True):
                detail = say("cyclic.win.how", digits=story.reading(cards))
                return say("screen.wins", player=player(seat)), detail
            case Declared(seat, cards) if scene.kind is Kind.SUMMARY:
                detail = say("cyclic.wrong.how", digits=story.reading(cards))
                return say("cyclic.wrong.title", player=player(seat)), detail
            case Swapped(seat) if scene.since is not None and scene.kind is not Kind.REPLAY:
                key = "cyclic.table.choose" if scene.live else "cyclic.look.title"
                seen = story.tell_look(last)
                return say(key), say("cyclic.look.by", player=player(seat), cards=seen)
        if scene.live:
            return "", self._guidance(scene)
        move = latest_move(view)
        return "", say.say(story.tell(move)) if move else ""

    def _guidance(self, scene: CyclicScene) -> str:
        say, layout = scene.say, scene.view.layout
        if scene.grip.card:
            return say("cyclic.how.slot", card=card_name(scene.grip.card))
        if scene.grip.slot:
            return say("cyclic.how.second", slot=scene.grip.slot.named)
        if layout.may_end:
            return say("cyclic.how.choose")
        if scene.view.hand:
            return say("cyclic.how.either" if len(layout.filled) > 1 else "cyclic.how.play")
        return say("cyclic.how.full" if layout.may_declare else "cyclic.how.swap")

    def _actions(self, scene: CyclicScene) -> Child:
        say, layout = scene.say, scene.view.layout
        wins = tips.tip_for(scene).control == "declare"
        declare = button(
            say("cyclic.table.declare"),
            scene.reply("declare", scene.grip, DECLARE),
            weighty=True,
            primary=wins,
            off=scene.settling,
            advised=scene.advised == DECLARE,
        )
        end = button(
            say("cyclic.table.end"),
            scene.reply("end", scene.grip, END),
            primary=not wins,
            off=scene.settling,
            weighty=True,
            advised=scene.advised == END,
            data_shortcut="e",
            aria_describedby="prompt",
        )
        return layout.may_declare and declare, layout.may_end and end

    def _hand(self, scene: CyclicScene) -> Node | None:
        seat, advised = scene.view.seat, scene.advised
        cards = [
            HandCard(
                str(card),
                (face(card), spoken(scene.say.say(card_name(card)))),
                scene.tap(f"card {card}", taps.take, card),
                held=card == scene.grip.card,
                advised=isinstance(advised, Play) and advised.card == card,
            )
            for card in scene.view.hand
        ]
        return hand(scene, seat, cards) if cards and seat is not None else None

    def story(
        self, view: CyclicView, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
    ) -> Story:
        first = max(0, len(view.events) - 2 * latest)  # At most every other move is a turn's end.
        numbered = enumerate(view.events[first:], first + 1)
        told = [(n, story.tell(e, aid=aid)) for n, e in numbered if not isinstance(e, Ended)]
        if (seat := view.resigned) is not None:
            told.append((len(view.events) + 1, Phrase("story.resigned", player=player(seat))))
        return told[-latest:]

    def motion(self, view: CyclicView) -> tuple[Sound | None, list[Flight]]:
        match view.events[-1]:
            case Played(seat, slot):
                # Which card of the hand it was is secret, so it starts from the hand's middle.
                origins = f'.hand[data-holder="{seat}"]', f".row.suit-{seat} .who"
                return "tick", [Flight(f"{_at(slot)} .card", origins)]
            case Swapped() as swap:
                return "cross", _crossing(swap)
            case Declared():
                return "flip", []
        return None, []


SURFACE = CyclicSurface()
