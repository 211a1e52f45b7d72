"""How soon the built site is ready, against a stock PyScript page that says hello.

Prints the tables of docs/speed.md, which also gives the method.
"""

import os
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / folder) for folder in ("py", "tests", "tools")]
from sitekit import chromium, runtimes, site  # noqa: E402
from sitekit.files import Tree, read_tree, under  # noqa: E402
from sitekit.host import Host, gzipped  # noqa: E402
from visits import INSTALLED, STOPWATCH, Visit, hosting, spread, two_visits  # noqa: E402

STOCK_PAGE = b"""<!doctype html>
<title>Hello</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
"""
PAIRS = 3  # A whole run is this many pairs of visits to each site.
SETTLED = 6  # Seconds. Until then, the browser's compiler may hold 50 MB more.
OPEN_RECORD = "(record) => { location.hash = `record=${record}` }"
Runs = Sequence[Sequence[float]]


def stock_site() -> Tree:
    pyscript = read_tree(runtimes.PYSCRIPT / "dist", "*.js")
    pyodide = read_tree(runtimes.PYODIDE, "py*")
    return {"index.html": STOCK_PAGE} | under("pyscript", pyscript) | under("pyodide", pyodide)


def watched_game() -> str:
    players = "".join(f"player: {name} [computer hard]\n" for name in "ABCD")
    deal = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
    return quote(f"number-table 1\ngame: cyclic\n{players}deal: {deal}\n")


def row(title: str, ours: Runs, stock: Runs, unit: str = " s", target: str = "") -> str:
    """Each run counts once, by its median."""
    mine, theirs = list(map(median, ours)), list(map(median, stock))
    ratios = [a / b for a, b in zip(mine, theirs, strict=True) if b]
    ratio = spread(ratios, "×") if ratios else ""
    return f"| {title} | {spread(mine, unit)} | {spread(theirs, unit)} | {ratio} | {target} |"


def home_bytes(files: Tree) -> tuple[int, int]:
    """What the first paint waits for, plain and gzipped: the page, and what it links to."""
    page = files["index.html"].decode()
    linked = [name for name in files if f'href="{name}"' in page or f'src="{name}"' in page]
    needed = [files[name] for name in ["index.html", *linked] if name.endswith(("ml", "css", "js"))]
    return sum(map(len, needed)), sum(len(gzipped(content)) for content in needed)


def visits(ours: Host, stock: Host, count: int) -> Iterator[str]:
    runs = [[two_visits(ours) + two_visits(stock) for _ in range(PAIRS)] for _ in range(count)]

    def of(which: int, measure: str) -> Runs:
        return [[getattr(four[which], measure) for four in run] for run in runs]

    yield row("First visit", of(0, "seconds"), of(2, "seconds"), target="0.36×")
    yield row("Later visit", of(1, "seconds"), of(3, "seconds"), target="0.20×")
    yield row("Fetched, first visit", of(0, "megabytes"), of(2, "megabytes"), " MB", "4.6 MB")
    yield row("Fetched, later visit", of(1, "megabytes"), of(3, "megabytes"), " MB", "none")
    painted = spread(map(median, of(0, "painted")), " s")
    yield "- Home is drawn from {:,} bytes ({:,} gzipped), after {}.".format(
        *home_bytes(ours.files), painted
    )


def throttled(ours: Host, stock: Host, count: int) -> Iterator[str]:
    def slowly(host: Host) -> tuple[Visit, Visit]:
        try:
            return two_visits(host, throttled=True)
        except BrowserError as error:  # A throttled tab has been seen to crash on a busy machine.
            print(f"Throttled: {error.message}. Trying once more.", file=sys.stderr)
            return two_visits(host, throttled=True)

    mine, theirs = slowly(ours), slowly(stock)
    for title, a, b in zip(("first", "later"), mine, theirs, strict=True):
        yield row(f"Throttled, {title} visit", [[a.seconds]], [[b.seconds]])
    yield f"- Throttled, home is drawn after {mine[0].painted:.2f} s."


