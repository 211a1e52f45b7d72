"""A flat table under real fingers, and rows that keep their places."""

import pytest

from numbertable.storage.numbers import GAME
from numbertable.storage.save import Save, write_save
from support import tour
from support.driving import FAST, NEWCOMER, QUICK, speaking
from support.fitting import OFF_THE_FELT, OVERFLOW, violations
from support.sittings import HANDS, cyclic, match

TABLET = {"width": 1024, "height": 768}
SIZES = [(1024, 768), (820, 1180), (1440, 900), (900, 600), (600, 900)]
OVERLAPS = """() => {
    const things = [...document.querySelectorAll(".felt button:not(.held), .fan, .edge .prompt")];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const box = (each) => each.getBoundingClientRect();
    return things.flatMap((a, n) => things.slice(n + 1).filter((b) => meet(box(a), box(b)))
        .map((b) => `${a.className} on ${b.className}`));
}"""
PLACES = """() => [...document.querySelectorAll(".well")]
    .map((well) => JSON.stringify(well.getBoundingClientRect())).join()"""


class Fingers:
    def __init__(self, page):
        self.page, self.session, self.down = page, page.context.new_cdp_session(page), {}

    def _send(self, kind, fingers):
        points = [{"id": name, "x": x, "y": y} for name, (x, y) in fingers.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def put(self, finger, selector):
        box, moves = self.page.locator(selector).bounding_box(), finger in self.down
        self.down[finger] = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._send("touchMove" if moves else "touchStart", self.down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def cancel(self):
        self._send("touchCancel", {})
        self.down.clear()


def test_one_hand_peeks_while_the_other_moves_and_a_cancelled_touch_ends_the_peek(open_tab):
    user = open_tab(init_scripts=[FAST], phone=TABLET)
    page, fingers = user.page, Fingers(user.page)
    user.open(cyclic("pppp", "play AS 1"))
    user.press("flat")
    fingers.put(1, '[data-peek="1"]')
    user.sees('html[data-seat="1"]')
    card = '[data-arg="card 5H"]'
    fingers.put(2, card)
    fingers.put(2, '[data-arg="slot H2"]')
    # It is the back that follows the finger, along an edge that is turned.
    page.wait_for_selector(".back[data-dragged]")
    dragged = page.locator("[data-dragged]").bounding_box()
    assert dragged["x"] < fingers.down[2][0] < dragged["x"] + dragged["width"]
    assert dragged["y"] < fingers.down[2][1] < dragged["y"] + dragged["height"]
    fingers.lift(2)
    user.sees('[data-arg="slot H2"] .card')
    assert (str(user.table().moves[-1]), user.seat) == ("play 5H 2", 1)

    fingers.put(2, '[data-arg="slot S1"]')
    fingers.lift(2)
    user.sees('[data-arg="slot S1"][aria-pressed="true"]')
    fingers.cancel()
    user.sees("html:not([data-seat])")
    assert user.count(".face") == 0

    page.focus('[data-peek="3"]')
    page.keyboard.down(" ")
    user.sees('html[data-seat="3"]')
    user.set_hidden(True)
    assert (user.seat, user.count(".face")) == (None, 0)


def test_a_flat_table_fits_every_large_screen_and_gives_way_to_passing_on_a_small_one(open_tab):
    user = open_tab(init_scripts=[QUICK])
    page, faults = user.page, []
    page.emulate_media(reduced_motion="reduce")
    confirming = match("pp", *HANDS, "2@b2"), ("pass",)
    for table, taps in confirming, (cyclic("pppp"), ()), (tour.full_rows(), ("slot S1", "slot H1")):
        page.set_viewport_size(TABLET)
        user.open(table)
        user.press("flat")
        user.tap(*taps)
        faults += violations(page)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            user.sees(".flat")
            spills = any(page.evaluate(OVERFLOW)) or page.evaluate(OFF_THE_FELT)
            faults += [(width, each) for each in page.evaluate(OVERLAPS) + ["spills"] * spills]
    assert faults == []
    page.set_viewport_size(tour.PHONE)
    assert user.wait_for("handover") and user.count(".flat") == 0


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320), (820, 1180), (1024, 768)])
def test_no_slot_moves_from_one_screen_to_the_next(open_tab, size):
    user = open_tab(init_scripts=[NEWCOMER, speaking("es")])  # With tips, and the longer words.
    user.page.set_viewport_size({"width": size[0], "height": size[1]})
    user.store({f"{GAME}1": write_save(Save.of(cyclic("pppp", laid=5, date="2026-01-01")), 1)})
    user.go("#game/1")
    user.sees(".tip")
    places = {}
    for move in ("play 7H 6", "declare", "swap S1 H1", "play 7S 6", "end"):
        while True:
            places.setdefault(user.page.evaluate(PLACES), []).append((user.screen, move))
            if user.screen == "turn":
                break
            user.proceed()
        user.type(move)
    assert len(places) == 1, list(places.values())
