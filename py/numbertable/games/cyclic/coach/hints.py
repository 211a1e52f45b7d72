"""The hard player's move, with a reason that the viewer could check from what they have seen."""

from random import Random

from numbertable.engine.coaching import Hint
from numbertable.words import Phrase, seat_name

from ..computer import hard
from ..computer.nearness import BLANK, distance, gaps, nearest, row_of, swaps_needed
from ..rules import (
    DECK,
    PLACES,
    ROTATIONS,
    SLOTS,
    Declare,
    End,
    Move,
    Play,
    Rotation,
    Slot,
    Swap,
    digits,
    sevenths,
)
from ..view import CyclicView


def hint(view: CyclicView) -> Hint[Move]:
    move = hard.choose(view, Random(len(view.events)), disguise=False)
    row = row_of(view.layout.seat, view.known())
    goal = nearest(row)
    match move:
        case Declare():
            phrase = Phrase("cyclic.hint.declare", number=digits(goal), sevenths=sevenths(goal))
        case End():
            phrase = Phrase("cyclic.hint.end", number=digits(goal), count=distance(row))
        case Play():
            phrase = _why_play(view, row, move)
        case Swap():
            phrase = _why_swap(view, move)
    return Hint(move, phrase)


def _why_play(view: CyclicView, row: list[int], play: Play) -> Phrase:
    rank, place = play.card.rank, play.place
    held = [card.rank for card in view.hand if card != play.card]
    row = [rank if p == place else row[p] for p in PLACES]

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


def _why_swap(view: CyclicView, swap: Swap) -> Phrase:
    """The best thing that can truly be said for a swap."""
    known = view.known()
    seat, held = view.layout.seat, [card.rank for card in view.hand]
    crossings = (swap.first, swap.second), (swap.second, swap.first)
    after = {slot: card for slot, card in known.items() if slot not in (swap.first, swap.second)}
    after |= {to: known[source] for to, source in crossings if source in known}
    if distance(result := row_of(seat, after)) == 0:
        return Phrase("cyclic.hint.swap-wins", number=digits(nearest(result)))

    row = row_of(seat, known)
    fewest = min(swaps_needed(row, held, rotation) for rotation in ROTATIONS)
    wants = [
        (own, source, goal)
        for goal in ROTATIONS
        if swaps_needed(row, held, goal) == fewest
        for own, source in crossings
        if own.seat == seat and row[own.place] != goal[own.place]
    ]
    for own, source, goal in wants:
        if source in known and known[source].rank == goal[own.place]:
            key = "cyclic.hint.swap-own" if source.seat == seat else "cyclic.hint.swap-fetch"
            return Phrase(key, **_want(own, source, goal))
    unseen = [card.rank for card in DECK if card not in view.hand and card not in known.values()]
    for own, source, goal in wants:
        if source not in known and goal[own.place] in unseen:
            return Phrase("cyclic.hint.swap-try", **_want(own, source, goal))
    goal = min(ROTATIONS, key=lambda goal: swaps_needed(result, held, goal))
    all_laid = len(view.layout.filled) == len(SLOTS)  # No swap can fetch a card from a hand.
    if all_laid and BLANK not in result and (left := swaps_needed(result, held, goal)) < fewest:
        return Phrase("cyclic.hint.swap-shortens", count=left, number=digits(goal))

    for slot in swap.first, swap.second:
        theirs = row_of(slot.seat, known)
        if slot.seat != seat and distance(row_of(slot.seat, after)) > distance(theirs) <= 3:
            fitting = len(PLACES) - distance(theirs)
            name, number = seat_name(view.game, slot.seat), digits(nearest(theirs))
            return Phrase("cyclic.hint.swap-block", player=name, count=fitting, number=number)
    if new := tuple(slot.named for slot in (swap.first, swap.second) if slot not in known):
        return Phrase("cyclic.hint.swap-look", count=len(new), slots=new)
    return Phrase("cyclic.hint.swap", slots=(swap.first.named, swap.second.named))


def _want(own: Slot, source: Slot, goal: Rotation) -> dict[str, object]:
    rank, slot = goal[own.place], own.place + 1
    return {"rank": rank, "slot": slot, "source": source.named, "number": digits(goal)}
