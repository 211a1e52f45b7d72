"""What the table says on each screen, and the buttons that go with it."""

from numbertable.draw.controls import button
from numbertable.draw.nodes import Child

from ..rules import CELL_NAMES, HAND_SIZE, PASS, Pick, Place, friends_of
from ..view import RoundView
from . import taps
from .grid import player
from .taps import Grip, MatchScene

Prompt = tuple[str, str, Child]  # A title, a detail and buttons.


def _latest(scene: MatchScene) -> str:
    return scene.say.say(scene.story[-1][1]) if scene.story else ""


def picking(scene: MatchScene) -> Prompt:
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


def offer(scene: MatchScene) -> Prompt:
    """A newcomer sees the grid and a suggested hand before any picker."""
    say, hand = scene.say, tuple(scene.grip.draft)
    own = button(say("factor-friends.tip.choose"), scene.tap("choose", taps.draft_hand, hand))
    take = button(say("factor-friends.tip.take"), scene.tap("done", taps.pick), primary=True)
    title = say("factor-friends.tip.cards", player=player(scene.seat or 0))
    return title, say("factor-friends.tip.offer"), (own, take)


def _confirming(scene: MatchScene, ends: bool) -> Prompt:
    say = scene.say
    keep, go_on = scene.reply("cancel", Grip()), scene.reply("pass anyway", Grip(), PASS)
    back = button(say("factor-friends.pass.no"), keep, primary=True, weighty=True, key="pass")
    sure = button(say("factor-friends.pass.yes"), go_on, weighty=True)
    risk = say("factor-friends.pass.ends" if ends else "factor-friends.pass.risk")
    if scene.view.options.work_it_out:
        risk = say("factor-friends.pass.would-end" if ends else "factor-friends.pass.may-end")
        return say("factor-friends.pass.sure"), risk, (back, sure)
    return say("factor-friends.pass.title"), risk, (back, sure)


def turn(scene: MatchScene) -> Prompt:
    say, board, held = scene.say, scene.view.current.board, scene.grip.held
    unaided, may_fit = scene.view.options.work_it_out, taps.may_fit(scene, board, scene.view.hand)
    last = board.turns[-1] if board.turns else None
    discards = scene.view.current.discards[board.to_move] or ()
    ends, wins = board.pass_ends, board.pass_wins
    lost = isinstance(last, Place) and last.number in discards
    if scene.grip.confirming:
        return _confirming(scene, ends)
    if not may_fit:
        detail = say("factor-friends.table.nothing-fits")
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
        detail = say("factor-friends.table.choose" if board.turns else "factor-friends.table.open")
    needless = bool(may_fit) and not wins
    asks = scene.reply("pass", Grip(confirming=needless), None if needless else PASS)
    passing = button(
        say("factor-friends.pass.button"),
        asks,
        primary=not needless,
        weighty=not needless,
        advised=scene.advised == PASS,
        key="pass",
        data_shortcut="p",
    )
    for_good = scene.reply("pass always", Grip(), PASS, standing=True)
    always = button(say("factor-friends.pass.always"), for_good, weighty=True)
    return "", detail, board.may_pass and (not (may_fit or ends) and always, passing)


def news(scene: MatchScene, round_: RoundView) -> Prompt:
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
