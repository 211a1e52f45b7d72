"""How the built page answers once it is ready: taps, thinking, reviews, and many games.

Prints the table of docs/speed.md.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from urllib.parse import quote

from playwright.sync_api import Browser, FilePayload, Page

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tools")]
import numbertable as nt  # noqa: E402
from numbertable.engine.players import Level  # noqa: E402
from numbertable.engine.table import game_of, replay, rewound  # noqa: E402
from sitekit import chromium, site  # noqa: E402
from sitekit.host import Host  # noqa: E402
from sitekit.taps import taps_for  # noqa: E402

GAMES = {"factor-friends": "Factor Friends", "cyclic": "Cyclic"}
SEATS = {"factor-friends": 2, "cyclic": 4}
RUNS = 3  # Each is on new pages, since a page's first taps are its slowest.
MOVES = 20
INSTRUMENTS = """
localStorage["number-table/settings"] = '{"format": 1, "pace": "fast"}';
Object.assign(window, { taps: [], jobs: [], longTasks: [] });
// From the click to the first task after the next frame, which has then been painted.
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { taps.push(performance.now() - timeStamp); port1.close(); };
    port2.postMessage(0);
}), true);
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
window.Worker = class extends Worker {
    constructor(...made) {
        super(...made);
        this.addEventListener("message", ({ data }) => {
            if (data.kind === "answer") jobs.push(performance.now() - this.asked);
        });
    }
    postMessage(...sent) { this.asked = performance.now(); super.postMessage(...sent); }
};
"""
MOVE_OR_CONTINUE = "#move, [data-action=continue]"
REVIEW = """async () => {
    const start = performance.now();
    const shown = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return performance.now() - start;
    };
    document.querySelector('a[href^="#review"]').click();
    return [await shown(".chart"), await shown(".chart:not([aria-busy])")];
}"""


@contextmanager
def opened(browser: Browser, host: Host) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 390, "height": 844}, locale="en") as context:
        context.set_default_timeout(300_000)
        context.add_init_script(INSTRUMENTS)
        page = context.new_page()
        page.goto(host.url)
        chromium.wait_until_ready(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(1500)
        yield page


def link(table: nt.Table) -> str:
    return "#record=" + quote(table.record())


def show(page: Page, fragment: str, screen: str) -> None:
    for address, name in ("", "home"), (fragment, screen):
        page.evaluate("(hash) => { location.hash = hash }", address)
        page.wait_for_selector(f"html[data-screen={name}]", state="attached")


def finished(table: nt.Table, seed: int, level: Level = "medium") -> nt.Table:
    while table.to_move is not None:
        table = table.play(nt.choose(table.view(table.to_move), level, seed))
    return table


def long_game(game: str) -> nt.Table:
    """People who play at random, and never declare."""
    chance = Random(1)
    table = nt.new(game, seed=1) if game == "cyclic" else nt.new(game, rounds=99)
    while len(table.moves) < 360:
        table = table.play(chance.choice([m for m in table.legal_moves() if str(m) != "declare"]))
    return table


def tap_times(page: Page, table: nt.Table, first: int) -> list[float]:
    """Every tap of twenty hot-seat moves, with the hand-overs and looks between them."""
    show(page, link(rewound(table, first - 1)), "handover")
    page.evaluate("taps.length = 0")
    steps = list(zip(replay(table), table.moves, strict=False))[first - 1 :]
    # The page makes a forced move by itself.
    chosen = [move for before, move in steps if not game_of(table).unasked(before.view(None), None)]
    for move in chosen[:MOVES]:
        while page.locator(MOVE_OR_CONTINUE).first.get_attribute("id") != "move":
            page.click("[data-action=continue]")
        for target in taps_for(move, int(page.get_attribute("html", "data-seat") or 0)):
            page.click(f'[data-arg="{target}"]')
        if page.locator('[data-arg="pass anyway"]').count():
            page.click('[data-arg="pass anyway"]')
    page.wait_for_timeout(200)
    times: list[float] = page.evaluate("taps")
    return times


def row(what: str, *runs: Sequence[float]) -> str:
    """Of several runs, each figure is the median."""
    middle, worst = median(map(median, runs)), median(map(max, runs))
    return f"| {what} | {sum(map(len, runs))} | {middle:.0f} ms | {worst:.0f} ms |"


def stillness(what: str, page: Page, work: Callable[[], object]) -> str:
    """The longest that the page stands still. The browser tells of no task under 50 ms."""
    page.evaluate("longTasks.length = 0")
    work()
    page.wait_for_timeout(200)
    longest = max(page.evaluate("longTasks"), default=0)
    return f"| Longest task, {what} | | | {f'{longest:.0f}' if longest else 'under 50'} ms |"


def taps(browser: Browser, host: Host) -> Iterator[str]:
    for game, title in GAMES.items():
        table = long_game(game)
        for first in (3, 300):
            runs = []
            for _ in range(RUNS):
                with opened(browser, host) as page:
                    runs.append(tap_times(page, table, first))
            yield row(f"Tap, {title}, from move {first}", *runs)


def thinking(browser: Browser, host: Host) -> Iterator[str]:
    for game, title in GAMES.items():
        with opened(browser, host) as page:
            for seed in range(3):
                players = [nt.Player(f"{seed}.{seat}", "hard") for seat in range(SEATS[game])]
                show(page, link(nt.new(game, players, seed=seed)), "waiting")
                page.wait_for_selector("html[data-screen=over]", state="attached")
            yield row(f"Hard move, {title}", page.evaluate("jobs"))
            yield f"| Memory of the tab after those games | | | {megabytes(browser):.0f} MB |"


def megabytes(browser: Browser) -> float:
    """On Linux, the proportional set size of the tab's process, which holds the worker too."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (
        Path(f"/proc/{each['id']}/smaps_rollup") for each in found if each["type"] == "renderer"
    )
    return max(int(tab.read_text().partition("\nPss:")[2].split()[0]) for tab in tabs) * 1024 / 1e6