def megabytes(processes: Iterable[object]) -> float:
    """The proportional set size of the largest, which is the tab's and holds the worker too."""
    texts = (Path(f"/proc/{process}/smaps_rollup").read_text() for process in processes)
    return max(int(text.partition("\nPss:")[2].split()[0]) for text in texts) * 1024 / 1e6


def renderers(page: Page) -> list[int]:
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found if process["type"] == "renderer"]


def memory(ours: Host, stock: Host, count: int) -> Iterator[str]:
    with chromium.launch() as browser:
        page = browser.new_page()
        page.goto(ours.url)
        chromium.wait_until_ready(page)
        page.wait_for_timeout(SETTLED * 1000)
        at_home = megabytes(renderers(page))
        with page.expect_worker():
            page.evaluate(OPEN_RECORD, watched_game())
        page.wait_for_timeout(5000)
        playing = megabytes(renderers(page))
        tab = f"In Chromium {browser.version} the tab"
    yield f"- {tab} takes {at_home:.0f} MB at home, and {playing:.0f} MB with the worker."


def webkit_tabs(home: str) -> Iterator[str]:
    """The processes of pages in the WebKit that was started with this home folder."""
    for process in Path("/proc").glob("[0-9]*"):
        try:
            is_tab = (process / "comm").read_text().startswith("WebKitWebProces")
            if is_tab and home in (process / "maps").read_text():
                yield process.name
        except OSError:
            continue


def webkit_visits(host: Host, sizes: list[float] | None = None) -> list[float]:
    """Two visits' seconds. `sizes` is given the memory at home, and with the worker."""
    files, stopwatch = host.files, b'<script src="stopwatch.js"></script><title>'
    host.files = files | {"stopwatch.js": STOPWATCH.encode()}
    host.files["index.html"] = files["index.html"].replace(b"<title>", stopwatch, 1)
    driving: Any = import_module("support.other_browsers")  # The tests have no annotations.
    seconds = []
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        driving.webkit(Path(home)) as page,
    ):
        for _ in range(2):
            time.sleep(1)
            page.visit(host.url)
            seconds.append(page.evaluate("readyAt") / 1000)
            if site.SERVICE_WORKER in files:
                page.evaluate(INSTALLED)
        if sizes is not None:
            time.sleep(SETTLED)
            sizes.append(megabytes(webkit_tabs(home)))
            page.evaluate(OPEN_RECORD, watched_game())
            time.sleep(5)
            sizes.append(megabytes(webkit_tabs(home)))
    host.files = files
    return seconds


def webkit(ours: Host, stock: Host, count: int) -> Iterator[str]:
    sizes: list[float] = []
    runs = [
        webkit_visits(ours, None if run else sizes) + webkit_visits(stock) for run in range(count)
    ]
    for which, title in enumerate(("first", "later")):
        mine, theirs = ([[run[at]] for run in runs] for at in (which, which + 2))
        yield row(f"WebKit, {title} visit", mine, theirs)
    yield "- In WebKit it takes {:.0f} MB at home, and {:.0f} MB with the worker.".format(*sizes)


def main() -> None:
    parts = {part.__name__: part for part in (visits, throttled, memory, webkit)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="the last two need Linux")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N")
    parser.add_argument("--quick", action="store_true", help="the same as --only visits")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="compare with this built site")
    args = parser.parse_args()
    other = read_tree(args.beside) if args.beside else stock_site()
    notes = [f"- {os.cpu_count()} cores, with a load of {os.getloadavg()[0]:.1f} before."]
    print(f"| Until ready | Number Table | {args.beside or 'Stock hello world'} | Ratio | Target |")
    print("|---|---|---|---|---|")
    with hosting(site.make_site(site.read_inputs())) as ours, hosting(other) as stock:
        for name in ["visits"] if args.quick else args.only or parts:
            for line in parts[name](ours, stock, args.runs):
                if line.startswith("|"):
                    print(line, flush=True)
                else:
                    notes.append(line)
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
