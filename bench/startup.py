"""How soon the built site is ready, against a stock PyScript page that says hello.

Both are served gzipped from this machine, to a new Chromium profile for each pair of visits.
Prints the tables of docs/speed.md.
"""

import os
import statistics
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import BrowserContext, Page
from playwright.sync_api import Error as BrowserError

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
from sitekit import chromium, runtimes, site
from sitekit.files import Tree, read_tree, under
from sitekit.host import Host, gzipped

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
"""
# The page times itself, so that Playwright does not poll it while it starts.
STOPWATCH = """window.readyAt = new Promise((resolve) => {
    new MutationObserver(() => resolve(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""
PAINTED_AT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN"
SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8}
SLOW_CPU = {"rate": 4}


@dataclass(frozen=True)
class Visit:
    seconds: float
    painted: float
    size: int
    """Bytes of the responses that were asked for before the page was ready."""


def stock_site() -> Tree:
    pyscript = read_tree(runtimes.PYSCRIPT / "dist", "*.js")
    pyodide = read_tree(runtimes.PYODIDE, "py*")
    return {"index.html": STOCK_PAGE} | under("pyscript", pyscript) | under("pyodide", pyodide)


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as folder, chromium.launch_profile(Path(folder)) as profile:
        profile.add_init_script(STOPWATCH)
        yield profile


def visit(profile: BrowserContext, host: Host, *, throttled: bool = False) -> Visit:
    page = profile.new_page()
    if throttled:
        session = profile.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_NETWORK | {"uploadThroughput": -1})
        session.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
    page.wait_for_timeout(1500)  # A new tab has its own start, which is no part of either page's.
    host.log.clear()
    page.goto(host.url, wait_until="commit")
    ready, origin = page.evaluate("readyAt.then((at) => [at, performance.timeOrigin])")
    size = sum(request.size for request in host.log if request.time * 1000 < origin + ready)
    result = Visit(ready / 1000, page.evaluate(PAINTED_AT) / 1000, size)
    if site.SERVICE_WORKER in host.files:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(400)
    page.close()
    return result


def two_visits(host: Host, *, throttled: bool = False) -> tuple[Visit, Visit]:
    with new_profile() as profile:
        return visit(profile, host, throttled=throttled), visit(profile, host, throttled=throttled)


def throttled_visits(host: Host, name: str) -> tuple[Visit, Visit]:
    """A throttled tab has been seen to crash on a busy machine. Say so, and try once more."""
    try:
        return two_visits(host, throttled=True)
    except BrowserError as error:
        print(f"{name}, throttled: {error.message}. Trying again.", file=sys.stderr)
        return two_visits(host, throttled=True)


def home_bytes(files: Tree) -> tuple[int, int]:
    """What the first paint waits for, plain and gzipped: the page, and what it links to."""
    page = files["index.html"].decode()
    linked = [name for name in files if f'href="{name}"' in page or f'src="{name}"' in page]
    needed = [files[name] for name in ["index.html", *linked] if name.endswith(("ml", "css", "js"))]
    return sum(map(len, needed)), sum(len(gzipped(content)) for content in needed)


def renderer_megabytes(page: Page) -> float:
    """The proportional set size of the largest renderer process, which holds the worker too."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    sizes = []
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            lines = Path(f"/proc/{process['id']}/smaps_rollup").read_text().splitlines()
            sizes += [int(line.split()[1]) for line in lines if line.startswith("Pss:")]
    return max(sizes) * 1024 / 1e6


def memory(host: Host) -> tuple[float, float]:
    """At the home screen, and once hard computers have been playing Cyclic in the worker."""
    with chromium.launch() as browser:
        page = browser.new_page()
        page.goto(host.url)
        chromium.wait_until_ready(page)
        page.wait_for_timeout(6000)  # Until then, the browser's compiler may hold 50 MB more.
        at_home = renderer_megabytes(page)
        with page.expect_worker():
            page.evaluate("(record) => { location.hash = `record=${record}` }", watched_game())
        page.wait_for_timeout(5000)
        return at_home, renderer_megabytes(page)


def watched_game() -> str:
    players = "".join(f"player: {name} [computer hard]\n" for name in "ABCD")
    deal = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
    return quote(f"number-table 1\ngame: cyclic\n{players}deal: {deal}\n")


def row(
    title: str,
    ours: Sequence[Visit],
    stock: Sequence[Visit],
    measure: Callable[[Visit], float],
    unit: str,
    target: str = "",
) -> str:
    def cell(visits: Sequence[Visit]) -> str:
        values = sorted(map(measure, visits))
        spread = f" ({values[0]:.2f}–{values[-1]:.2f})" if values[-1] - values[0] > 0.005 else ""
        return f"{statistics.median(values):.2f} {unit}{spread}"

    mine, theirs = (statistics.median(map(measure, visits)) for visits in (ours, stock))
    ratio = f"{mine / theirs:.2f}×" if theirs else ""
    return f"| {title} | {cell(ours)} | {cell(stock)} | {ratio} | {target} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--quick", action="store_true", help="leave out throttling and memory")
    args = parser.parse_args()
    files = site.make_site(site.read_inputs())
    load = os.getloadavg()[0]

    with Host(files, compress=True) as ours, Host(stock_site(), compress=True) as stock:
        for content in [*ours.files.values(), *stock.files.values()]:
            gzipped(content)
        runs = [two_visits(ours) + two_visits(stock) for _ in range(args.runs)]
        first, later, stock_first, stock_later = zip(*runs, strict=True)

        def seconds(visit: Visit) -> float:
            return visit.seconds

        def megabytes(visit: Visit) -> float:
            return visit.size / 1e6

        print("| Until ready | Number Table | Stock hello world | Ratio | Target |")
        print("|---|---|---|---|---|")
        print(row("First visit", first, stock_first, seconds, "s", "0.55×"))
        print(row("Later visit", later, stock_later, seconds, "s", "0.35×"))
        print(row("Fetched, first visit", first, stock_first, megabytes, "MB", "5.5 MB"))
        print(row("Fetched, later visit", later, stock_later, megabytes, "MB", "none"), flush=True)
        notes = [
            "Home is drawn from {:,} bytes ({:,} gzipped)".format(*home_bytes(files))
            + f", after {statistics.median(visit.painted for visit in first):.2f} s.",
            f"The most that a later visit fetched was {max(visit.size for visit in later)} bytes.",
        ]
        if not args.quick:
            slow, stock_slow = throttled_visits(ours, "Ours"), throttled_visits(stock, "Stock")
            print(row("Throttled, first visit", slow[:1], stock_slow[:1], seconds, "s"))
            print(row("Throttled, later visit", slow[1:], stock_slow[1:], seconds, "s"))
            notes.append(f"Throttled, home is drawn after {slow[0].painted:.2f} s.")
            if sys.platform == "linux":
                text = "The tab takes {:.0f} MB at home, and {:.0f} MB with the worker running."
                notes.append(text.format(*memory(ours)))

    with chromium.launch() as browser:
        version = browser.version
    machine = f"Chromium {version} on {os.cpu_count()} cores, with a load of {load:.1f} before."
    notes.append(f"Medians (and ranges) of {args.runs} runs; throttled, of one. {machine}")
    print("".join(f"\n- {note}" for note in notes))


if __name__ == "__main__":
    main()
