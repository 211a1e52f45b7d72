"""How the built page answers once it is ready: taps, the computer's thinking, reviews and memory.

Prints the table of docs/speed.md.
"""

import statistics
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from urllib.parse import quote

from playwright.sync_api import Browser, Page

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tools")]
import numbertable as nt  # noqa: E402
from numbertable.engine.players import Level  # noqa: E402
from numbertable.engine.table import game_of, replay, rewound  # noqa: E402
from sitekit import chromium, site, tricks  # noqa: E402
from sitekit.host import Host  # noqa: E402
from sitekit.taps import taps_for  # noqa: E402
from visits import spread  # noqa: E402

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
NO_WAITING = "window.numberTableTempo = 0;"
PLAY_BY_TYPING = """async ([record, moves]) => {
    const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go)); };
    const screen = () => document.documentElement.dataset.screen;
    const find = (selector) => document.querySelector(selector);
    location.hash = record;
    await until(() => screen() === "handover");
    for (const move of moves) {
        await until(() => find("#move") || find("[data-action=continue]")?.click());
        find("#move").value = move;
        find("#move").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
    await until(() => screen() === "over");
    location.hash = "";
    await until(() => screen() === "home");
}"""
REVIEW = """async () => {
    const start = performance.now();
    const shown = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return performance.now() - start;
    };
    document.querySelector('a[href^="#review"]').click();
    return [await shown(".chart"), await shown(".chart:not([aria-busy])")];
}"""
PYTHON_OBJECTS = """() => new Promise(async (done) => {
    await numberTable.loadExtras();
    window.counted = done;
    const script = Object.assign(document.createElement("script"), { type: "py" });
    script.textContent = "import gc, js; gc.collect(); js.counted(len(gc.get_objects()))";
    document.body.append(script);
})"""


@contextmanager
def opened(browser: Browser, host: Host, script: str = "") -> Iterator[Page]:
    with browser.new_context(viewport={"width": 390, "height": 844}, locale="en") as context:
        context.set_default_timeout(300_000)
        context.add_init_script(INSTRUMENTS + script)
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


def chosen(table: nt.Table, start: int = 0) -> list[str]:
    """The moves from one on, less those that are forced: the page makes those."""
    forced = game_of(table).forced
    steps = list(zip(replay(table), table.moves, strict=False))[start:]
    return [str(move) for before, move in steps if not (forced and forced(before.view(None)))]


def tap_times(page: Page, table: nt.Table, first: int) -> list[float]:
    """Every tap of twenty hot-seat moves, with the hand-overs and looks between them."""
    show(page, link(rewound(table, first - 1)), "handover")
    page.evaluate("taps.length = 0")
    for move in chosen(table, first - 1)[:MOVES]:
        while page.wait_for_selector(
            MOVE_OR_CONTINUE, state="attached"
        ) and not page.query_selector("#move"):
            page.click("[data-action=continue]")
        for target in taps_for(move, int(page.get_attribute("html", "data-seat") or 0)):
            page.click(f'[data-arg="{target}"]')
        if page.locator('[data-arg="pass anyway"]').count():
            page.click('[data-arg="pass anyway"]')
    page.wait_for_timeout(200)
    times: list[float] = page.evaluate("taps")
    return times


def row(what: str, times: Sequence[float], target: str) -> str:
    median, worst = statistics.median(times), max(times)
    return f"| {what} | {len(times)} | {median:.0f} ms | {worst:.0f} ms | {target} |"


def taps(browser: Browser, host: Host) -> Iterator[str]:
    tables = {game: long_game(game) for game in GAMES}
    runs: dict[tuple[str, int], list[list[float]]] = {(g, n): [] for g in GAMES for n in (3, 300)}
    for _ in range(RUNS):
        for (game, first), times in runs.items():
            with opened(browser, host) as page:
                times.append(tap_times(page, tables[game], first))
    for (game, first), times in runs.items():
        middle, worst = (spread(map(of, times), " ms", 0) for of in (statistics.median, max))
        what = f"Tap, {GAMES[game]}, from move {first}"
        yield f"| {what} | {RUNS} × {len(times[0])} | {middle} | {worst} | 16 and 70 ms |"


def thinking(browser: Browser, host: Host) -> Iterator[str]:
    for game, title in GAMES.items():
        with opened(browser, host) as page:
            longest = 0.0
            for seed in range(3):
                players = [nt.Player(f"{seed}.{seat}", "hard") for seat in range(SEATS[game])]
                show(page, link(nt.new(game, players, seed=seed)), "waiting")
                page.wait_for_timeout(100)
                page.evaluate("longTasks.length = 0")
                page.wait_for_selector("html[data-screen=over]", state="attached")
                longest = max(longest, *page.evaluate("longTasks"), 0)
            yield row(f"Hard move, {title}", page.evaluate("jobs"), "300 and 1,500 ms")
            worst = f"{longest:.0f} ms" if longest else "under 50 ms"
            yield f"| Longest main-thread task in those games | | | {worst} | 100 ms |"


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
    yield row("A round's turning points, on screen", stories, "1,000 and 2,000 ms")
    yield row("Its whole chart", charts, "")


def memory(browser: Browser, host: Host) -> Iterator[str]:
    yield "\n| After games | Python objects | JavaScript heap | DOM nodes | Listeners |"
    yield "|---|---|---|---|---|"
    with opened(browser, host, NO_WAITING) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        for count in range(1, 61):
            names = [str(count)]
            start = (
                nt.new("cyclic", names, seed=count)
                if count % 2
                else nt.new("factor-friends", names, rounds=1)
            )
            page.evaluate(PLAY_BY_TYPING, [link(start), chosen(finished(start, count))])
            if count in (10, 35, 60):
                page.evaluate("taps.length = longTasks.length = 0")
                objects = page.evaluate(PYTHON_OBJECTS)
                for _ in range(3):  # Proxies are released by finalisers, a collection apart.
                    session.send("HeapProfiler.collectGarbage")
                    page.wait_for_timeout(200)
                found = session.send("Performance.getMetrics")["metrics"]
                now = {metric["name"]: metric["value"] for metric in found}
                heap, nodes, listeners = (
                    now["JSHeapUsedSize"] / 1e6,
                    now["Nodes"],
                    now["JSEventListeners"],
                )
                yield f"| {count} | {objects:,} | {heap:.1f} MB | {nodes} | {listeners} |"


def main() -> None:
    parts = {part.__name__: part for part in (taps, thinking, reviews, memory)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--without", type=tricks.Trick, nargs="+", default=[], metavar="TRICK")
    args = parser.parse_args()
    files = site.make_site(site.read_inputs(), tricks.without(args.without))
    print("| What | Samples | Median | Worst | Target |\n|---|---|---|---|---|")
    with Host(files) as host, chromium.launch() as browser:
        for name in args.only or parts:
            for line in parts[name](browser, host):
                print(line, flush=True)


if __name__ == "__main__":
    main()
