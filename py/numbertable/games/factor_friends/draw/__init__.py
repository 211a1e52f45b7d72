"""The table top of Factor Friends."""

from collections.abc import Collection
from dataclasses import replace
from random import getrandbits

from numbertable.draw.felt import HandCard, goal_line, hand
from numbertable.draw.nodes import Node, h, marks
from numbertable.draw.scene import Flight, Incident, Parts, Reply, Sound, Story, Surface
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind

from ..automatic_moves import good_hand
from ..rules import CELL_NAMES, HAND_SIZE, NUMBERS, Move, Pick, Place
from ..view import MatchView, RoundView
from . import prompts, scores, story, taps, tips
from .grid import card, grid, in_focus, legend, pairs_made, picker
from .taps import Grip, MatchScene, Tapped


def _latest_played(view: MatchView) -> RoundView:
    """The round that the latest move belongs to."""
    return view.rounds[-2] if view.between_rounds else view.current


def _goal(scene: MatchScene, round_: RoundView, instead: str) -> Node:
    say, view = scene.say, scene.view
    number, rounds = len(view.rounds) - (round_ is not view.current), view.options.rounds
    in_title = scene.tips and not (view.rounds[1:] or round_.board.turns[1:])
    return goal_line(
        instead or say("factor-friends.table.goal") * (not in_title),
        rounds > 1 and say("factor-friends.table.round", round=number, rounds=rounds),
        view.options.diagonal and say("factor-friends.table.corners"),
        view.options.hidden_discards and say("factor-friends.table.hidden-discards"),
        view.options.work_it_out and say("factor-friends.option.work-it-out"),
    )


def _hand(scene: MatchScene, round_: RoundView, seat: Seat) -> Node | None:
    """None where this view may not know it."""
    if (held := round_.hand(seat)) is None:
        return None
    fitting = taps.may_fit(scene, round_.board, held)
    advised = scene.advised.number if isinstance(scene.advised, Place) else None
    better = scene.advised.hand if isinstance(scene.advised, Pick) else held
    cards = (
        HandCard(
            str(n),
            card(n, seat),
            scene.tap(f"card {n}", taps.take, n),
            held=n == scene.grip.held,
            advised=n == advised,
            label=str(n) if n in fitting else scene.say("factor-friends.table.stuck", number=n),
            style=marks(stuck=n not in fitting, blamed=n not in better and in_focus(scene, seat)),
        )
        for n in held
    )
    return hand(scene, seat, cards)


def _draft(scene: MatchScene, seat: Seat) -> Node:
    picked = (h("span.held", card(n, seat), key=n) for n in sorted(scene.grip.draft))
    gaps = (h("span.held.gap") for _ in range(HAND_SIZE - len(scene.grip.draft)))
    return h("div.hand", picked, gaps, key="draft")


def _focus(scene: MatchScene) -> str:
    if (round_ := scene.view.current).picking:
        return ".choice"
    fits = taps.may_fit(scene, round_.board, scene.view.hand)
    return ".hand.live button" if fits else '[data-arg="pass"]'


