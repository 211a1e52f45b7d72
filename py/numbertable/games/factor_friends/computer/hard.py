"""The hard player: a mixture of hands, a book for the first card, and then exact search."""

from collections import Counter
from collections.abc import Sequence

from numbertable.engine.dice import Dice

from ..rules import NUMBERS, PASS, Hand, Move, Pick, Place, Turn
from ..view import MatchView, RoundView
from . import book
from .belief import belief_after, believe, other_seat, possible
from .search import Search
from .solver import SYMMETRIES, Solver, mirrors, turned

WORK = 85_000  # Positions searched for one move, at most.
_DRAWS = 300
_KNOWN_WELL = 0.5  # The share of the belief that four hands must have to overrule the book.
_DEFEATS_RECALLED = 6
_ONCE_BITTEN = 0.15  # What each defeat leaves of a hand's weight.
_TEMPERATURE = 3.0  # Wins in 100 rounds that make a plan about e times as likely.


def move(view: MatchView, dice: Dice, playable: Hand) -> Move:
    if view.current.picking:
        return Pick(_plan(view, dice, _plans(view)).hand)
    turn = _turn(view, dice, playable)
    return turned(turn, dice.pick(mirrors(view.current.board)))


def _plans(view: MatchView) -> tuple[book.Plan, ...]:
    return book.plans(view.options.diagonal, starting=view.current.board.starter == view.seat)


def mixture(view: MatchView, plans: Sequence[book.Plan]) -> list[float]:
    """Each plan's weight: its share, shifted by the other's habits and by its own defeats."""
    expected = believe(view, afresh=True).chances()
    usual = belief_after(known=book.favourites(view.options.diagonal)).chances()
    weights, defeats, seat = [], _defeats(view), 1 - other_seat(view)
    for plan in plans:
        gain = 0.0
        for number in NUMBERS:
            gain += plan.slopes[number - 1] * (expected[number - 1] - usual[number - 1])
        factor = max(1 + gain / _TEMPERATURE / 16, 0.1)
        for _ in range(4):  # Close to `exp`, whose last digit differs between machines.
            factor *= factor
        for _ in range(sum(lost.picked[seat] == plan.hand for lost in defeats)):
            factor *= _ONCE_BITTEN
        weights.append(plan.share * factor)
    return weights


def _defeats(view: MatchView) -> list[RoundView]:
    """The recent rounds that were lost with the same start as this one."""
    return [
        past
        for past in view.rounds[-2 * _DEFEATS_RECALLED - 1 : -1]
        if past.board.starter == view.current.board.starter and past.board.leader != view.seat
    ]


def _lost_with(view: MatchView, picked: Hand) -> list[Turn]:
    """The turns after which this very position, with this hand, was lately lost."""
    board, done = view.current.board, len(view.current.board.turns)
    return [
        Place(turn.number, way[turn.cell])
        for past in _defeats(view)
        if past.picked[1 - other_seat(view)] == picked
        for way in SYMMETRIES
        if tuple(turned(turn, way) for turn in past.board.turns[:done]) == board.turns
        for turn in past.board.turns[done : done + 1]
        if isinstance(turn, Place)
    ]


def _plan(view: MatchView, dice: Dice, plans: Sequence[book.Plan]) -> book.Plan:
    return dice.weighted(plans, mixture(view, plans))


def _turn(view: MatchView, dice: Dice, playable: Hand) -> Turn:
    board = view.current.board
    assert view.seat is not None
    picked = view.current.picked[view.seat] or ()
    if not board.placements(view.hand):
        return PASS
    # The first card is too far from the end to search, so a strange hand borrows an opening.
    if not board.turns and (usable := [p for p in _plans(view) if p.places[0].number in playable]):
        return _plan(view, dice, book.nearest(usable, picked)).places[0]

    belief = believe(view)
    hands = [belief.draw(dice) for _ in range(_DRAWS)]
    search = Search(Solver(board.options, WORK), board, view.hand, hands)
    turns = search.candidates(playable)
    if board.pass_wins:
        # Cards count only if the rounds can end level. Then place more, while that risks nothing.
        greedy = view.options.rounds % 2 == 0
        return search.sure_turn(turns[1:] if greedy else [], possible(view)) or PASS
    if not board.turns:
        return turns[0]
    # While the search is too short to be trusted, never walk into the same defeat twice.
    failed = _lost_with(view, picked) if len(board.turns) <= 2 else []
    turns = [turn for turn in turns if turn not in failed] or turns
    if len(board.turns) == 1:
        plans = book.nearest(_plans(view), picked)
        replies = [r for plan in plans for r in book.replies(board, plan) if r.number in playable]
        replies = [reply for reply in replies if reply not in failed]
        likeliest = sum(count for _, count in Counter(hands).most_common(4))
        if replies and plans[0].hand == picked and likeliest < _KNOWN_WELL * _DRAWS:
            return dice.pick(replies)
        turns = list(dict.fromkeys([*dice.shuffled(replies), *turns]))
    if len(board.turns) > 2 and (sure := search.sure_turn(turns, possible(view))):
        return sure
    return search.best(turns)
