"""Timed visits to a site in Chromium, for the benchmarks of the start."""

import statistics
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
from sitekit import chromium, site
from sitekit.files import Tree
from sitekit.host import Host, gzipped

# The page times itself, so that nothing polls it while it starts.
STOPWATCH = """window.readyAt = new Promise((resolve) => {
    new MutationObserver(() => resolve(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""
INSTALLED = """async () => {
    await navigator.serviceWorker.ready;
    while (JSON.parse(build.textContent).tricks.snapshot && !(await caches.match("/snapshot")))
        await new Promise((wake) => setTimeout(wake, 50));
}"""
PAINTED_AT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN"
SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8}
SLOW_CPU = {"rate": 4}
NEW_TAB_MS = 1500  # A new tab has its own start, which is no part of the page's.


@dataclass(frozen=True)
class Visit:
    seconds: float
    painted: float
    megabytes: float
    """Of the responses that were asked for before the page was ready."""


def hosting(files: Tree) -> Host:
    for content in files.values():
        gzipped(content)  # Now, and not while a visit is timed.
    return Host(files, compress=True)


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as folder, chromium.launch_profile(Path(folder)) as profile:
        profile.add_init_script(STOPWATCH)
        yield profile


def visit(profile: BrowserContext, host: Host, throttled: bool, wait_ms: int) -> Visit:
    page = profile.new_page()
    if throttled:
        session = profile.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_NETWORK | {"uploadThroughput": -1})
        session.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
    page.wait_for_timeout(wait_ms)
    host.log.clear()
    page.goto(host.url, wait_until="commit")
    ready, origin = page.evaluate("readyAt.then((at) => [at, performance.timeOrigin])")
    size = sum(request.size for request in host.log if request.time * 1000 < origin + ready)
    result = Visit(ready / 1000, page.evaluate(PAINTED_AT) / 1000, size / 1e6)
    if site.SERVICE_WORKER in host.files:
        page.evaluate(INSTALLED)
    page.wait_for_timeout(400)
    page.close()
    return result


def two_visits(
    host: Host, *, throttled: bool = False, wait_ms: int = NEW_TAB_MS
) -> tuple[Visit, Visit]:
    """The first of a new profile, and the next."""
    with new_profile() as profile:
        return visit(profile, host, throttled, wait_ms), visit(profile, host, throttled, wait_ms)


def spread(values: Iterable[float], unit: str, digits: int = 2) -> str:
    """The median, and the range.

    >>> spread([3, 1, 1.5], " s", 1)
    '1.5 s (1.0–3.0)'
    """
    ordered = sorted(values)
    low, middle, high = (
        f"{value:.{digits}f}" for value in (ordered[0], statistics.median(ordered), ordered[-1])
    )
    return middle + unit + f" ({low}–{high})" * (low != high)
