"""The tips of a first game: a rule on each of the five turns that come before any row is full.

One person against the computer is helped too, going only by the cards that they have seen.
Tips are worked out afresh from the scene, so a reload or an undo loses none.
"""

from itertools import product
from typing import NamedTuple

from numbertable.draw.scene import Learning
from numbertable.flow.screen import Kind
from numbertable.words import Phrase, sentences

from ..rules import ROTATIONS, ROWS, Card, Played, Rotation, Slot, Stage, Swap, Swapped, digits
from .pieces import player
from .taps import CyclicScene, is_laying

# The learner lacks a 1 and a 2, and their wheel begins at 428571. With this luck a rival declares
# wrongly, and another swaps one of their cards, before they can win.
_DEAL = "4S 5H 7H 7C 8H 8C / AC AD 2S 2D 4D 5C / AS 2C 4H 5S 5D 7D / AH 2H 4C 7S 8S 8D"
LEARN = Learning({"deal": _DEAL}, 849, kept="1")
GUIDED_SWAPS = 3  # After these, remembering is left to the player.


class Tip(NamedTuple):
    words: Phrase | None = None
    slots: tuple[Slot, ...] = ()  # Those that it points at.
    control: str = ""  # Or else `wheel` or `declare`.


def _home(scene: CyclicScene, card: Card) -> Slot:
    return Slot(scene.view.seat or 0, scene.grip.rotation.index(card.rank))


def _own(scene: CyclicScene) -> list[Played | Swapped]:
    """The viewer's plays and swaps, of which each turn has one."""
    moves = (event for event in scene.view.events if isinstance(event, Played | Swapped))
    return [move for move in moves if move.seat == (scene.seat if scene.flat else scene.view.seat)]


def _rule(scene: CyclicScene) -> Tip | None:
    """What this turn brings in. The first has the goal, in its title."""
    match len(_own(scene)):
        case 1:
            other = next(each for each in ROTATIONS if each != scene.grip.rotation)
            return Tip(Phrase("cyclic.tip.wheel", number=digits(other)), control="wheel")
        case 2:
            return Tip(Phrase("cyclic.tip.aid" if scene.aid else "cyclic.tip.remember"))
        case 3:
            free = scene.view.layout.options.swap_back
            return Tip(Phrase("cyclic.tip.swapping" if free else "cyclic.tip.no-swap-back"))
        case 4:
            return Tip(Phrase("cyclic.tip.declaring"))
    return None


def _help(scene: CyclicScene) -> Tip | None:
    """The most pressing thing to do now. Beside a turn's rule, only a word on the wheel fits."""
    view, goal = scene.view, scene.grip.rotation
    layout, known = view.layout, view.known()

    def wrong_for(aim: Rotation) -> list[Slot]:
        return [s for s in ROWS[layout.seat] if s in known and known[s].rank != aim[s.place]]

    wrong, nearest = wrong_for(goal), min(ROTATIONS, key=lambda aim: len(wrong_for(aim)))
    if layout.may_declare and not wrong_for(nearest):
        return Tip(Phrase("cyclic.tip.declare", number=digits(nearest)), control="declare")
    if layout.stage is Stage.MOVED:
        return Tip(Phrase("cyclic.tip.end"))
    # One card fits some start wherever it lies, so it counts only while it is the only one down.
    if len(wrong) - len(wrong_for(nearest)) > (len(_own(scene)) > 1):
        return Tip(Phrase("cyclic.tip.nearer", number=digits(nearest)), control="wheel")
    if _rule(scene) or scene.grip.card:
        return None
    if view.hand:
        fitting = scene.grip.slot or any(_home(scene, card) not in known for card in view.hand)
        return None if fitting else Tip(Phrase("cyclic.tip.gap"))
    if wrong and sum(isinstance(move, Swapped) for move in _own(scene)) < GUIDED_SWAPS:
        for slot, source in product(wrong, known):
            spare = source.seat != layout.seat or source in wrong
            fits = known[source].rank == goal[slot.place]
            if spare and fits and not layout.objection(Swap.of(slot, source)):
                return Tip(Phrase("cyclic.tip.swap", rank=goal[slot.place]), (slot, source))
        return Tip(Phrase("cyclic.tip.search", rank=goal[wrong[0].place]), (wrong[0],))
    return None


def _is_helped(scene: CyclicScene) -> bool:
    return scene.levels.count(None) == 1


def _misplaced(scene: CyclicScene) -> Phrase | None:
    """Of the viewer's last card, if it lies elsewhere than in its own slot, which is free."""
    match _own(scene)[-1:] if _is_helped(scene) else None:
        case [Played(_, slot, Card() as card)] if scene.view.known()[slot] == card:
            if _home(scene, card) not in scene.view.layout.filled:
                return Phrase("cyclic.tip.misplaced", rank=card.rank)
    return None


def _step(scene: CyclicScene) -> Tip:
    """What to do next. Between people it tells of no face-down card."""
    helped = _is_helped(scene)
    if tip := helped and _own(scene) and _help(scene):
        return tip
    # Between people, to obey an arrow would tell the table which card it is.
    if scene.lifted is not None or (scene.grip.card and not helped):
        return Tip(Phrase("cyclic.tip.any-slot"))
    if card := scene.grip.card:
        if (home := _home(scene, card)) in scene.view.layout.filled:
            return Tip(Phrase("cyclic.tip.spare"))
        return Tip(Phrase("cyclic.tip.under", rank=card.rank), (home,))
    if not (_own(scene) or scene.grip.slot):
        return Tip(Phrase("cyclic.how.unseen" if scene.blind else "cyclic.tip.card"))
    return Tip(_misplaced(scene))


def tip_for(scene: CyclicScene) -> Tip:
    """A turn's rule stays on show all through it, since a card may be up before it begins."""
    if not (scene.tips and scene.live) or is_laying(scene):
        return Tip()
    step, rule = _step(scene), _rule(scene)
    swaps = [move for move in _own(scene) if isinstance(move, Swapped)]
    if swaps[:1] == [scene.view.last_event]:  # It is the first.
        look = Phrase("cyclic.tip.look")
        return step._replace(words=sentences(look, step.words) if step.words else look)
    return rule._replace(slots=step.slots) if rule else step


def words(scene: CyclicScene, title: str, usual: str) -> tuple[str, str]:
    """A title and a line by the hand, in place of the usual ones."""
    say, last = scene.say, scene.view.last_event
    swapped = isinstance(last, Swapped) and say("cyclic.tip.swapped", player=player(last.seat))
    if scene.kind is Kind.LOOK and swapped:
        return swapped, say("cyclic.tip.look")
    if scene.kind is Kind.WAITING:
        return title, swapped or say.say(_misplaced(scene) or "")
    if not scene.live:
        return title, usual * (scene.kind is Kind.SUMMARY)
    if not _own(scene):
        mover = player(scene.view.layout.seat)
        title = say("cyclic.tip.goal", player=mover, number=digits(scene.grip.rotation))
    elif _rule(scene):
        title = say.say(_step(scene).words or title)
    return title, say.say(tip_for(scene).words or usual)
