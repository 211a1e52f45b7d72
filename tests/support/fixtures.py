"""The page for tests: on the fake shell, or built and opened in Chromium from a static host.

    def test_the_rules_open(open_page):
        page = open_page("#play/cyclic", locale="es", viewport={"width": 360, "height": 640})

Set NUMBER_TABLE_SITE to a built site's folder to test that, and not a fresh build.
"""

import os
import re
from pathlib import Path

import pytest

from sitekit import chromium, site
from sitekit.files import read_tree
from sitekit.host import Host
from support.driving import QUICK, User
from support.fake_user import FakeUser

# Installing the service worker copies 12 MB, which only the tests of it need to pay for.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"


@pytest.fixture(scope="session")
def site_files():
    """The built site, as {path: bytes}."""
    if folder := os.environ.get("NUMBER_TABLE_SITE"):
        return read_tree(Path(folder))
    return site.make_site(site.read_inputs())


@pytest.fixture(scope="session")
def browser():
    with chromium.launch(light=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def brief_browser(browser):
    """It does not optimise WebAssembly, which is a third of the work of opening a page."""
    with chromium.launch_another(browser, "--js-flags=--liftoff-only") as launched:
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
    ready           False returns as soon as the markup is there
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
        for script in init_scripts:
            # A new tab is blank at first, and a blank tab has no storage.
            context.add_init_script(f'if (location.protocol !== "about:") {{ {script}\n}}')
        page = context.new_page()
        page.goto(host.url + fragment, wait_until="domcontentloaded")
        if ready:
            chromium.wait_until_ready(page)
        return page

    yield open_page

    unexpected = []
    for context, faults, allow in opened:
        unexpected += [fault for fault in faults if not (allow and re.search(allow, fault))]
        context.close()
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture(scope="session")
def shared_tab(browser, site_files):
    """One page that many tests share, since starting Python takes seconds."""
    with Host(dict(site_files)) as host:
        context = browser.new_context(locale="en-GB", reduced_motion="reduce")
        context.set_default_timeout(30_000)
        context.add_init_script(NO_SERVICE_WORKER)
        context.add_init_script(f'if (location.protocol !== "about:") {{ {QUICK} }}')
        faults = chromium.watch_for_faults(context, host.origin)
        page = context.new_page()
        page.goto(host.url, wait_until="domcontentloaded")
        chromium.wait_until_ready(page)
        yield page, faults
        context.close()


@pytest.fixture
def browser_user(shared_tab):
    """At home with no games, with short pauses and without motion. A console error fails it."""
    page, faults = shared_tab
    user = User(page)
    if user.screen == "fault":  # An earlier test has failed.
        page.evaluate("history.replaceState(null, '', '#')")
        user.reload()
    user.start_afresh()
    faults.clear()
    yield user
    assert not faults, "\n".join(faults)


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
