"""The table top of Cyclic."""

from collections.abc import Collection
from dataclasses import replace

from numbertable.draw.controls import button, spoken
from numbertable.draw.felt import HandCard, goal_line, hand, result
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.scene import Flight, Incident, Parts, Reply, Sound, Story, Surface
from numbertable.engine.text import whole_number
from numbertable.flow.screen import Kind
from numbertable.words import Phrase

from ..rules import DECLARE, END, ROWS, Declared, Ended, Move, Play, Played, Swap, Swapped
from ..view import CyclicView
from . import catching_up, pad, story, taps, tips, winning
from .pieces import card_name, face, player
from .rows import latest_move, rows, wheel
from .taps import TURNS, CyclicScene, Grip

_SOUNDS: dict[type, Sound] = {Played: "tick", Swapped: "cross", Declared: "flip"}


class CyclicSurface(Surface[CyclicView, Move, Grip]):
    empty = Grip()
    learn = tips.LEARN
    lies_flat = True
    example = "swap S3 H5"
    shortcuts = ("cyclic.keys.end", "cyclic.keys.swaps")
    holding = staticmethod(pad.holding)

    def incidents(self, view: CyclicView) -> list[Incident]:
        claims = ((n, each) for n, each in enumerate(view.events, 1) if isinstance(each, Declared))
        return [Incident(n, "wrong", claim.seat) for n, claim in claims if not claim.right]

    def settle(self, scene: CyclicScene) -> Reply[Move, Grip]:
        """The wheel turns to the number that a hint builds, unless that is a rival's."""
        grip, facts = scene.grip, scene.said.data if scene.said and scene.live else {}
        if (number := str(facts.get("number"))) in TURNS and "player" not in facts:
            grip = replace(grip, turns=grip.turns + (TURNS[number] - grip.turns) % len(TURNS))
        if grip.plan is not None and not (
            scene.live and {*grip.plan} <= {*scene.view.legal_moves()}
        ):
            grip = replace(grip, plan=None)  # A move was typed, or taken back.
        return Reply(grip, beats=catching_up.coming_up(scene))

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
        ended = scene.kind is Kind.OVER
        goal = goal_line(
            say("cyclic.table.goal") * bool(view.layout.filled or not scene.tips) * (not ended),
            not view.layout.options.swap_back and say("cyclic.table.no-swap-back"),
        )
        words, actions = self._words(scene), scene.live and self._actions(scene)
        if scene.tips and catching_up.on_show(scene) is None and not taps.is_laying(scene):
            words = tips.words(scene, *words)
        tools, places = catching_up.encore(scene), rows(scene)
        if scene.flat:
            middle = h("div.space", wheel(scene), key="space"), goal
            return Parts(*words, middle, None, actions, tools=tools, places=places)
        told, skips = None, ""
        if missed := catching_up.missed(scene):
            actions, skips = catching_up.steps(scene)
            lines = (h("li", story.tell_seen(scene, move)) for move in missed)
            told = h("ol.catch-up.unseen", lines, key="catch-up", label=say("cyclic.catch-up.list"))
        lone = scene.levels.count(None) == 1
        own = last and last.seat == view.seat and not missed
        style = marks(own=own, alone=scene.tips and not view.layout.filled and lone)
        won = isinstance(last, Declared) and last.right and last
        ring = winning.ring(scene, won) if won and ended else None
        aims = not won and scene.kind is not Kind.REPLAY
        lying = h("div.rows" + style, places, key="rows", inert=bool(ring))
        board = goal, h("div.space", lying, ring, key="space"), aims and wheel(scene), told
        tray = result(scene, winning.reasons(scene, won)) if won else self._hand(scene)
        cards = ".hand button" if view.hand else ".row.active .slot"
        focus = '[data-arg="end"]' if view.layout.may_end else cards
        return Parts(*words, board, tray, actions, tools=tools, focus=focus, skips=skips)

    def _words(self, scene: CyclicScene) -> tuple[str, str]:
        say, view = scene.say, scene.view
        if view.resigned is not None:
            return say("games.resigned", player=player(view.resigned)), say("cyclic.resign.nobody")
        if (old := catching_up.on_show(scene)) is not None:
            event = view.events[old]
            assert not isinstance(event, Ended)
            if not (missed := catching_up.missed(scene)):
                return "", say.say(story.tell(event))
            step = f"{missed.index(old) + 1}/{len(missed)}:" * bool(missed[1:])
            once = say("cyclic.catch-up.once") * (view.was_shown(event) and not scene.aid)
            detail = f"{step} {say.say(story.tell(event))} {once}".strip()
            return say("cyclic.catch-up.title", player=player(view.seat or 0)), detail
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
        if scene.lifted is not None:
            return say("cyclic.tip.any-slot")
        if scene.grip.card:
            return say("cyclic.how.slot", card=card_name(scene.grip.card))
        if scene.grip.plan is not None:
            return say(
                "cyclic.ahead.check"
                if len(scene.grip.plan) == len(scene.view.hand)
                else "cyclic.ahead.how"
            )
        if scene.grip.slot:
            return say("cyclic.how.second", slot=scene.grip.slot.named)
        if layout.may_end:
            return say("cyclic.how.choose")
        if taps.unlaid(scene):
            return say("cyclic.ahead.stopped")
        if not layout.filled.issuperset(ROWS[layout.seat]):
            first = "cyclic.how.unseen" if scene.blind else "cyclic.how.play"
            return say("cyclic.how.either" if len(layout.filled) > 1 else first)
        return say("cyclic.how.full" if layout.may_declare else "cyclic.how.swap")

    def _actions(self, scene: CyclicScene) -> Child:
        say, layout, grip = scene.say, scene.view.layout, scene.grip
        if (plan := grip.plan) is not None:
            drop = scene.reply("cancel", Grip(turns=grip.turns))
            lay = scene.tap("lay", taps.lay_ahead)
            cancel = button(say("cyclic.ahead.cancel"), drop, weighty=True)
            return cancel, button(say("cyclic.ahead.lay"), lay, primary=True, off=not plan)
        if scene.view.hand[1:]:
            return button(say("cyclic.ahead.begin"), scene.tap("ahead", taps.begin_laying))
        likeliest = DECLARE if tips.tip_for(scene).control == "declare" else END

        def choice(words: str, move: Move, **more: object) -> Node:
            more |= {"weighty": True, "off": scene.settling}
            make, advised = scene.reply(str(move), grip, move), scene.advised == move
            return button(say(words), make, primary=move == likeliest, advised=advised, **more)

        end = choice("cyclic.table.end", END, shortcut="e", aria_describedby="prompt")
        declare = choice("cyclic.table.declare", DECLARE)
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
            if all(card != play.card for play in scene.grip.plan or ())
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
        return _SOUNDS.get(type(view.events[-1])), catching_up.flights(view.events[-1])


SURFACE = CyclicSurface()
