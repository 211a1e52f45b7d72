"""Stand-ins for people at Cyclic. They are models of memory, not fitted to real players."""

from dataclasses import dataclass
from random import Random

from numbertable.games.cyclic.rules import (
    DECLARE,
    END,
    ROTATIONS,
    ROWS,
    Declared,
    Move,
    Play,
    Played,
    Rank,
    Slot,
    Stage,
    Swap,
    Swapped,
)
from numbertable.games.cyclic.view import CyclicView


@dataclass(frozen=True, slots=True)
class Person:
    """Keeps to one rotation, and declares when it remembers nothing wrong.

    It lays the cards that fit first. Then it swaps a card that is wrong or forgotten for one that
    it remembers will fit, or else for a card in another row that it does not remember. It declares
    after its move, or before it if it remembers every card to be right.
    """

    keeps: int  # How many cards it remembers in other rows: the last that it saw.
    loses: float  # The chance of forgetting each card of its own row, in each of its turns.

    def remembered(self, view: CyclicView, seed: int) -> dict[Slot, Rank]:
        """Replayed from the start with the same luck, so what is lost stays lost."""
        me = view.layout.seat
        chance = Random(f"{seed} {me} forgets")
        known: dict[Slot, Rank] = {}  # The oldest look comes first.
        previous = None

        def begin_turn() -> None:
            for slot in ROWS[me]:
                if chance.random() < self.loses:
                    known.pop(slot, None)

        for event in view.events:
            if event.seat == me != previous:
                begin_turn()
            previous = event.seat
            match event:
                case Played(_, slot, card) if card:
                    known[slot] = card.rank
                case Swapped(slots=(one, other), cards=None):
                    moved = {one: other, other: one}
                    known = {moved.get(slot, slot): rank for slot, rank in known.items()}
                case Swapped(cards=cards) | Declared(cards=cards) if cards:
                    slots = event.slots if isinstance(event, Swapped) else ROWS[event.seat]
                    for slot, card in zip(slots, cards, strict=True):
                        known.pop(slot, None)
                        known[slot] = card.rank
            others = [slot for slot in known if slot.seat != me]
            for slot in others[: max(0, len(others) - self.keeps)]:
                del known[slot]
        if previous != me:
            begin_turn()
        return known

    def __call__(self, view: CyclicView, seed: int) -> Move:
        layout, slots = view.layout, ROWS[view.layout.seat]
        chance = Random(f"{seed} {len(view.events)} person")
        # A hand fits every rotation equally well.
        rotation = ROTATIONS[int(Random(f"{seed} {layout.seat} goal").random() * len(ROTATIONS))]
        goal = dict(zip(slots, rotation, strict=True))
        known = self.remembered(view, seed)
        unsure = [slot for slot in slots if known.get(slot) != goal[slot]]
        if layout.stage is Stage.MOVED:
            return END if known.keys() & unsure else DECLARE
        if layout.may_declare and not unsure:
            return DECLARE
        if view.hand:
            plays = [(c, slot) for c in view.hand for slot in slots if slot not in layout.filled]
            card, slot = max(plays, key=lambda p: (p[0].rank == goal[p[1]]) + chance.random())
            return Play(card, slot.place)

        def appeal(slot: Slot, source: Slot) -> float:
            if known.get(source) == goal[slot]:
                return 2 + (source in goal)
            return source not in known and source not in goal

        swaps = [
            (appeal(slot, source) + chance.random(), Swap.of(slot, source))
            for slot in unsure or slots
            for source in sorted(layout.filled - {slot})
        ]
        swaps.sort(key=lambda each: -each[0])
        return next(swap for _, swap in swaps if not layout.objection(swap))


PEOPLE = {"child": Person(0, 0.15), "newcomer": Person(2, 0.08), "regular": Person(4, 0.02)}