class MatchSurface(Surface[MatchView, Move, Grip]):
    empty = Grip()
    learn = tips.LEARN
    example = "6@b2"
    shortcuts = ("factor-friends.keys.pass",)

    def draw(self, scene: MatchScene) -> Parts:
        view, near, grip = scene.view, scene.near or 0, scene.grip
        if grip.held not in (None, *(grip.draft if view.current.picking else view.hand)):
            scene = replace(scene, grip=self.let_go(grip))  # It was knocked out of their hand.
        looking_back = scene.kind in (Kind.SUMMARY, Kind.REPLAY)
        round_ = _latest_played(view) if looking_back else view.current
        far_hand = None
        tray: Node | None
        choosing = scene.live and round_.picking
        if choosing and scene.tips and not (view.rounds[1:] or grip.choosing):
            choosing, (title, detail, actions) = False, prompts.offer(scene)
            middle, tray = grid(replace(scene, kind=Kind.LOOK), round_), _draft(scene, near)
        elif choosing:
            title, detail, actions = prompts.picking(scene)
            middle, tray = picker(scene, near), _draft(scene, near)
        else:
            title, detail, actions = (
                prompts.turn(scene) if scene.live else prompts.news(scene, round_)
            )
            title, detail = tips.words(scene, title, detail) if scene.tips else (title, detail)
            middle = grid(scene, round_)
            if round_.board.over:
                tray = scores.scoreboard(scene)
            else:
                tray, far_hand = _hand(scene, round_, near), _hand(scene, round_, 1 - near)
        moving = view.to_move if scene.live and far_hand else None
        board = (
            _goal(scene, round_, legend(scene, 1 - near) if choosing else ""),
            far_hand and h("div.far-hand" + marks(moving=moving == 1 - near), far_hand, key="far"),
            scores.plate(scene, round_, 1 - near, "far"),
            h("div.space" + marks(picking=choosing), middle, key="space"),
            view.options.work_it_out and round_.board.over and pairs_made(scene.say, round_.board),
            not choosing and scores.plate(scene, round_, near, "near"),
        )
        across = scene.tips and far_hand and view.to_move == 1 - near and not scene.levels[1 - near]
        style = marks(facing=far_hand, moving=moving == near, across=across)
        sheet, focus = scores.score_sheet(scene), _focus(scene) if scene.live else ""
        return Parts(title, detail, board, tray, actions, style, sheet, focus=focus)

    def story(
        self, view: MatchView, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
    ) -> Story:
        return story.story(view, latest, unasked)

    def incidents(self, view: MatchView) -> list[Incident]:
        return list(story.incidents(view))

    def settle(self, scene: MatchScene) -> Tapped:
        """A newcomer's first turn begins with a suggested hand."""
        view, grip = scene.view, scene.grip
        if scene.live and not view.current.picking:
            return Reply(Grip() if grip.draft else grip)  # A hand that was typed leaves a draft.
        if not (scene.live and scene.tips) or view.rounds[1:] or grip.choosing:
            return Reply(grip)
        if 0 < len(grip.draft) < HAND_SIZE:  # They were choosing, before a reload.
            return Reply(replace(grip, choosing=True))
        return Reply(Grip(draft=grip.draft or frozenset(good_hand(getrandbits(48)))))

    def let_go(self, grip: Grip, undone: Move | None = None) -> Grip:
        if isinstance(undone, Pick):
            return Grip(draft=frozenset(undone.hand), choosing=True)
        return Grip(draft=grip.draft, choosing=grip.choosing)

    def leads_to(self, grip: Grip, move: Move) -> bool:
        if isinstance(move, Pick):
            return grip.draft <= set(move.hand)
        return isinstance(move, Place) and grip.held == move.number

    def kept(self, grip: Grip) -> str:
        return " ".join(map(str, sorted(grip.draft)))

    def restored(self, kept: str) -> Grip:
        return Grip(draft=frozenset([n for n in NUMBERS if str(n) in kept.split()][:HAND_SIZE]))

    def motion(self, view: MatchView) -> tuple[Sound | None, list[Flight]]:
        board = _latest_played(view).board
        if not board.turns:
            return "tick", []
        turn = board.turns[-1]
        if not isinstance(turn, Place):
            return "flip" if board.over else "knock", []
        in_hand = f'.hand [data-card="{turn.number}"] .card'
        mover, other = (f".plate.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        # A card of that number in the tray is the mover's, or else its twin, to be knocked out.
        own, theirs = (f"{in_hand}.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        cell = f'[data-arg="cell {CELL_NAMES[turn.cell]}"]'
        return "tick", [
            Flight(f"{cell} > .card", (own, f"{mover} .player")),
            Flight(f"{cell} .twin .card", (theirs, f"{other} .player")),
        ]


SURFACE = MatchSurface()
