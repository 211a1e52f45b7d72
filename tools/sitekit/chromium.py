"""Finding and driving Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, Page

PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
HEADLESS_SHELL = "chromium-headless-shell"
FLAGS = ["--disable-gpu", "--disable-quic"]
# Counting calls in WebAssembly, to inline them on guesses, pays only in a visit of minutes.
NO_INLINING = "--js-flags=--no-wasm-inlining --no-wasm-inlining-call-indirect"
NO_OPTIMISING = f"{NO_INLINING} --liftoff-only"


def executable(*, light: bool = False) -> str | None:
    """The machine's own browser or, as None, the one that Playwright downloads.

    `light` prefers the build with no window of its own, which opens a page in half the time.
    """
    if chosen := os.environ.get("CHROMIUM"):
        advice = "Set CHROMIUM to its path, or unset it."
        return shutil.which(chosen) or sys.exit(f"Chromium is missing at {chosen}. {advice}")
    places = (HEADLESS_SHELL, *PLACES) if light else (*PLACES, HEADLESS_SHELL)
    return next(filter(None, map(shutil.which, places)), None)


@contextmanager
def launch(*flags: str, light: bool = False) -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = executable(light=light)
        yield playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def launch_another(browser: "Browser", *flags: str) -> "Browser":
    """A light one with more flags. Playwright cannot be started twice in a thread."""
    path = executable(light=True)
    return browser.browser_type.launch(executable_path=path, args=[*FLAGS, *flags])


@contextmanager
def launch_profile(folder: Path) -> Iterator["BrowserContext"]:
    """A browser with its caches on disk, as a person has. Those of `launch` are in memory."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=executable(), args=FLAGS
        )
        try:
            yield context
        finally:
            context.close()


def wait_for_selector(page: "Page", selector: str, seconds: int = 30) -> None:
    """The page looks for itself. Playwright's own wait soon asks only twice a second."""
    is_there = "(selector) => !!document.querySelector(selector)"
    page.wait_for_function(is_there, arg=selector, polling=25, timeout=1000 * seconds)


def wait_until_ready(page: "Page") -> None:
    """Wait for Python to start, and fail at once if the page says that it cannot."""
    wait_for_selector(page, "html[data-ready], html[data-trouble]", 90)
    if trouble := page.locator("html").get_attribute("data-trouble"):
        raise RuntimeError(f"The page shows its {trouble!r} trouble instead of starting.")


def watch_for_faults(context: "BrowserContext", origin: str) -> list[str]:
    """A list that grows with each console error or warning, and each request to another origin."""
    faults: list[str] = []
    allowed = (f"{origin}/", f"blob:{origin}/", "data:")

    def note(is_fault: bool, text: str) -> None:
        if is_fault:
            faults.append(text)

    context.on("weberror", lambda error: note(True, f"uncaught: {error.error}"))
    context.on(
        "console",
        lambda said: note(
            said.type in {"error", "warning"},
            f"console {said.type}: {said.text} ({said.location.get('url')})",
        ),
    )
    context.on(
        "request", lambda sent: note(not sent.url.startswith(allowed), f"foreign: {sent.url}")
    )
    return faults
