"""The page for tests: on the fake shell, or built and opened in Chromium from a static host.

A browser test takes the cheapest of these that will do:

user        the shared tab, at home with no games, with short pauses and without motion
open_tab    a page of its own, with its own scripts, in the shared tab's profile
open_page   a profile and a server of its own, and so a first visit

Set NUMBER_TABLE_SITE to a built site's folder to test that, and not a fresh build.
"""

import os
import re
from pathlib import Path

import pytest

from sitekit import chromium, site
from sitekit.files import read_tree
from sitekit.host import Host
from support.driving import NO_OUTPUT, QUICK, User, hold_as_a_phone
from support.fake_user import FakeUser
from support.tour import DESKTOP

# Installing the service worker copies 12 MB, which only the tests of it need to pay for.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
DEAF_TO_OTHER_TABS = """addEventListener("storage", (event) => {
  if (event.isTrusted) event.stopImmediatePropagation();
});"""


def _on_the_site(script):
    """A new tab is blank at first, and a blank tab has no storage."""
    return f'if (location.protocol !== "about:") {{ {script}\n}}'


def _unexpected(faults, allow):
    return [fault for fault in faults if not (allow and re.search(allow, fault))]


@pytest.fixture(scope="session")
def site_files():
    """The built site, as {path: bytes}."""
    if folder := os.environ.get("NUMBER_TABLE_SITE"):
        return read_tree(Path(folder))
    return site.make_site(site.read_inputs())


@pytest.fixture(scope="session")
def browser():
    with chromium.launch(chromium.NO_INLINING, light=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def brief_browser(browser):
    """It does not optimise WebAssembly, which is a third of the work of opening a page."""
    with chromium.launch_another(browser, chromium.NO_OPTIMISING) as launched:
        yield launched


@pytest.fixture
def host(site_files):
    """This test's own server, at `host.url`. A test may change its files or read its log."""
    with Host(dict(site_files)) as serving:
        yield serving


@pytest.fixture
def open_page(browser, brief_browser, host):
    """Opens the site in a new browser profile, and waits until it is ready.

    The test fails on any console error or warning, and on any request to another origin.

    fragment        such as "#play/cyclic"
    init_scripts    JavaScript to run before the page's own, at each load
    ready           False returns as soon as the markup is there, and implies `output`
    output          True paints the page and plays its sounds
    service_worker  True lets it install
    allow           a regular expression for the console messages that the test means to cause
    context         another page's `.context`, to open a second tab beside it
    long            True for a test that runs much Python, so that optimising it pays
    options         for Playwright's new_context: viewport, locale, has_touch, color_scheme...
    """
    opened = []

    def open_page(
        fragment="",
        *,
        init_scripts=(),
        ready=True,
        output=False,
        service_worker=False,
        allow=None,
        context=None,
        long=False,
        **options,
    ):
        if context is None:
            options.setdefault("locale", "en-GB")
            context = (browser if long else brief_browser).new_context(**options)
            context.set_default_timeout(30_000)
            opened.append((context, chromium.watch_for_faults(context, host.origin), allow))
            if not service_worker:
                context.add_init_script(NO_SERVICE_WORKER)
            if ready and not output:
                context.add_init_script(_on_the_site(NO_OUTPUT))
        for script in init_scripts:
            context.add_init_script(_on_the_site(script))
        page = context.new_page()
        page.goto(host.url + fragment, wait_until="domcontentloaded")
        if ready:
            chromium.wait_until_ready(page)
        return page

    yield open_page

    unexpected = []
    for context, faults, allow in opened:
        unexpected += _unexpected(faults, allow)
        context.close()
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture(scope="session")
def shared_tab(browser, site_files):
    """One page that many tests share, since starting Python takes seconds.

    The tabs beside it are in its process, so they have its optimised WebAssembly too.
    """
    one_process = chromium.launch_another(browser, "--process-per-site")
    with one_process, Host(dict(site_files)) as host:
        context = one_process.new_context(locale="en-GB", no_viewport=True)
        context.set_default_timeout(30_000)
        context.add_init_script(NO_SERVICE_WORKER)
        faults = chromium.watch_for_faults(context, host.origin)
        page = context.new_page()
        page.add_init_script(_on_the_site(QUICK + NO_OUTPUT + DEAF_TO_OTHER_TABS))
        _as_usual(page)
        page.goto(host.url, wait_until="domcontentloaded")
        chromium.wait_until_ready(page)
        yield User(page), faults, host.url


def _as_usual(page):
    page.set_viewport_size(DESKTOP)
    page.emulate_media(reduced_motion="reduce", color_scheme="light", forced_colors="none")


@pytest.fixture
def browser_user(shared_tab):
    """A test may change the window's size and the media's features. A console error fails it."""
    user, faults, _ = shared_tab
    yield user
    found, faults[:] = list(faults), []
    if user.screen == "fault":
        user.page.evaluate("history.replaceState(null, '', '#')")
        user.reload()
    user.start_afresh()
    _as_usual(user.page)
    assert not found, "\n".join(found)


@pytest.fixture
def open_tab(browser_user, shared_tab):
    """As `open_page`, but on a later visit with nothing stored, and it gives a `User`.

    `phone` is the size of a phone's screen, which takes touches.
    """
    (shared, faults, url), opened = shared_tab, []

    def open_tab(fragment="", *, init_scripts=(), phone=None, output=False, allow=None):
        shared.page.evaluate("localStorage.clear()")
        page = shared.page.context.new_page()
        opened.append((page, allow))
        hold_as_a_phone(page, phone) if phone else page.set_viewport_size(DESKTOP)
        page.add_init_script(_on_the_site(";\n".join([NO_OUTPUT * (not output), *init_scripts])))
        page.goto(url + fragment, wait_until="domcontentloaded")
        chromium.wait_until_ready(page)
        return User(page)

    yield open_tab
    for page, allow in opened:
        page.close()
        faults[:] = _unexpected(faults, allow)


@pytest.fixture
def new_user():
    """Opens the page on the fake shell. See `FakeUser` for the arguments."""
    opened = []

    def new_user(*args, **keys):
        opened.append(FakeUser(*args, **keys))
        return opened[-1]

    yield new_user
    for each in opened:
        each.close()


@pytest.fixture
def user(request, new_user):
    """Someone at home with no games: in Chromium in a `test_browser*.py`, and else on the fake."""
    in_browser = request.node.get_closest_marker("browser")
    return request.getfixturevalue("browser_user") if in_browser else new_user()
