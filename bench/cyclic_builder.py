"""A simple player to measure Cyclic's computer against. It too sees only a view."""

from dataclasses import dataclass
from random import Random

from numbertable.games.cyclic.computer.nearness import BLANK, distance, gaps, row_of, swaps_needed
from numbertable.games.cyclic.rules import DECLARE, END, ROTATIONS, ROWS, Move, Play, Stage, Swap
from numbertable.games.cyclic.view import CyclicView


@dataclass(frozen=True, slots=True)
class Builder:
    """Forgets nothing, and builds the rotation that needs the fewest swaps.

    It takes a card that it knows will fit if there is one, and otherwise tries an unseen card.
    """

    fitting_first: bool = True  # Or else it plays its hand in any order.

    def __call__(self, view: CyclicView, seed: int) -> Move:
        chance = Random(f"{seed} {len(view.events)}")
        layout, known = view.layout, {slot: card.rank for slot, card in view.known().items()}
        slots, row = ROWS[layout.seat], row_of(layout.seat, known)
        if layout.may_declare and distance(row) == 0:
            return DECLARE
        if layout.stage is Stage.MOVED:
            return END
        held = [card.rank for card in view.hand]
        costs = [swaps_needed(row, held, rotation) for rotation in ROTATIONS]
        goals = [goal for goal, cost in zip(ROTATIONS, costs, strict=True) if cost == min(costs)]

        if held:
            goal = goals[int(chance.random() * len(goals))]
            spares, plays = list(view.hand), []
            empty = [place for place, rank in enumerate(row) if rank == BLANK]
            for place in empty:
                if card := next((card for card in spares if card.rank == goal[place]), None):
                    spares.remove(card)
                    plays.append(Play(card, place))
            if not (plays and self.fitting_first):
                plays += map(Play, spares, (place for place in empty if goal[place] not in held))
            return plays[int(chance.random() * len(plays))]

        scored = []
        for goal in goals:
            wrong = gaps(row, held, goal)
            for place in wrong:
                for source in sorted(layout.filled - {slots[place]}):
                    score = 0.0
                    if source not in known:
                        score = 1
                    elif known[source] == goal[place]:
                        after = list(row)
                        after[place] = goal[place]
                        if source.seat == layout.seat:
                            after[source.place] = row[place]
                        if swaps_needed(after, held, goal) < min(costs):
                            score = 2 + (source.seat == layout.seat)
                    scored.append((score + chance.random(), Swap.of(slots[place], source)))
        scored.sort(key=lambda each: -each[0])
        return next(swap for _, swap in scored if not layout.objection(swap))
