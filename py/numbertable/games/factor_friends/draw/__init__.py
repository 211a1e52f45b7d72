"""The table top of Factor Friends: what each screen says and offers, and what lies on it."""

from dataclasses import replace
from random import getrandbits

from numbertable.draw.controls import button, spoken
from numbertable.draw.felt import HandCard, fan, goal_line, hand
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.scene import Flight, Parts, Reply, Sound, Surface
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind

from ..automatic_moves import good_hand
from ..rules import CELL_NAMES, HAND_SIZE, NUMBERS, PASS, SEATS, Move, Pick, Place, friends_of
from ..view import MatchView, RoundView
from . import scores, story, sums, taps, tips
from .grid import card, grid, in_focus, picker, player
from .taps import Grip, MatchScene, Tapped

Words = tuple[str, str, Child]  # A title, a detail and buttons.


def _latest(scene: MatchScene) -> str:
    return scene.say.say(scene.story[-1][1]) if scene.story else ""


def _picking(scene: MatchScene) -> Words:
    view, say = scene.view, scene.say
    held = None if view.options.work_it_out else scene.grip.held
    assert view.seat is not None
    if held and held > 1:
        detail = say("factor-friends.pick.friends", number=held, friends=friends_of(held))
    elif held:
        detail = say("factor-friends.pick.one")
    else:
        detail = say("factor-friends.pick.how", player=player(view.current.board.starter))
    if isinstance(scene.advised, Pick):
        take = scene.tap("suggest", taps.draft_hand, scene.advised.hand)
        suggest = button(say("factor-friends.pick.marked"), take)
    else:
        suggest = button(say("factor-friends.pick.suggest"), scene.tap("suggest", taps.suggest))
    last = view.rounds[-2].picked[view.seat] if view.rounds[1:] else None
    again = scene.tap("same", taps.draft_hand, last or ())
    same = bool(last) and button(say("factor-friends.pick.same"), again)
    missing = HAND_SIZE - len(scene.grip.draft)
    key = "factor-friends.pick.more" if missing else "factor-friends.pick.done"
    done = button(
        say(key, count=missing), scene.tap("done", taps.pick), primary=True, off=bool(missing)
    )
    return say("factor-friends.pick.title", player=player(view.seat)), detail, (suggest, same, done)


def _offer(scene: MatchScene) -> Words:
    """A newcomer sees the grid and a suggested hand before any picker."""
    say, hand = scene.say, tuple(scene.grip.draft)
    own = button(say("factor-friends.tip.choose"), scene.tap("choose", taps.draft_hand, hand))
    take = button(say("factor-friends.tip.take"), scene.tap("done", taps.pick), primary=True)
    title = say("factor-friends.tip.cards", player=player(scene.seat or 0))
    return title, say("factor-friends.tip.offer"), (own, take)


def _confirming(scene: MatchScene, ends: bool) -> Words:
    say = scene.say
    keep, go_on = scene.reply("cancel", Grip()), scene.reply("pass anyway", Grip(), PASS)
    back = button(say("factor-friends.pass.no"), keep, primary=True, weighty=True, key="pass")
    sure = button(say("factor-friends.pass.yes"), go_on, weighty=True)
    risk = say("factor-friends.pass.ends" if ends else "factor-friends.pass.risk")
    if taps.is_unaided(scene):
        risk = say("factor-friends.pass.would-end" if ends else "factor-friends.pass.may-end")
        return say("factor-friends.pass.sure"), risk, (back, sure)
    return say("factor-friends.pass.title"), risk, (back, sure)


