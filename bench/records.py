"""Time and memory to read records and links: `python bench/records.py`.

Times are CPU time, the least of a few runs. Memory is the peak that `tracemalloc` sees.
"""

import base64
import contextlib
import platform
import sys
import time
import tracemalloc
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random
from urllib.parse import quote

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "py"))

import numbertable as nt
from numbertable.engine.records.lines import FILE_LIMIT, RECORD_LIMIT
from numbertable.engine.records.links import read_link, write_link
from numbertable.engine.steps import finish
from numbertable.features.library.importing import unpack
from numbertable.games.cyclic.rules import SLOTS, Play

Reader = Callable[[str], object]
HEAD = "number-table 1\ngame: factor-friends\n"


def long_game(moves: int) -> nt.Table:
    """Cyclic, the game that has no end: every card is played, and then swapped at random."""
    table, chance = nt.new("cyclic", seed=1), Random(1)
    for count in range(moves):
        if count < 28:
            legal = table.legal_moves()
            table = table.play(legal[0] if isinstance(legal[0], Play) else "end")
        else:
            table = table.play(
                "end" if count % 2 else "swap {} {}".format(*chance.sample(SLOTS, 2))
            )
    return table


def measure(read: Reader, text: str, runs: int) -> tuple[float, float]:
    """Milliseconds and megabytes."""

    def seconds() -> float:
        start = time.process_time()
        with contextlib.suppress(nt.RecordError):
            read(text)
        return time.process_time() - start

    least = min(seconds() for _ in range(runs))
    tracemalloc.start()
    seconds()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * least, peak / 1e6


def report(name: str, read: Reader, text: str, runs: int = 5) -> None:
    milliseconds, megabytes = measure(read, text, runs)
    print(f"| {name} | {len(text):,} | {milliseconds:,.0f} | {megabytes:.1f} |", flush=True)


def filled(start: str, piece: str, end: str = "") -> str:
    return start + piece * ((RECORD_LIMIT - len(start + end)) // len(piece)) + end


def read_file(text: str) -> object:
    return finish(unpack(text, pasted=False))


def main() -> None:
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}\n")
    print("| Input | Characters | ms | MB |\n|---|--:|--:|--:|")
    for moves in (2_000, 20_000):
        table = long_game(moves)
        report(f"Record, {moves:,} moves", nt.load, table.record())
        report(f"`#record=` link, {moves:,} moves", read_link, "#record=" + quote(table.record()))
        report(f"`#z=` link, {moves:,} moves", read_link, write_link(table))

    opening = long_game(28).record()
    report("At the limit: moves", nt.load, filled(opening, "swap S1 H1\nend\n"), 1)
    report("At the limit: title lines", nt.load, filled("", "a:\n", HEAD), 1)
    report("At the limit: one key repeated", nt.load, filled(HEAD, "first:1\n"), 1)
    report("At the limit: one line", nt.load, filled(HEAD + "hand", " 1"), 1)

    bomb = base64.urlsafe_b64encode(zlib.compress(bytes(100_000_000))).decode()
    report("Too long: record", nt.load, filled(opening, "end\n") + "end\n")
    report("Too long: one game in a file", read_file, HEAD + "pass\n" * (FILE_LIMIT // 6))
    report("Too long: `#record=` link", read_link, "#record=" + "%0A" * (FILE_LIMIT // 4))
    report("Too long: `#z=` link that holds 100 MB", read_link, "#z=" + bomb)


if __name__ == "__main__":
    main()
