"""The speed of Factor Friends' search, hard moves, reviews and puzzles, in CPU time.

    python bench/factor_friends_speed.py [--games N] [--pyodide]

With --pyodide it runs on the browser's interpreter, under Node. Both print the same checksum.
"""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median
from time import process_time
from typing import TypeVar
from zlib import crc32

sys.path.insert(0, str(Path(sys.argv[0]).resolve().parents[1] / "py"))
sys.path.insert(0, str(Path(sys.argv[0]).resolve().parents[1] / "tools"))

import numbertable as nt
from numbertable.engine.players import GRADES, LEVELS, Level
from numbertable.games.factor_friends.coach.review import Note
from numbertable.games.factor_friends.computer.solver import Solver
from numbertable.games.factor_friends.rules import Board, Options, Place

T = TypeVar("T")


def clock() -> float:
    if sys.platform != "emscripten":
        return process_time()
    used = import_module("js").process.cpuUsage()  # Pyodide's `process_time` is wall time.
    return float(used.user + used.system) / 1e6


def timed(times: list[float], work: Callable[..., T], *args: object) -> T:
    began = clock()
    result = work(*args)
    times.append(clock() - began)
    return result


def report(what: str, times: list[float]) -> None:
    print(f"{what}: median {median(times):.3f} s, worst {max(times):.2f} s, of {len(times)}")


def nodes_a_second() -> float:
    solver, began = Solver(Options()), clock()
    for cell in range(4):
        board = Board(starter=0).play(Place(6, cell)).play(Place(4, 14))
        solver.winning_turns(board, (1, 2, 3, 8, 12, 16), (1, 2, 3, 5, 10, 12))
    return solver.work / (clock() - began)


def measure(games: int) -> None:
    moves: list[float] = []
    reviews: list[float] = []
    results = []
    for game in range(games):
        levels: tuple[Level, Level] = "hard", LEVELS[game // 2 % len(LEVELS)]
        table = nt.new("factor-friends", rounds=1, first=game % 2 + 1)
        while (seat := table.to_move) is not None:
            # Only moves with a choice count: picks and forced passes would flatter the median.
            counted = levels[seat] == "hard" and len(table.moves) > 1 and table.legal_moves()[1:]
            move = timed(moves if counted else [], nt.choose, table.view(seat), levels[seat], game)
            table = table.play(move)
        notes = timed(reviews, nt.review, table)
        results += [
            f"{note.move} {note.margin} {note.better}" for note in notes if isinstance(note, Note)
        ]
    print(f"search: {nodes_a_second():,.0f} positions a second")
    report("hard move", moves)
    report("review of a round", reviews)
    print(f"reviews that took over 5 s: {sum(seconds > 5 for seconds in reviews)}")
    for grade in GRADES:
        times: list[float] = []
        results += [str(timed(times, nt.puzzle, seed, grade).solutions) for seed in range(games)]
        report(f"{grade} puzzle", times)
    print(f"checksum of every move, note and solution: {crc32(' '.join(results).encode()):08x}")


def on_pyodide(games: int) -> None:
    import subprocess

    from sitekit import ROOT
    from sitekit.on_pyodide import command

    mounts = {"/bench": ROOT / "bench", "/py": ROOT / "py"}
    script = f"../../bench/{Path(sys.argv[0]).name}"
    sys.exit(subprocess.call(command(script, "--games", str(games), mounts=mounts)))


def main() -> None:
    parser = argparse.ArgumentParser(description="The speed of Factor Friends' search.")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--pyodide", action="store_true")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    (on_pyodide if args.pyodide else measure)(args.games)


if __name__ == "__main__":
    main()
