"""How soon the built site is ready, against a stock PyScript page or another built site.

Prints the table of docs/speed.md, which also gives the method.
"""

import os
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / folder) for folder in ("py", "tests", "tools")]
from sitekit import chromium, runtimes, site  # noqa: E402
from sitekit.files import Tree, read_tree, under  # noqa: E402
from sitekit.host import Host, gzipped  # noqa: E402
from stats import around_median  # noqa: E402

STOCK_PAGE = b"""<!doctype html>
<title>Hello</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
"""
# The page times itself, so that nothing polls it while it starts.
STOPWATCH = """window.readyAt = new Promise((resolve) => {
    new MutationObserver(() => resolve([performance.now(), Date.now()]))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""
INSTALLED = """async () => {
    const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");
    if (build) await navigator.serviceWorker.ready;
    while (build?.imports && !(await caches.match("/snapshot")))
        await new Promise((wake) => setTimeout(wake, 50));
}"""
SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8}
NEW_TAB_SECONDS = 1.5  # A new tab has its own start, which is no part of the page's.


class Visit(NamedTuple):
    seconds: float
    megabytes: float
    """Of the responses that were asked for before the page was ready."""


def stock_site() -> Tree:
    pyscript = read_tree(runtimes.PYSCRIPT / "dist", "*.js")
    pyodide = read_tree(runtimes.PYODIDE, "py*")
    return {"index.html": STOCK_PAGE} | under("pyscript", pyscript) | under("pyodide", pyodide)


def hosting(files: Tree) -> Host:
    for content in files.values():
        gzipped(content)  # Now, and not while a visit is timed.
    return Host(files, compress=True)


def visit(host: Host, go: Callable[[str], object], evaluate: Callable[[str], Any]) -> Visit:
    time.sleep(NEW_TAB_SECONDS)
    host.log.clear()
    go(host.url)
    taken, ended = evaluate("readyAt")
    size = sum(request.size for request in host.log if request.time * 1000 < ended)
    evaluate(INSTALLED)
    time.sleep(0.4)
    return Visit(taken / 1000, size / 1e6)


def in_chromium(host: Host, *, throttled: bool = False) -> list[Visit]:
    """The first visit of a new profile, and the next."""

    def in_new_tab(profile: BrowserContext) -> Visit:
        with profile.new_page() as page:
            if throttled:
                send = profile.new_cdp_session(page).send
                send("Network.enable")
                send("Network.emulateNetworkConditions", SLOW_NETWORK | {"uploadThroughput": -1})
                send("Emulation.setCPUThrottlingRate", {"rate": 4})
            return visit(host, partial(page.goto, wait_until="commit"), page.evaluate)

    with tempfile.TemporaryDirectory() as folder, chromium.launch_profile(Path(folder)) as profile:
        profile.add_init_script(STOPWATCH)
        return [in_new_tab(profile) for _ in range(2)]


def in_webkit(host: Host) -> list[Visit]:
    """Its driver cannot run a script before the page's own, so the page is given the stopwatch."""
    page = host.files["index.html"].replace(b"<title>", b'<script src="t.js"></script><title>', 1)
    driving: Any = import_module("support.other_browsers")  # The tests have no annotations.
    with (
        hosting(host.files | {"index.html": page, "t.js": STOPWATCH.encode()}) as timed,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        driving.webkit(Path(home)) as tab,
    ):
        return [visit(timed, tab.visit, tab.evaluate) for _ in range(2)]


BROWSERS: dict[str, Callable[[Host], list[Visit]]] = {
    "chromium": in_chromium,
    "throttled": partial(in_chromium, throttled=True),
    "webkit": in_webkit,
}


def row(title: str, ours: Sequence[Visit], theirs: Sequence[Visit]) -> str:
    ratios = [a.seconds / b.seconds for a, b in zip(ours, theirs, strict=True)]
    cells = [
        "{:.2f} s, {:.2f} MB".format(*map(median, zip(*visits, strict=True)))
        for visits in (ours, theirs)
    ]
    cells.append("{:.3f} ({:.3f} to {:.3f})".format(median(ratios), *around_median(ratios)))
    return f"| {title} | {' | '.join(cells)} |"


def compare(browser: str, ours: Host, other: Host, rounds: int) -> None:
    """A machine's speed drifts, so each round times both sites, which take turns to go first."""
    visits: dict[Host, list[list[Visit]]] = {ours: [], other: []}
    for number in range(rounds):
        for host in (other, ours) if number % 2 else (ours, other):
            visits[host].append(BROWSERS[browser](host))
    for which, title in enumerate(("First", "Later")):
        mine, theirs = ([pair[which] for pair in visits[host]] for host in (ours, other))
        print(row(f"{title} visit, {browser}", mine, theirs), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS, action="append")
    parser.add_argument("--rounds", type=int, default=9, choices=range(6, 1000), metavar="N")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="compare with this built site")
    args = parser.parse_args()
    if args.beside and not (args.beside / "index.html").is_file():
        parser.error(f"there is no built site in {args.beside}")
    files = read_tree(args.beside) if args.beside else stock_site()
    print(f"{os.cpu_count()} cores, with a load of {os.getloadavg()[0]:.1f} before.\n")
    print(f"| Until ready | Number Table | {args.beside or 'Stock hello world'} | Ratio of times |")
    print("|---|---|---|---|")
    with hosting(site.make_site(site.read_inputs())) as ours, hosting(files) as other:
        for browser in args.only or BROWSERS:
            compare(browser, ours, other, args.rounds)


if __name__ == "__main__":
    main()
