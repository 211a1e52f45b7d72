"""Playing moves out on the table: as they are made, on a catch-up, and once more when asked."""

from collections.abc import Sequence
from dataclasses import replace

from numbertable.draw.controls import button, icon, no_tool, tool
from numbertable.draw.nodes import Child, Node, does
from numbertable.draw.scene import Beat, Flight, Reply
from numbertable.flow.screen import Kind

from ..rules import SEATS, Declared, Ended, Event, Played, Slot, Swapped, faces_in
from . import story
from .taps import CyclicScene, Tapped

_ONE_ROUND = 3 * len(SEATS)  # More moves than one turn of everyone's can hold.
_SECONDS = {Played: 0.7, Swapped: 1.5, Declared: 1.7}  # As `style.css` times the cards.


def _at(slot: Slot) -> str:
    return f'[data-arg="slot {slot}"] .well'


def flights(event: Event) -> list[Flight]:
    match event:
        case Played(seat, slot):
            # Which card of the hand it was is secret, so it starts from the hand's middle.
            origins = f'.hand[data-holder="{seat}"]', f".row.suit-{seat} .who"
            return [Flight(f"{_at(slot)} .card", origins)]
        case Swapped(_, slots):
            ends = slots, slots[::-1]
            return [Flight(f"{_at(to)} .card", (_at(start),), "crossing") for to, start in ends]
    return []


def _beat(scene: CyclicScene, move: int) -> Beat:
    event = scene.view.events[move]
    assert not isinstance(event, Ended)
    return Beat(_SECONDS[type(event)], move, flights(event), scene.say.say(story.tell(event)))


def missed(scene: CyclicScene) -> list[int]:
    """The moves of a catch-up. None for a look at the swap that was just made."""
    if scene.kind is not Kind.LOOK or (since := scene.since) is None:
        return []
    view = scene.view
    *before, last = events = view.events[since:]
    just_made = scene.levels.count(None) == 1 or last.seat == scene.seat
    if isinstance(last, Swapped) and just_made and not any(map(view.was_shown, before)):
        return []
    # The first is the viewer's own last move, which they need no showing.
    news = (
        n
        for n, e in enumerate(events, since)
        if n > since or e.seat != scene.seat or view.was_shown(e)
    )
    return [n for n in news if not isinstance(view.events[n], Ended)]


def _run(scene: CyclicScene, after: int) -> list[int]:
    """The moves that follow, as far as a look, for which a catch-up always stops."""
    moves = [move for move in missed(scene) if move > after]
    looks = (n for n, move in enumerate(moves, 1) if scene.view.was_shown(scene.view.events[move]))
    return moves[: next(looks, None)]


def _stop(scene: CyclicScene) -> int:
    step = scene.grip.step
    return step if step is not None and step in missed(scene) else _run(scene, -1)[-1]


def on_show(scene: CyclicScene) -> int | None:
    """The old move that is being played out."""
    if scene.beat and scene.beat.again is not None:
        return scene.beat.again
    return _stop(scene) if missed(scene) else None


def _step(scene: CyclicScene, moves: list[int]) -> Tapped:
    *beats, last = (_beat(scene, move) for move in moves)
    return Reply(replace(scene.grip, step=moves[-1]), beats=[*beats, last._replace(again=None)])


def steps(scene: CyclicScene) -> tuple[Child, str]:
    """Its buttons and, while there is more to come, what it would cost to skip that."""
    moves, shown, stop = missed(scene), on_show(scene), _stop(scene)
    assert shown is not None
    before = [move for move in moves if move < shown][-1:]
    after = _run(scene, stop) if shown == stop else [stop]
    go_back = scene.tap("back", _step, before)
    back = button(icon("back"), go_back, off=not before, label=scene.say("cyclic.catch-up.back"))
    go_on = scene.tap("next", _step, after)
    onward = button(scene.say("cyclic.catch-up.next"), go_on, primary=True, off=scene.settling)
    coming = (scene.view.events[move] for move in moves if move > shown)
    unseen = sum(len(faces_in(event)) for event in coming if scene.view.was_shown(event))
    skip = scene.say("cyclic.catch-up.miss" if unseen else "cyclic.catch-up.skip", count=unseen)
    return (bool(moves[1:]) and back, bool(after) and onward), skip * bool(after)


def coming_up(scene: CyclicScene) -> Sequence[Beat]:
    """What is played out when a screen comes up."""
    view, last = scene.view, scene.view.last_event
    if missed(scene):
        first = _run(scene, -1)
        return _step(scene, first if first[-1] == _stop(scene) else [_stop(scene)]).beats
    if isinstance(last, Declared) and scene.kind is Kind.SUMMARY:
        return [Beat(_SECONDS[Declared])]
    if isinstance(last, Swapped) and scene.since is not None:
        return [Beat(0.9 if last.seat == view.seat else _SECONDS[Swapped])]
    if scene.live and not scene.flat and scene.levels.count(None) > 1:
        # With no look owed there is no catch-up, but the swaps still have to be followed.
        own = max((n for n, e in enumerate(view.events) if e.seat == view.seat), default=-1)
        if not any(map(view.was_shown, view.events[own + 1 :])):
            return _swaps(scene, own + 1)
    return []


def _swaps(scene: CyclicScene, since: int) -> list[Beat]:
    recent = enumerate(scene.view.events[since:], since)
    return [_beat(scene, move) for move, event in recent if isinstance(event, Swapped)]


def encore(scene: CyclicScene) -> Node:
    """The tool that shows the latest swaps again."""
    since = max(0, len(scene.view.events) - _ONE_ROUND)
    if not any(isinstance(event, Swapped) for event in scene.view.events[since:]):
        return no_tool()

    def show() -> None:
        scene.answer(Reply(scene.grip, beats=_swaps(scene, since)[-len(SEATS) :]))

    off = scene.kind is Kind.SUMMARY or scene.since is not None
    return tool("again", scene.say("cyclic.tool.again"), does("again", show), off=off, shortcut="s")
