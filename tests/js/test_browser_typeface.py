"""The typeface is small, comes from the site itself, and never moves what has been painted."""

import threading

from sitekit import chromium, runtimes
from support.driving import QUICK, User, speaking
from support.fitting import OVERFLOW

SHIFTS = """window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
        .observe({ type: "layout-shift" });"""
# Of every word on the page. The browser's own score passes over moves of under three pixels.
PLACES = """async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const range = new Range();
    range.selectNodeContents(document.body);
    return [...range.getClientRects()].map(({ x, y, width }) => [x, y, width]);
}"""


def families(page, selector):
    """Those in which the browser has in fact set an element's text."""
    send = page.context.new_cdp_session(page).send
    send("DOM.enable")
    send("CSS.enable")
    root = send("DOM.getDocument")["root"]["nodeId"]
    found = send("DOM.querySelector", {"nodeId": root, "selector": selector})
    used = send("CSS.getPlatformFontsForNode", found)["fonts"]
    return {font["familyName"].split()[0] for font in used}


def test_a_late_typeface_shifts_nothing_and_is_used_from_the_next_screen_on(open_page, host):
    arrive = threading.Event()
    host.intercept = lambda path, handler: path.endswith(runtimes.FONT) and not arrive.wait(60)
    small = {"width": 320, "height": 568}
    page = open_page(ready=False, viewport=small, init_scripts=[QUICK, SHIFTS, speaking("es")])
    chromium.wait_until_ready(page)
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_selector("[data-play] .portrait")
    before = page.evaluate(PLACES), page.evaluate("shifted")
    assert page.evaluate(OVERFLOW) == [False, False]

    with page.expect_request_finished(lambda request: request.url.endswith(runtimes.FONT)):
        arrive.set()
    page.evaluate("document.fonts.ready")
    assert (page.evaluate(PLACES), page.evaluate("shifted")) == before
    assert "Nunito" not in families(page, "#home-title")

    for address, heading in ("#people", "#page h1"), ("#", "#home-title"):
        User(page).go(address)
        page.wait_for_selector(heading)
        assert families(page, heading) == {"Nunito"}
    (fetched,) = (request for request in host.log if request.path.endswith(runtimes.FONT))
    assert fetched.size <= 45_000
