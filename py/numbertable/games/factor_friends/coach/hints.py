"""A good move for a person, and a reason that is true of all that they can see."""

from collections.abc import Iterator
from itertools import combinations

from numbertable.engine.coaching import Hint
from numbertable.words import Phrase, seat_name

from ..computer import choose
from ..computer.belief import other_seat, possible
from ..computer.search import Search
from ..computer.solver import Solver
from ..rules import (
    CELL_NAMES,
    Hand,
    Move,
    Number,
    Pass,
    Pick,
    Place,
    are_friends,
    around,
    friends_of,
)
from ..view import MatchView

_FEW = 4  # The most numbers that a reason lists.


def hint(view: MatchView) -> Hint[Move]:
    match move := choose(view, "hard", seed=0):
        case Pick(hand):
            return Hint(move, _why_pick(view, hand))
        case Pass():
            return Hint(move, _why_pass(view))
        case Place():
            return Hint(move, next(_why_place(view, move)))


def _other(view: MatchView) -> Phrase:
    return seat_name(view.game, other_seat(view))


def _favourites(view: MatchView) -> list[Number]:
    """The numbers that the other player was seen to hold in every earlier round."""
    shown = [set(round_.shown(other_seat(view))) for round_ in view.rounds[:-1]]
    return sorted(set.intersection(*shown)) if shown else []


def _why_pick(view: MatchView, hand: Hand) -> Phrase:
    pairs = sum(are_friends(a, b) for a, b in combinations(hand, 2))
    if len(view.rounds) > 2 and (taken := tuple(n for n in _favourites(view) if n in hand)):
        return Phrase(
            "factor-friends.hint.pick-favourites", other=_other(view), numbers=taken, pairs=pairs
        )

    hub = max((number for number in hand if number > 2), key=lambda n: len(friends_of(n, hand)))
    return Phrase(
        "factor-friends.hint.pick", pairs=pairs, number=hub, friends=friends_of(hub, hand)
    )


def _why_pass(view: MatchView) -> Phrase:
    board, seat = view.current.board, other_seat(view)
    mine, theirs = board.score[1 - seat], board.score[seat]
    if board.pass_wins:
        facts = {"other": _other(view), "mine": mine, "theirs": theirs}
        if mine > theirs:
            return Phrase("factor-friends.hint.pass-wins", **facts)
        return Phrase("factor-friends.hint.pass-wins-tie", **facts)
    if not board.placements(view.hand):
        return Phrase("factor-friends.hint.stuck" if view.hand else "factor-friends.hint.no-cards")
    return Phrase("factor-friends.hint.wait", other=_other(view))


def _why_place(view: MatchView, place: Place) -> Iterator[Phrase]:
    """Every reason that holds, the most telling first."""
    board, unseen = view.current.board, possible(view)
    after = board.play(place)
    mine, theirs = after.left_of(view.hand), after.left_of(unseen)
    replies = after.placements(theirs)

    def say(key: str, **facts: object) -> Phrase:
        cell = CELL_NAMES[place.cell]
        return Phrase(key, card=place.number, cell=cell, other=_other(view), **facts)

    if board.pass_wins:
        yield say("factor-friends.hint.extra-card")
    if not replies:
        yield say("factor-friends.hint.shut-out")
    search = Search(Solver(board.options), board, view.hand, [])
    if len(board.turns) > 2 and search.sure_turn([place], unseen):
        yield say("factor-friends.hint.sure")

    near = around(place.cell, view.options)
    barred = {p.cell for p in board.placements(unseen) if not are_friends(p.number, place.number)}
    cells = sorted(barred.intersection(near))
    fitting = tuple(sorted({p.number for p in replies if p.cell in cells}))
    where = {"cells": tuple(CELL_NAMES[cell] for cell in cells), "count": len(cells)}
    if cells and not fitting:
        yield say("factor-friends.hint.shuts", **where)
    if len(fitting) <= _FEW and (held := tuple(n for n in fitting if n in mine)):
        yield say("factor-friends.hint.squeeze-held", numbers=fitting, held=held, **where)
    if place.number in _favourites(view) and place.number in unseen:
        yield say("factor-friends.hint.favourite")
    if 0 < len(fitting) <= _FEW:
        yield say("factor-friends.hint.squeeze", numbers=fitting, **where)
    if beside := {p.number for p in after.placements(mine) if p.cell in near}:
        yield say("factor-friends.hint.beside", held=tuple(sorted(beside)))
    yield say("factor-friends.hint.adds", total=after.score[board.to_move])
