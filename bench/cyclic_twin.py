"""The C copy of Cyclic's hard player, and the check that it is still a copy. It needs `cc`."""

import subprocess
from collections.abc import Sequence
from ctypes import CDLL, Structure, c_double, c_int, c_uint64
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cyclic import PLAYERS
from numbertable.games.cyclic.computer.belief import Belief
from numbertable.games.cyclic.computer.hard import Merits, Outlook
from numbertable.games.cyclic.computer.tracking import Trail
from numbertable.games.cyclic.rules import (
    ROWS,
    SLOTS,
    WHEEL,
    Layout,
    Play,
    Swap,
    shuffled_deal,
)
from numbertable.games.cyclic.state import Position
from numbertable.games.cyclic.view import CyclicView

RIVALS = ("builder", "any-order-builder", "hard")  # In the order of the C's enum.
MERITS = len(Merits._fields)
INPUTS = 2 * MERITS + 9  # Both sets of merits, eight figures of luck, and the result.
_MOST_SWAPS = 138


class _Swap(Structure):
    _fields_ = (("one", c_int), ("other", c_int), ("merits", c_double * MERITS))


@cache
def _library() -> CDLL:
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_suffix(".c"), Path(folder, "twin.so")
        # Fused multiplication would round differently from one processor to the next.
        flags = ["-O3", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", built, "-lm"], check=True)
        return CDLL(str(built))


def trials(weights: Sequence[float], rivals: dict[str, int], chance: Random) -> list[list[float]]:
    """Play so many games against each rival. Returns the mean product of each pair of inputs."""
    packed, sums = (c_double * len(weights))(*weights), (c_double * INPUTS**2)()
    for rival, games in rivals.items():
        seed = c_uint64(int(chance.random() * 2**53))
        _library().trials(packed, RIVALS.index(rival), seed, games, sums)
    means = [each / sum(rivals.values()) for each in sums]
    return [means[start : start + INPUTS] for start in range(0, len(means), INPUTS)]


def _agrees(view: CyclicView, moves: Sequence[int]) -> bool:
    found, packed = (_Swap * _MOST_SWAPS)(), (c_int * len(moves))(*moves)
    count = _library().replay(packed, len(moves) // 3, view.seat, found)
    copy = {Swap.of(SLOTS[each.one], SLOTS[each.other]): each.merits for each in found[:count]}
    real = Outlook(Belief(Trail(view), view.hand)).swaps(view.layout)
    return copy.keys() == real.keys() and all(
        abs(a - b) < 1e-6 for swap in real for a, b in zip(real[swap], copy[swap], strict=True)
    )


def check(games: int) -> int:
    """Exit unless both give every swap the same merits. Returns the number of positions tried."""
    tried = 0
    for seed in range(games):
        position = Position(Layout(seed % 4), shuffled_deal(Random(f"twin {seed}")))
        moves: list[int] = []
        while (seat := position.to_move) is not None and len(moves) < 3 * 80:
            view = position.view(seat)
            move = PLAYERS[RIVALS[seat % len(RIVALS)]](view, seed)
            if isinstance(move, Play):
                moves += seat, SLOTS.index(ROWS[seat][move.place]), WHEEL.index(move.card.rank)
            elif isinstance(move, Swap):
                if not _agrees(view, moves):
                    raise SystemExit(f"Bring cyclic_twin.c up to date: it differs in game {seed}.")
                tried += 1
                moves += seat, SLOTS.index(move.first), SLOTS.index(move.second)
            position = position.play(move)
    return tried