def reviews(browser: Browser, host: Host) -> Iterator[str]:
    """Rounds between hard players, who pick the strongest hands and so the dearest to solve."""
    stories, charts = [], []
    with opened(browser, host) as page:
        for seed in range(60):
            table = nt.new("factor-friends", rounds=1, first=seed % 2 + 1)
            show(page, link(finished(table, seed, "hard")), "over")
            page.wait_for_timeout(1000)
            story, chart = page.evaluate(REVIEW)
            stories.append(story)
            charts.append(chart)
    yield row("A round's turning points, on screen", stories)
    yield row("Its whole chart", charts)


def library(browser: Browser, host: Host) -> Iterator[str]:
    """Matches of three rounds and games of Cyclic, each with a name of its own."""
    ten = [finished(nt.new(game, ["Ann"], seed=n), n).record() for n in range(5) for game in GAMES]
    records = "\n".join(ten[n % 10].replace("Ann", f"Ann {n}") for n in range(1000))
    with opened(browser, host) as page:

        def bring_in() -> None:
            page.click("[data-action=import]")
            file: FilePayload = {"name": "a", "mimeType": "text/plain", "buffer": records.encode()}
            page.set_input_files("#files", file)
            page.wait_for_selector("dialog[open]", state="detached")

        def back_up() -> None:
            with page.expect_download():
                page.click("[data-action=export-all]")

        show(page, "#games", "games")
        yield stillness("importing 1,000 games", page, bring_in)
        yield stillness("listing them", page, lambda: show(page, "#games", "games"))
        yield stillness("backing them up", page, back_up)


def main() -> None:
    parts = {part.__name__: part for part in (taps, thinking, reviews, library)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    print("| What | Samples | Median | Worst |\n|---|---|---|---|")
    with Host(site.make_site(site.read_inputs())) as host, chromium.launch() as browser:
        for name in args.only or parts:
            for line in parts[name](browser, host):
                print(line, flush=True)


if __name__ == "__main__":
    main()
