"""The `user` fixture: one page that many tests share, since starting Python takes seconds.

    pytest_plugins = ["support.shared_tab"]

Each test finds it at home with no games, with short pauses and without motion. As with
`open_page`, a console error or a request to another origin fails the test.
"""

import pytest

from sitekit import chromium
from sitekit.host import Host
from support.driving import QUICK, User


@pytest.fixture(scope="session")
def shared_tab(browser, site_files):
    with Host(dict(site_files)) as host:
        context = browser.new_context(locale="en-GB", reduced_motion="reduce")
        context.set_default_timeout(30_000)
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.add_init_script(f'if (location.protocol !== "about:") {{ {QUICK} }}')
        faults = chromium.watch_for_faults(context, host.origin)
        page = context.new_page()
        page.goto(host.url, wait_until="domcontentloaded")
        chromium.wait_until_ready(page)
        yield page, faults
        context.close()


@pytest.fixture
def user(shared_tab):
    page, faults = shared_tab
    user = User(page)
    if user.screen == "fault":  # An earlier test has failed.
        page.evaluate("history.replaceState(null, '', '#')")
        user.reload()
    user.start_afresh()
    faults.clear()
    yield user
    assert not faults, "\n".join(faults)
