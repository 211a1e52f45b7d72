"""The computer's move in Cyclic: build the nearest rotation from the cards it has seen."""

from random import Random

from numbertable.cyclic.cards import ROTATIONS, ROWS
from numbertable.cyclic.layout import Stage
from numbertable.cyclic.moves import DECLARE, END, Move, Play, Swap
from numbertable.cyclic.view import CyclicView
from numbertable.game import Level


def choose(view: CyclicView, level: Level, seed: int) -> Move:
    chance = Random(f"{seed} {level} {len(view.events)}")
    row = ROWS[view.layout.seat]
    ranks = {slot: card.rank for slot, card in view.known().items()}

    def fit(move: Move) -> int:
        after = dict(ranks)
        if isinstance(move, Play):
            after[row[move.place]] = move.card.rank
        elif isinstance(move, Swap):
            after[move.first] = ranks.get(move.second, 0)
            after[move.second] = ranks.get(move.first, 0)
        return max(sum(after.get(s) == r for s, r in zip(row, w, strict=True)) for w in ROTATIONS)

    if view.layout.may_declare and fit(END) == len(row):
        return DECLARE
    if view.layout.stage is Stage.MOVED:
        return END
    moves = [move for move in view.legal_moves() if move != DECLARE]
    return max(moves, key=lambda move: fit(move) + isinstance(move, Play) + chance.random())