def _turn(scene: MatchScene) -> Words:
    say, board, held = scene.say, scene.view.current.board, scene.grip.held
    unaided = scene.view.options.work_it_out
    may_fit = scene.blind or taps.may_fit(scene, board, scene.view.hand)
    last = board.turns[-1] if board.turns else None
    discards = scene.view.current.discards[board.to_move] or ()
    ends, wins = board.pass_ends, board.pass_wins
    lost = isinstance(last, Place) and last.number in discards
    if scene.grip.confirming:
        return _confirming(scene, ends)
    if not may_fit:
        detail = say("factor-friends.table.nothing-fits")
    elif scene.lifted is not None:
        detail = say("factor-friends.tip.any-cell")
    elif scene.blind and not board.turns[1:]:
        detail = say("factor-friends.tip.pad")
    elif held and unaided:
        detail = say("factor-friends.table.where", number=held)
    elif held:
        count = len(board.placements((held,)))
        key = "factor-friends.table.goes" if count else "factor-friends.table.stuck"
        detail = say(key, number=held, count=count)
    elif ends:
        then = "factor-friends.pass.would-win" if wins else "factor-friends.pass.would-lose"
        detail = f"{_latest(scene)} {say(then)}"
    elif isinstance(last, Place) and (lost or scene.since is not None):
        facts = {"number": last.number, "cell": CELL_NAMES[last.cell]}
        placed = say("factor-friends.story.placed", player=player(1 - board.to_move), **facts)
        then = "factor-friends.story.discarded.you" if lost else "factor-friends.table.choose"
        detail = " ".join((placed, say(then, number=last.number)))
    else:
        key = "factor-friends.table.choose" if board.turns else "factor-friends.table.open"
        detail = say("factor-friends.table.hold" if board.turns[2:] and not unaided else key)
    needless = bool(may_fit) and not wins
    asks = scene.reply("pass", Grip(confirming=needless), None if needless else PASS)
    passing = button(
        say("factor-friends.pass.button"),
        asks,
        primary=not needless,
        weighty=not needless,
        advised=scene.advised == PASS,
        key="pass",
        shortcut="p",
    )
    for_good = scene.reply("pass always", Grip(), PASS, standing=True)
    always = button(say("factor-friends.pass.always"), for_good, weighty=True)
    return "", detail, board.may_pass and (not (may_fit or ends) and always, passing)


def _news(scene: MatchScene, round_: RoundView) -> Words:
    """For every screen on which nobody is to tap a card."""
    say, view = scene.say, scene.view
    if view.winner is not None:  # The reason is on the result's card, where no page replaces it.
        return say("screen.wins", player=player(view.winner)), "", None
    if view.to_move is None:
        return say("factor-friends.match.drawn"), "", None
    if round_.board.over:
        winner, number = player(round_.board.leader), len(view.rounds) - 1
        return say("factor-friends.end.title", player=winner, round=number), "", None
    return "", _latest(scene), None


def _latest_played(view: MatchView) -> RoundView:
    """The round that the latest move belongs to."""
    return view.rounds[-2] if view.between_rounds else view.current


