"""The hard player's move, with a reason that the viewer could check from what they have seen."""

from random import Random

from numbertable.engine.coaching import Hint
from numbertable.words import Phrase, seat_name

from ..computer.hard import Hard
from ..computer.nearness import BLANK, distance, gaps, nearest, quickest, row_of, swaps_needed
from ..computer.turn import Style, Turn
from ..rules import (
    PLACES,
    ROTATIONS,
    SEATS,
    SLOTS,
    Declare,
    Move,
    Play,
    Rotation,
    Slot,
    Swap,
    digits,
    sevenths,
)
from ..view import CyclicView


class _Adviser(Hard):
    disguises = False  # A card that fits is easier to explain.


def hint(view: CyclicView) -> Hint[Move]:
    turn = _Adviser(view, 0, Random(len(view.events)), Style())
    move, goal = turn.move(), nearest(turn.row)
    match move:
        case Play():
            phrase = _why_play(turn, move)
        case Swap():
            phrase = _why_swap(turn, move)
        case Declare():
            phrase = Phrase("cyclic.hint.declare", number=digits(goal), sevenths=sevenths(goal))
        case _:
            phrase = Phrase("cyclic.hint.end", number=digits(goal), count=distance(turn.row))
    return Hint(move, phrase)


def _why_play(turn: Turn, play: Play) -> Phrase:
    rank, place = play.card.rank, play.place
    held = [card.rank for card in turn.view.hand if card != play.card]
    row = [rank if p == place else turn.row[p] for p in PLACES]

    def spare(goal: Rotation) -> bool:
        return goal[place] not in held and (rank in held or row[goal.index(rank)] != BLANK)

    goals = [goal for goal in ROTATIONS if goal[place] == rank or spare(goal)]
    goal = min(goals, key=lambda goal: (swaps_needed(row, held, goal), goal[place] != rank))
    facts = {"rank": rank, "slot": place + 1, "number": digits(goal)}
    if goal[place] != rank:
        return Phrase("cyclic.hint.play-spare", need=goal[place], **facts)
    if distance(row) == 0:
        return Phrase("cyclic.hint.play-wins", **facts)
    return Phrase("cyclic.hint.play-fits", count=len(PLACES) - len(gaps(row, held, goal)), **facts)


def _why_swap(turn: Turn, swap: Swap) -> Phrase:
    """The best thing that can truly be said for a swap. Hard swaps only once its hand is played."""
    known, seat, row = turn.known, turn.seat, turn.row
    partner = {swap.first: swap.second, swap.second: swap.first}
    after = {partner.get(slot, slot): rank for slot, rank in known.items()}
    if distance(result := row_of(seat, after)) == 0:
        return Phrase("cyclic.hint.swap-wins", number=digits(nearest(result)))

    fewest, goals = quickest(row)
    wants = [
        (own, source, goal)
        for goal in goals
        for own, source in partner.items()
        if own.seat == seat and row[own.place] != goal[own.place]
    ]
    for own, source, goal in wants:
        if known.get(source) == goal[own.place]:
            key = "cyclic.hint.swap-own" if source.seat == seat else "cyclic.hint.swap-fetch"
            return Phrase(key, **_want(own, source, goal))
    for own, source, goal in wants:
        if source not in known and [*known.values()].count(goal[own.place]) < len(SEATS):
            return Phrase("cyclic.hint.swap-try", **_want(own, source, goal))
    left, goals = quickest(result)
    all_laid = len(turn.layout.filled) == len(SLOTS)  # No swap can fetch a card from a hand.
    if all_laid and BLANK not in result and left < fewest:
        return Phrase("cyclic.hint.swap-shortens", count=left, number=digits(goals[0]))

    for slot in partner:
        theirs = row_of(slot.seat, known)
        if slot.seat != seat and distance(row_of(slot.seat, after)) > distance(theirs) <= 3:
            fitting = len(PLACES) - distance(theirs)
            name, number = seat_name(turn.view.game, slot.seat), digits(nearest(theirs))
            return Phrase("cyclic.hint.swap-block", player=name, count=fitting, number=number)
    if new := tuple(slot.named for slot in partner if slot not in known):
        return Phrase("cyclic.hint.swap-look", count=len(new), slots=new)
    return Phrase("cyclic.hint.swap", slots=(swap.first.named, swap.second.named))


def _want(own: Slot, source: Slot, goal: Rotation) -> dict[str, object]:
    rank, slot = goal[own.place], own.place + 1
    return {"rank": rank, "slot": slot, "source": source.named, "number": digits(goal)}
