"""A finger that taps twice, with seeded gaps and offsets."""

import time
from math import cos, sin, tau
from random import Random

from sitekit.taps import taps_for
from support import tour
from support.sittings import cyclic
from support.using import CONTINUE

# The guard's clock. Each touch carries its own time, so a busy machine cannot stretch a gap.
TEMPO = 1 / 4
STATE = """() => {
    const { screen, seat } = document.documentElement.dataset;
    const games = Object.entries(localStorage).filter(([key]) => /\\/(game|bin)\\//.test(key));
    const kept = games.sort().map(([key, text]) => [key, JSON.parse(text).record]);
    return [screen, seat, location.hash, kept];
}"""
BOX = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x, y, width, height];
}"""
TOUCH = """([clientX, clientY, at]) => {
    const target = document.elementFromPoint(clientX, clientY);
    const fields = { clientX, clientY, bubbles: true, cancelable: true, detail: 1 };
    const timeStamp = { value: performance.now() - (Date.now() - at * 1000) };
    for (const type of ["pointerdown", "pointerup", "click"]) {
        const event = new PointerEvent(type, { ...fields, pointerType: "touch", isPrimary: true });
        target?.dispatchEvent(Object.defineProperty(event, "timeStamp", timeStamp));
    }
}"""
ESCAPE = """() => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key: "Escape", bubbles: true }))"""


class Finger:
    def __init__(self, page, tempo=1):
        self.page, self.tempo = page, tempo
        self.session = page.context.new_cdp_session(page)

    def place(self, selector, across=0.5):
        self.page.wait_for_selector(f"{selector}:not([aria-disabled])")
        x, y, width, height = self.page.evaluate(BOX, selector)
        return x + width * across, y + height / 2

    def touch(self, kind, *places, at=None):
        points = [{"x": x, "y": y} for x, y in places]
        event = {"type": kind, "touchPoints": points, "timestamp": at or time.time()}
        self.session.send("Input.dispatchTouchEvent", event)

    def tap(self, place, at):
        self.touch("touchStart", place, at=at)
        self.touch("touchEnd", at=at)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def double_tap(self, selector, gap, aside=(0, 0), across=0.5):
        """The page's state after the first tap, and after the second."""
        x, y = self.place(selector, across)
        gap *= self.tempo
        time.sleep(gap + 0.75 * self.tempo)  # So that even the first, dated back, is a new tap.
        first = time.time() - gap
        self.tap((x, y), first)
        between = self.page.evaluate(STATE)
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        self.tap((min(max(x + aside[0], 1), width - 1), min(y + aside[1], height - 1)), first + gap)
        return between, self.page.evaluate(STATE)


class Hand(Finger):
    """Fingers, by number, that come and go by themselves. Each step takes 30 ms by their clock."""

    def __init__(self, page):
        super().__init__(page)
        self.points, self.now = {}, time.time()

    def _send(self, kind, points):
        self.now += 0.03
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.session.send("Input.dispatchTouchEvent", event)

    def down(self, finger, where):
        """On a place, or on the middle of what a selector finds."""
        kind = "touchMove" if finger in self.points else "touchStart"
        if not self.points:
            self.now = time.time()
        self.points[finger] = self.place(where) if isinstance(where, str) else where
        self._send(kind, self.points)

    def slide(self, finger, across, down):
        x, y = self.points[finger]
        self.down(finger, (x + across, y + down))

    def up(self, finger):
        self._send("touchEnd", {finger: self.points.pop(finger)})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def taps(self, *places):
        for where in places:
            self.down(9, where)
            self.up(9)


class ScriptedFinger(Finger):
    """WebKit's driver cannot touch, so this sends a touch's events to what lies under it."""

    def __init__(self, page):
        self.page, self.tempo = page, TEMPO

    def tap(self, place, at):
        self.page.evaluate(TOUCH, [*place, at])


def arg(name):
    return f'[data-arg="{name}"]'


GAMES = {
    "factor-friends": (tour.factor_friends(rounds=2), [*tour.ROUND, *tour.ROUND_TWO]),
    "cyclic": (
        cyclic("pppp", laid=5),
        [
            *("play 7H 6", "end", "play 4C 6", "declare", "play 7S 6", "end", "swap C1 D1"),
            *("declare", "swap S5 H3", "swap H1 C1", "end", "swap C2 D2", "end", "play 7C 6"),
            *("end", "declare"),
        ],
    ),
}


def play_with_every_tap_doubled(user, finger, game):
    chance, (table, moves) = Random(game), GAMES[game]

    def tap(selector):
        gap, angle, far = chance.uniform(0.03, 0.6), chance.uniform(0, tau), chance.uniform(0, 30)
        first, second = finger.double_tap(selector, gap, (far * cos(angle), far * sin(angle)))
        assert second == first or first[0] == "waiting", (selector, gap, far)

    user.open(table)
    for move in moves:
        while (screen := user.wait_for("turn", "handover", "look", "summary")) != "turn":
            tap(CONTINUE)
        if move.startswith("hand"):
            tap(arg("suggest"))
            user.type(move)
            continue
        *choosing, making = taps_for(move, user.seat)
        for name in choosing:
            tap(arg(name))
            user.page.evaluate(ESCAPE)  # The second tap may have put it down again.
            time.sleep(TEMPO * 0.65)
            finger.tap(finger.place(arg(name)), time.time())
        tap(arg(making))
        if user.count(arg("pass anyway")):
            tap(arg("pass anyway"))
    assert screen == "turn" and user.wait_for("over")
    assert [str(move) for move in user.table().moves][-len(moves) :] == moves
