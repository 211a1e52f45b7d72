"""The exact solver with its hot loop in C, for long offline runs. It needs `cc`."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from numbertable.games.factor_friends.computer.solver import PLACEMENTS, Room, Solver, survivors
from numbertable.games.factor_friends.rules import Options

_SOURCE = Path(__file__).with_name("solver.c")


def _packed(room: Room) -> bytes:
    return (room & (1 << PLACEMENTS) - 1).to_bytes(PLACEMENTS // 8, "little")


@cache
def _library(options: Options) -> ctypes.CDLL:
    """A copy for each set of options, since a copy has one table."""
    with TemporaryDirectory() as folder:
        built = str(Path(folder, "solver.so"))
        flags = ["-O3", "-march=native", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, str(_SOURCE), "-o", built], check=True)
        library = ctypes.CDLL(built)
    library.start(b"".join(map(_packed, survivors(options)[1 : PLACEMENTS + 1])))
    return library


class NativeSolver(Solver):
    """The same answers as `Solver`, with no limit on its work."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._wins = _library(options).wins

    def wins(self, mine: Room, theirs: Room) -> bool:
        if (mine | theirs) >> PLACEMENTS:
            return super().wins(mine, theirs)  # Spare passes do not fit in the C's 256 bits.
        return bool(self._wins(_packed(mine), _packed(theirs)))
