"""The main path in Firefox, and in WebKit posing as an iPad and at the size of a phone.

Set NUMBER_TABLE_PICTURES to a folder, to keep WebKit's picture of each screen.
"""

import os
import time
from pathlib import Path

import pytest

import numbertable as nt
from support import doubling, fitting, other_browsers, tour
from support.driving import AS_AN_IPAD, FAST, NO_OUTPUT, QUICK, SNAPSHOT_KEPT
from support.games import played
from support.other_browsers import RemoteUser, wait_for
from support.sittings import HANDS, cyclic, match
from support.using import link_to

PICTURES = os.environ.get("NUMBER_TABLE_PICTURES")
WATCH = """
Object.assign(window, { faults: [], answers: 0 });
console.error = console.warn = (...said) => faults.push(said.join(" "));
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason}`));
}
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (answers += data.kind === "answer"));
        this.addEventListener("message", ({ data }) => (window.started ||= data.kind === "ready"));
    }
};
// After the page's own listener, so this is what an app switcher would show.
addEventListener("visibilitychange", () => {
    if (document.hidden) window.handsWhileHidden = [document.querySelectorAll(".hand").length];
});"""
AS_FIREFOX_112 = """delete window.DecompressionStream;
Object.defineProperty(navigator, "userAgent", {
    value: "Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/112.0",
});"""
PHONE = b'<body style="margin: 0"><iframe src="./" width="%d" height="%d" style="border: 0">'


def with_script(host, script):
    host.files["watch.js"] = (WATCH + NO_OUTPUT * (not PICTURES) + script).encode()
    page = host.files["index.html"]
    host.files["index.html"] = page.replace(b"<title>", b'<script src="watch.js"></script><title>')


def last_moves_of(table, count):
    """A game between people, `count` moves before its end, and those moves."""
    tables, moves = [table], []
    while (table := tables[-1]).to_move is not None:
        moves.append(nt.choose(table.view(table.to_move), level="medium", seed=1))
        tables.append(table.play(moves[-1]))
    return tables[-1 - count], moves[-count:]


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """It is slow to start. Each test's host is an origin of its own, so no storage is shared."""
    with other_browsers.firefox(tmp_path_factory.mktemp("firefox")) as page:
        yield page


@pytest.fixture
def webkit(tmp_path):
    with other_browsers.webkit(tmp_path) as page:
        yield page


@pytest.fixture(params=["webkit", "firefox"])
def other(request, host):
    with_script(host, QUICK + AS_AN_IPAD * (request.param == "webkit"))
    return RemoteUser(request.getfixturevalue(request.param))


def test_the_main_path_from_a_first_visit_to_playing_offline(other, host):
    user, page = other, other.page
    page.visit(host.url)
    user.sees("html[data-ready]")
    user.play_the_computer("cyclic")
    user.wait_for("turn")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(SNAPSHOT_KEPT)

    assert user.count(".hand") == 1
    page.hide_for_a_moment()
    assert wait_for(lambda: page.evaluate("window.handsWhileHidden"), "hiding") == [0]
    user.sees(".hand")

    for game in (cyclic("pppp"), match("pp", rounds=1)):
        table, moves = last_moves_of(game, 3)
        user.open(table)
        for move in moves:
            if user.reach_turn() == "turn" and user.table() == table:  # Unless the page made it.
                user.move(move)
            table = table.play(move)
        assert user.reach_turn() == "over" and user.table() == table
    user.click('a[href^="#review"]')
    user.sees(".lanes")
    assert page.evaluate("[faults, answers]") == [[], 1]

    host.files = {"watch.js": host.files["watch.js"]}
    start = match("pc", *HANDS)
    page.visit(host.url + link_to(start))
    user.sees("html[data-ready]")
    # The page would think by itself sooner than wait long for a worker on a busy machine.
    page.wait_for_function("() => window.started")
    user.type("6@b2")
    page.wait_for_function("() => answers")
    user.wait_for("turn")
    assert user.table().moves[:3] == played(start, "6@b2").moves
    assert (page.evaluate("faults"), len(user.records())) == ([], 4)


def test_firefox_112_plays_and_reviews_without_what_later_ones_have(host, firefox):
    """Set FIREFOX to an old one's path to try the real thing."""
    with_script(host, QUICK + AS_FIREFOX_112)
    host.files = {name: file for name, file in host.files.items() if "/worker" not in name}
    user = RemoteUser(firefox)
    firefox.visit(host.url + link_to(match("pc", *HANDS)))
    user.sees("html[data-ready]")
    user.move("6@b2")
    wait_for(lambda: len(user.table().moves) == 4, "the computer's move")
    user.open(tour.factor_friends(*tour.ROUND, rounds=1))
    user.click('a[href^="#review"]')
    user.sees(".lanes")
    assert firefox.evaluate("faults") == []


@pytest.fixture
def webkit_phone(host, webkit):
    """WebKit's window will not go as narrow as a phone, so the page is in a frame."""

    def start(script, width, height):
        with_script(host, AS_AN_IPAD + script)
        host.files["phone.html"] = PHONE % (width, height)
        webkit.visit(host.url + "phone.html")
        webkit.send("SwitchToFrame", id=0)
        webkit.wait_for_selector("html[data-ready]")
        return RemoteUser(webkit)

    return start


def test_in_webkit_every_screen_fits_a_phone(webkit_phone):
    user, faults = webkit_phone(QUICK, 375, 553), []
    page = user.page
    for screen in tour.without_keys(user):
        if PICTURES:
            time.sleep(2)  # WebKit's picture lags behind the page.
            page.screenshot(Path(PICTURES, f"{screen}.png"))
        page.evaluate(fitting.AT_REST)
        faults += [(screen, fault) for fault in fitting.faults_on(page)]
    assert (faults, page.evaluate("faults")) == ([], [])


def test_in_webkit_with_every_tap_doubled_no_second_tap_takes_a_step(webkit_phone):
    """Cyclic has the most screens in a turn. test_browser_slips.py plays the other game."""
    user = webkit_phone(f"{FAST} window.numberTableTempo = {doubling.TEMPO};", 375, 553)
    doubling.play_with_every_tap_doubled(user, doubling.ScriptedFinger(user.page), "cyclic")