def _goal(scene: MatchScene, round_: RoundView) -> Node:
    say, view = scene.say, scene.view
    number, rounds = len(view.rounds) - (round_ is not view.current), view.options.rounds
    in_title = scene.tips and not (view.rounds[1:] or round_.board.turns[1:])
    return goal_line(
        say("factor-friends.table.goal") * (not in_title),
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
    return hand(scene, seat, list(cards))


def _draft(scene: MatchScene, seat: Seat) -> Node:
    picked = (
        h("span.held", card(n, seat), spoken(str(n)), key=n) for n in sorted(scene.grip.draft)
    )
    gaps = (h("span.held.gap") for _ in range(HAND_SIZE - len(scene.grip.draft)))
    return h("div.hand", picked, gaps, key="draft")


def _focus(scene: MatchScene) -> str:
    if (round_ := scene.view.current).picking:
        return ".choice"
    if sums.question(scene):
        return ".slate button"
    fits = scene.blind or taps.may_fit(scene, round_.board, scene.view.hand)
    return ".hand.live button" if fits else '[data-arg="pass"]'


class MatchSurface(Surface[MatchView, Move, Grip]):
    empty = Grip()
    learn = tips.LEARN
    lies_flat = True
    example = "6@b2"
    shortcuts = ("factor-friends.keys.pass",)
    story, incidents = staticmethod(story.story), staticmethod(story.incidents)

    def draw(self, scene: MatchScene) -> Parts:
        view, near, grip = scene.view, scene.near or 0, scene.grip
        if grip.held not in (None, *(grip.draft if view.current.picking else view.hand)):
            scene = replace(scene, grip=self.let_go(grip))  # It was knocked out of their hand.
        looking_back = scene.kind in (Kind.SUMMARY, Kind.OVER, Kind.REPLAY)
        round_ = _latest_played(view) if looking_back else view.current
        far_hand, asked = None, sums.question(scene)
        style = marks(asking=asked, counting=round_.board.over)
        sheet, focus = scores.score_sheet(scene), _focus(scene) if scene.live else ""
        ended = round_.board.over or view.to_move is None
        tray: Node | None
        choosing = scene.live and round_.picking
        if choosing and scene.tips and not (view.rounds[1:] or grip.choosing):
            choosing, (title, detail, actions) = False, _offer(scene)
            middle, tray = grid(replace(scene, kind=Kind.LOOK), round_), _draft(scene, near)
        elif choosing:
            title, detail, actions = _picking(scene)
            middle, tray = picker(scene, near), _draft(scene, near)
        else:
            top, laid = scene, round_
            if asked:  # Its card lies on the cell, and nothing else can be moved meanwhile.
                title, detail, actions = sums.slate(scene, asked)
                top = replace(scene, kind=Kind.LOOK)
                laid = replace(round_, board=round_.board.play(asked.place))
            else:
                title, detail, actions = _turn(scene) if scene.live else _news(scene, round_)
                title, detail = tips.words(scene, title, detail) if scene.tips else (title, detail)
            middle = grid(top, laid)
            if scene.flat:
                places = [scores.plate(scene, round_, seat, "near") for seat in SEATS]
                lying = _goal(scene, round_), h("div.space", middle, key="space")
                return Parts(title, detail, lying, None, actions, style, sheet, None, focus, places)
            if ended:
                tray = scores.scoreboard(scene)
            else:
                tray, far_hand = (
                    _hand(top, laid if seat == view.to_move else round_, seat)
                    for seat in (near, 1 - near)
                )
        board = (
            _goal(scene, round_),
            scores.plate(scene, round_, 1 - near, "far"),
            far_hand and h("div.far-hand", far_hand, key="far"),
            h("div.space" + marks(picking=choosing), middle, key="space"),
            scores.plate(scene, round_, near, "near"),
        )
        across = scene.tips and far_hand and view.to_move == 1 - near and not scene.levels[1 - near]
        style += marks(facing=far_hand, across=across, choosing=choosing)
        style += marks(seated=not ended, speaking=scene.remarks)
        return Parts(title, detail, board, tray, actions, style, sheet, focus=focus)

    def holding(self, scene: MatchScene, seat: Seat) -> Child:
        view, round_ = scene.view, scene.view.current
        if scene.kind is Kind.SUMMARY:
            report = sums.report(scene, len(view.rounds) - 1, seat)
            return h("div.outcome", scores.tie(scene, view.rounds[-2].board), report)
        if not scene.blind:
            return not round_.picking and _hand(scene, round_, seat)
        fitting = taps.may_fit(scene, round_.board, view.hand)

        def seen(number: int) -> tuple[str, Node]:
            style = marks(stuck=number not in fitting, gone=number not in view.hand)
            return f"card {number}", h("span.seen" + style, card(number, seat), spoken(str(number)))

        faces = list(map(seen, taps.fanned(scene))) if view.seat == seat else []
        return h(f"div.owner-{seat}", fan(scene, seat, scores.face_down(round_, seat), faces))

    def settle(self, scene: MatchScene) -> Tapped:
        """A newcomer's first turn begins with a suggested hand."""
        view, grip = scene.view, scene.grip
        if (note := sums.settled(scene)) != scene.note:
            return replace(self.settle(replace(scene, note=note)), note=note)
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
        other_hand = f'.fan[data-holder="{board.to_move}"]'
        cell = f'[data-arg="cell {CELL_NAMES[turn.cell]}"]'
        # A card that waited for its sum is on its cell already.
        held = f"{cell} > .card", '.fan [aria-pressed="true"]', own, f"{mover} .back:last-child"
        twin = theirs, other_hand, f"{other} .back:last-child"
        return "tick", [
            Flight(f"{cell} > .card", (*held, f"{mover} .name")),
            Flight(f"{cell} .twin .card", (*twin, f"{other} .name")),
        ]


SURFACE = MatchSurface()
