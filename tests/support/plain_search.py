"""Factor Friends solved by the plain rules alone, to check the fast search against."""

from functools import lru_cache

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.games.factor_friends.rules import NUMBERS, PASS, Pick
from support.games import one_of, shuffled


def turns_of(round_):
    return round_.board.legal_turns(round_.hand(round_.board.to_move))


def winner(round_):
    """Who wins with perfect play, by trying every turn, passes included."""
    board = round_.board
    ending = board.turns[-2:] if board.over else tuple(t for t in board.turns[-1:] if t == PASS)
    return _winner(_Same(round_, (board.cells, board.to_move, ending)))


class _Same:
    """A round, equal to any other that differs only in the order of its turns."""

    def __init__(self, round_, key):
        self.round = round_
        self.key = (key, round_.picked, round_.board.starter, round_.board.options)

    def __eq__(self, other):
        return self.key == other.key

    def __hash__(self):
        return hash(self.key)


@lru_cache(maxsize=50_000)
def _winner(same):
    round_, mover = same.round, same.round.board.to_move
    if round_.board.over:
        return round_.board.leader
    turns = reversed(turns_of(round_))  # A pass is the quickest to settle.
    return mover if any(winner(round_.play(turn)) == mover for turn in turns) else 1 - mover


def winning(round_):
    mover = round_.board.to_move
    return tuple(turn for turn in turns_of(round_) if winner(round_.play(turn)) == mover)


def round_of(table):
    return state_of(table).rounds[-1]


def some_hand(chance):
    """Mostly with the low numbers that people pick, which make for longer rounds."""
    low = [number for number in (1, 2, 3, 4) if chance.random() < 0.7]
    rest = shuffled(chance, (number for number in NUMBERS if number not in low))
    return Pick(tuple(sorted([*low, *rest][:8])))


def wander(chance, passes=0.15, **options):
    """The tables of a random game under random options, from before its first move."""
    drawn = {
        "rounds": 1,
        "first": one_of(chance, (1, 2)),
        "neighbours": one_of(chance, ("orthogonal", "diagonal")),
        "discards": one_of(chance, ("open", "hidden")),
    }
    tables = [nt.new("factor-friends", **drawn | options)]
    while (table := tables[-1]).to_move is not None:
        if round_of(table).picking:
            move = some_hand(chance)
        else:
            turns = table.legal_moves()
            move = turns[-1] if chance.random() < passes else one_of(chance, turns[:-1] or turns)
        tables.append(table.play(move))
    return tables


def is_small(round_, placements=14):
    """Whether the plain rules can solve it in a moment."""
    if round_.picking:
        return False
    return sum(len(round_.board.placements(round_.hand(seat))) for seat in (0, 1)) <= placements


def endings(chance, games, placements=14, **options):
    """Tables in play whose rounds are small."""
    for _ in range(games):
        for table in wander(chance, **options)[:-1]:
            if is_small(round_of(table), placements):
                yield table
