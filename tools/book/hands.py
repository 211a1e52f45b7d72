"""Work out which hands the hard Factor Friends player picks, and how often.

Every candidate is solved exactly against a *field* of hands drawn from the computer's own prior.
The best then play each other, with challengers chosen to beat the favourites. The mixture is the
logit equilibrium of a game in which most opponents come from the field, and the rest from the other
side's mixture. `make.py` runs this.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, fsum
from typing import NamedTuple

from book.native import NativeSolver
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.computer.belief import belief_after
from numbertable.games.factor_friends.computer.search import OpenSearch, Search
from numbertable.games.factor_friends.rules import (
    NUMBERS,
    Board,
    Hand,
    Options,
    Turn,
    all_picks,
    friends_of,
)

FIELD = 400
SHORTLIST = 12
CHALLENGERS = 3


class Crowd(NamedTuple):
    experts: float  # The share of opponents who play the other side's mixture.
    temperature: float  # A plan that wins this much less often is picked e times less often.


SPARRING = Crowd(experts=0.5, temperature=0.05)
EXPECTED = Crowd(experts=0.25, temperature=0.03)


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
    hands = (pick.hand for pick in all_picks() if pick.hand[1] == 2)
    return [hand for hand in hands if all(friends_of(n, hand[1:]) for n in hand[1:])]


def shortlist(
    pool: list[Hand], field: Sequence[Hand], wins: Callable[[Hand, Hand], bool], size: int
) -> list[Hand]:
    """Halve the pool again and again, against ever more of the field."""
    score, tried = dict.fromkeys(pool, 0), 0
    while len(score) > size:
        batch = field[tried : tried + 8 + tried // 2]
        tried += len(batch)
        for hand in score:
            score[hand] += sum(wins(hand, other) for other in batch)
        best = sorted(score, key=lambda hand: -score[hand])[: max(size, len(score) // 2)]
        score = {hand: score[hand] for hand in best}
    return list(score)


def balance(
    starts: list[Plan], answers: list[Plan], starter_wins: list[list[bool]], crowd: Crowd
) -> None:
    """Set every plan's share, by smooth fictitious play."""
    experts, temperature = crowd

    def lean(plans: list[Plan], against_mixture: list[float], step: float) -> None:
        values = [
            (1 - experts) * p.rate + experts * rate
            for p, rate in zip(plans, against_mixture, strict=True)
        ]
        weights = [exp(value / temperature) for value in values]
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
    prior, dice = belief_after(), Dice(0, "field")
    return [prior.draw(dice) for _ in range(FIELD)]


class Contest:
    """The starter's plans and the second player's, on one kind of grid."""

    def __init__(self, options: Options, field: Sequence[Hand]) -> None:
        self.solver, self.field = NativeSolver(options), field
        self.empty = Board(starter=0, options=options)
        self.starts: list[Plan] = []
        self.answers: list[Plan] = []

    def starter_wins(self, hand: Hand, other: Hand, opening: Turn | None = None) -> bool:
        board = self.empty.play(opening) if opening else self.empty
        return OpenSearch(self.solver, board, (hand, other)).winner() == board.starter

    def second_wins(self, hand: Hand, other: Hand, opening: Turn | None = None) -> bool:
        return not self.starter_wins(other, hand, opening)

    def add_starts(self, hand: Hand, against: Sequence[Hand], openings: int) -> None:
        """The first card is played before anything is known, so it is part of the plan."""
        search = Search(self.solver, self.empty, hand, against)
        turns = search.candidates()
        for _ in range(openings):
            turns.remove(opening := search.ranked(turns)[0][0].turn)
            if (hand, opening) not in [(plan.hand, plan.opening) for plan in self.starts]:
                results = [self.starter_wins(hand, other, opening) for other in self.field]
                self.starts.append(Plan(hand, opening, results))

    def add_answer(self, hand: Hand) -> None:
        if hand not in [plan.hand for plan in self.answers]:
            self.answers.append(Plan(hand, None, [self.second_wins(hand, h) for h in self.field]))

    def settle(self, crowd: Crowd) -> None:
        table = [
            [self.starter_wins(start.hand, answer.hand, start.opening) for answer in self.answers]
            for start in self.starts
        ]
        balance(self.starts, self.answers, table, crowd)

    def enter_the_best(self) -> None:
        for hand in shortlist(candidates(), self.field, self.starter_wins, SHORTLIST):
            self.add_starts(hand, self.field[:100], openings=2)
        for hand in shortlist(candidates(), self.field, self.second_wins, SHORTLIST):
            self.add_answer(hand)

    def enter_challengers(self) -> None:
        """Add hands that beat the other side's favourite plan, and do best against the field."""
        self.settle(SPARRING)
        favourite = max(self.answers, key=lambda plan: plan.share).hand
        pool = [hand for hand in candidates() if self.starter_wins(hand, favourite)]
        for hand in shortlist(pool, self.field, self.starter_wins, CHALLENGERS):
            self.add_starts(hand, [*self.field[:50], *[favourite] * 50], openings=1)
        self.settle(SPARRING)
        start = max(self.starts, key=lambda plan: plan.share)
        pool = [hand for hand in candidates() if self.second_wins(hand, start.hand, start.opening)]
        for hand in shortlist(pool, self.field, self.second_wins, CHALLENGERS):
            self.add_answer(hand)


def plans(options: Options, field: Sequence[Hand]) -> tuple[list[Plan], list[Plan]]:
    """The starter's plans and the second player's, each with its share of the mixture."""
    contest = Contest(options, field)
    contest.enter_the_best()
    contest.enter_challengers()
    contest.settle(EXPECTED)
    return contest.starts, contest.answers
