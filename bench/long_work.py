"""The longest that the page stands still in an import, a backup and a review with no worker.

Prints the table of docs/speed.md.
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Page

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tools")]
import numbertable as nt  # noqa: E402
from sitekit import chromium, site  # noqa: E402
from sitekit.host import Host  # noqa: E402

WATCH = """window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });"""


def finished(table: nt.Table, level: str, seed: int) -> nt.Table:
    chance = Random(seed)
    while table.to_move is not None and len(table.moves) < 400:
        view = table.view(table.to_move)
        table = table.play(
            nt.choose(view, "medium", seed) if level else chance.choice(table.legal_moves())
        )
    return table


def games(count: int, first: int = 0) -> bytes:
    """Matches of three rounds and games of Cyclic in turn, each with a name of its own."""
    ten = [finished(nt.new("factor-friends", ["Ann"]), "", seed) for seed in range(5)]
    ten += [finished(nt.new("cyclic", ["Ann"], seed=seed), "medium", seed) for seed in range(5)]
    records = (ten[n % 10].record().replace("Ann", f"Ann {n}") for n in range(first, first + count))
    return "\n".join(records).encode()


def tab(context: BrowserContext, host: Host, fragment: str = "") -> Page:
    page = context.new_page()
    page.goto(host.url + fragment)
    chromium.wait_until_ready(page)
    page.wait_for_timeout(3000)
    return page


def timed(what: str, work: Callable[[], object], *pages: Page) -> str:
    for page in pages:
        page.evaluate("tasks.length = 0")
    started = time.monotonic()
    work()
    seconds = time.monotonic() - started
    pages[0].wait_for_timeout(3000)  # The other tab draws once the writes have stopped.
    longest = [max(page.evaluate("tasks"), default=0) for page in pages]
    cells = [f"{ms:.0f} ms" if ms else "under 50 ms" for ms in longest]
    return f"| {what} | {seconds:.1f} s | {' | '.join([*cells, ''][:2])} |"


def bring_in(page: Page, file: bytes) -> None:
    page.click("[data-action=import]")
    page.set_input_files("#files", {"name": "a", "mimeType": "text/plain", "buffer": file})
    page.wait_for_selector("dialog[open]", state="detached")


def new_context(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 390, "height": 844}, locale="en")
    context.set_default_timeout(600_000)
    context.add_init_script(WATCH)
    return context


def storing(browser: Browser, host: Host, count: int) -> Iterator[str]:
    with new_context(browser) as context:
        page, other, file = tab(context, host, "#games"), tab(context, host), games(count)
        yield timed(f"Import {count:,} games", lambda: bring_in(page, file), page, other)
        if count < 1000:
            return
        bring_in(page, games(2000, count))
        page.close()
        other.wait_for_timeout(5000)
        page = tab(context, host)

        def list_them() -> None:
            page.click('.bar a[href="#games"]')
            page.wait_for_selector("html[data-screen=games]", state="attached")

        def back_up() -> None:
            with page.expect_download() as saving:
                page.click("[data-action=export-all]")
            assert Path(saving.value.path()).read_bytes().count(b"number-table 1") == 3000

        yield timed("List 3,000 games", list_them, page, other)
        yield timed("Back up 3,000 games", back_up, page, other)


def reviewing(browser: Browser, host: Host, *, worker: bool) -> str:
    if not worker:
        host.files = {name: file for name, file in host.files.items() if "/worker" not in name}
    record = finished(nt.new("factor-friends", rounds=9), "medium", 1).record()
    with new_context(browser) as context:
        page = tab(context, host, "#record=" + quote(record))

        def review() -> None:
            page.click('a[href^="#review"]')
            page.wait_for_selector(".chart:not([aria-busy])")

        return timed(
            f"Review nine rounds, {'with' if worker else 'without'} a worker", review, page
        )


def main() -> None:
    print("| Work | Takes | Longest task | In another tab, at home |\n|---|---|---|---|")
    with Host(site.make_site(site.read_inputs())) as host, chromium.launch() as browser:
        for count in (100, 1000):
            for line in storing(browser, host, count):
                print(line, flush=True)
        for worker in (True, False):
            print(reviewing(browser, host, worker=worker), flush=True)


if __name__ == "__main__":
    main()
