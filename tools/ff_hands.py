"""Work out which hands the hard Factor Friends player picks, and how often.

Every candidate is solved exactly against a *field* of hands drawn from the computer's own prior.
The best then play each other, and the mixture is the logit equilibrium of a game in which half the
opponents come from the field and half from the other side's mixture. `ff_book.py` runs this.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import exp, fsum

from ff_native import NativeSolver
from numbertable.factor_friends.belief import NO_CLUES, belief_after
from numbertable.factor_friends.board import Board, are_friends
from numbertable.factor_friends.dice import Dice
from numbertable.factor_friends.moves import HAND_SIZE, NUMBERS, Hand, Place, Turn
from numbertable.factor_friends.search import Search, worlds_of

FIELD = 400
SHORTLIST = 12
TEMPERATURE = 0.05  # A plan that wins this much less often is picked e times less often.


@dataclass
class Plan:
    """A hand, the starter's first card, and its result against each hand of the field."""

    hand: Hand
    opening: Turn | None
    results: list[bool]
    share: float = 0.0

    @property
    def rate(self) -> float:
        return sum(self.results) / len(self.results)


def candidates() -> list[Hand]:
    """Hands with 1 and 2 in which every other number has a friend besides 1."""
    return [
        hand
        for hand in combinations(NUMBERS, HAND_SIZE)
        if hand[1] == 2
        and all(any(are_friends(a, b) for b in hand[1:] if b != a) for a in hand[1:])
    ]


def shortlist(field: Sequence[Hand], wins: Callable[[Hand, Hand], bool]) -> list[Hand]:
    """Halve the candidates again and again, against ever more of the field."""
    score, tried = dict.fromkeys(candidates(), 0), 0
    while len(score) > SHORTLIST:
        batch = field[tried : tried + 8 + tried // 2]
        tried += len(batch)
        for hand in score:
            score[hand] += sum(wins(hand, other) for other in batch)
        best = sorted(score, key=lambda hand: -score[hand])[: max(SHORTLIST, len(score) // 2)]
        score = {hand: score[hand] for hand in best}
    return list(score)


def balance(starts: list[Plan], answers: list[Plan], starter_wins: list[list[bool]]) -> None:
    """Set every plan's share, by smooth fictitious play."""

    def lean(plans: list[Plan], against_mixture: list[float], step: float) -> None:
        values = [(p.rate + rate) / 2 for p, rate in zip(plans, against_mixture, strict=True)]
        weights = [exp(value / TEMPERATURE) for value in values]
        for plan, weight in zip(plans, weights, strict=True):
            plan.share += step * (weight / fsum(weights) - plan.share)

    for turn in range(1, 5001):
        rows = [
            fsum(p.share for p, won in zip(answers, row, strict=True) if won)
            for row in starter_wins
        ]
        columns = [
            fsum(p.share for p, won in zip(starts, column, strict=True) if not won)
            for column in zip(*starter_wins, strict=True)
        ]
        lean(starts, rows, 1 / turn)
        lean(answers, columns, 1 / turn)


def slopes(plan: Plan, field: Sequence[Hand]) -> list[float]:
    """How a plan's chance changes when the other holds each number: a ridge regression."""
    errors = [won - plan.rate for won in plan.results]
    fitted = [0.0] * len(NUMBERS)
    for _ in range(50):
        for number in NUMBERS:
            usual = sum(number in hand for hand in field) / len(field)
            column = [(number in hand) - usual for hand in field]
            pull = fsum(x * error for x, error in zip(column, errors, strict=True))
            step = (pull - 10 * fitted[number - 1]) / (fsum(x * x for x in column) + 10)
            fitted[number - 1] += step
            errors = [error - step * x for x, error in zip(column, errors, strict=True)]
    return fitted


def make_field() -> list[Hand]:
    prior, dice = belief_after([NO_CLUES]), Dice(0, "field")
    return [prior.draw(dice) for _ in range(FIELD)]


def plans(diagonal: bool, field: Sequence[Hand]) -> tuple[list[Plan], list[Plan]]:
    """The starter's plans and the second player's, each with its share of the mixture."""
    solver, empty = NativeSolver(diagonal), Board(0, diagonal)

    def opens(hand: Hand, opening: Turn | None, other: Hand) -> bool:
        assert isinstance(opening, Place)
        return not solver.mover_wins(empty.play(opening), other, hand)

    def answers_well(hand: Hand, other: Hand) -> bool:
        return not solver.mover_wins(empty, other, hand)

    starts = []
    for hand in shortlist(field, lambda hand, other: solver.mover_wins(empty, hand, other)):
        # The first card is played before anything is known, so it is part of the plan.
        search = Search(solver, empty, hand, worlds_of(empty, field[:100]))
        turns = search.candidates()
        for _ in range(2):
            turns.remove(opening := search.ranked(turns)[0][0].turn)
            starts.append(Plan(hand, opening, [opens(hand, opening, other) for other in field]))
    answers = [
        Plan(hand, None, [answers_well(hand, other) for other in field])
        for hand in shortlist(field, answers_well)
    ]
    balance(starts, answers, [[opens(s.hand, s.opening, a.hand) for a in answers] for s in starts])
    return starts, answers
