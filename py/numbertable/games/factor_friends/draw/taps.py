"""What each tap comes to: picking a hand; then a card and a cell, or a pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import getrandbits

from numbertable.draw.scene import Reply, Scene
from numbertable.engine.dice import Dice
from numbertable.words import Phrase

from ..automatic_moves import good_hand
from ..rules import CELLS, HAND_SIZE, NUMBERS, Board, Cell, Hand, Move, Number, Pick, Place
from ..view import MatchView


@dataclass(frozen=True)
class Grip:
    """The card that is picked up, or the hand that is being picked."""

    held: Number | None = None  # While picking, the card that was picked last.
    draft: frozenset[Number] = frozenset()
    confirming: bool = False  # Whether a needless pass is being asked about.
    tried: Cell | None = None  # Where the held card was last offered.
    choosing: bool = False  # Whether the picker is in use. A newcomer is first offered a hand.


MatchScene = Scene[MatchView, Move, Grip]
Tapped = Reply[Move, Grip]


def toggle(scene: MatchScene, number: Number) -> Tapped:
    draft = scene.grip.draft ^ {number}
    if len(draft) > HAND_SIZE:
        return Reply(scene.grip, refusal=Phrase("factor-friends.pick.full"))
    return Reply(Grip(number if number in draft else None, draft, choosing=True))


def suggest(scene: MatchScene) -> Tapped:
    return draft_hand(scene, good_hand(getrandbits(48), unlike=tuple(scene.grip.draft)))


def draft_hand(scene: MatchScene, hand: Hand) -> Tapped:
    return Reply(Grip(draft=frozenset(hand), choosing=True))


def pick(scene: MatchScene) -> Tapped:
    return Reply(Grip(), Pick.of(scene.grip.draft))


def take(scene: MatchScene, number: Number) -> Tapped:
    """For a learner, a card that is tapped again stays up."""
    again = scene.grip.held == number and not scene.tips
    return Reply(Grip(None if again else number))


@lru_cache(maxsize=4)
def shut_for(board: Board, hand: Hand) -> frozenset[Cell]:
    """The empty cells on which no card of a hand fits."""
    open_ = {place.cell for place in board.placements(hand)}
    return frozenset(cell for cell in CELLS if not board.cells[cell] and cell not in open_)


@lru_cache(maxsize=2)
def open_to(board: Board) -> dict[Cell, list[str]]:
    """For each empty cell, the numbers that could still go there, whoever holds them."""
    numbers: dict[Cell, list[str]] = {cell: [] for cell in CELLS if not board.cells[cell]}
    for each in board.placements(board.left_of(NUMBERS)):
        numbers[each.cell].append(str(each.number))
    return numbers


def pairs(board: Board) -> Iterator[tuple[Cell, Number, Cell, Number]]:
    """Each two neighbours, the factor first."""
    for cell, small in enumerate(board.cells):
        for other, large in board.neighbours(cell) if small else ():
            if small and small.number < large.number:
                yield cell, small.number, other, large.number


def may_fit(scene: MatchScene, board: Board, hand: Hand) -> set[Number]:
    """The cards that the table does not rule out. It rules out none for those who work it out."""
    if scene.view.options.work_it_out:
        return set(hand)
    return {place.number for place in board.placements(hand)}


def is_unaided(scene: MatchScene) -> bool:
    """Whether the table keeps quiet about what fits."""
    return scene.view.options.work_it_out or scene.blind


def fanned(scene: MatchScene) -> list[Number]:
    """The viewer's cards at a flat table. A hidden discard stays, or it would be seen to go."""
    view, round_ = scene.view, scene.view.current
    assert scene.flat and view.seat is not None
    kept = (round_.discards[view.seat] or ()) if view.options.hidden_discards else ()
    order = Dice(scene.flat.luck, "fan", view.seat, len(view.rounds)).shuffled(NUMBERS)
    return [number for number in order if number in view.hand + kept]


def lifted_to(own: MatchScene, cell: Cell) -> Place:
    assert own.lifted is not None
    return Place(fanned(own)[own.lifted], cell)


def place(scene: MatchScene, cell: Cell) -> Tapped:
    if scene.lifted is not None:
        return Reply(Grip(), unseen=lambda own: lifted_to(own, cell))
    if held := scene.grip.held:
        return Reply(Grip(held, tried=cell), Place(held, cell))
    view = scene.view
    if cell in shut_for(view.current.board, view.hand) and not is_unaided(scene):
        return Reply(Grip(), refusal=Phrase("factor-friends.table.shut"))
    return Reply(Grip(), refusal=Phrase("factor-friends.table.card-first"))
