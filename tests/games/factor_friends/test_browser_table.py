"""Factor Friends' table under a real pointer: holding a cell, its layout, and the count."""

import pytest

from support import tour
from support.fitting import faults_on, violations
from support.sittings import HANDS, match

HELD = """() => {
    const cell = document.querySelector('[data-arg="cell a2"]');
    return getComputedStyle(cell, "::after").content;
}"""
RUNNING = """() => document.querySelector(".table").getAnimations({ subtree: true })
    .filter((each) => each.playState === "running")
    .map((each) => each.effect.getComputedTiming().endTime)"""


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_holding_a_cell_shows_its_numbers_and_is_no_tap(open_tab, by):
    user = open_tab(phone=tour.PHONE if by == "touch" else None)
    page, session = user.page, user.page.context.new_cdp_session(user.page)
    user.open(table := match("pc", *HANDS, "6@b2", "2@d4"))
    user.tap("card 12")
    box = page.locator('[data-arg="cell a2"]').bounding_box()
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    if by == "touch":
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    else:
        page.mouse.move(**point)
        page.mouse.down()
    user.sees("[data-held]")
    assert page.evaluate(HELD) == '"1, 3, 12"'
    if by == "touch":
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.up()
    user.sees('[data-arg="cell a2"]:not([data-held])')
    user.tap("cell b1")
    assert user.table().moves[len(table.moves)] == table.play("12@b1").moves[-1]


def test_the_keyboard_reads_a_cell_and_is_led_through_a_sum(user):
    page = user.page
    user.open(match("pc", *HANDS, "6@b2", "2@d4"))
    page.focus('[data-arg="cell a1"]')
    page.keyboard.press("ArrowDown")
    assert page.evaluate(HELD) == '"1, 3, 12"'
    user.open(match("pc", *HANDS, "6@b2", "2@d4", work_it_out="on"))
    user.tap("card 12")
    page.focus('[data-arg="cell a2"]')
    page.keyboard.press("Enter")
    user.sees('[data-arg="answer 1"]:focus')
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    user.sees('[data-arg="go on"]:focus')


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320), (820, 1180), (1024, 768)])
def test_the_grid_stays_put_from_one_screen_of_a_round_to_the_next(user, size):
    user.page.set_viewport_size({"width": size[0], "height": size[1]})
    user.open(match("pp", *HANDS, work_it_out="on"))
    places = set()
    for step in ("", "card 2", "cell b2", "", "card 14", "cell b1", "answer 7", "go on", ""):
        user.tap(step) if step else user.proceed()
        places.add(str(user.page.locator(".grid").bounding_box()))
    assert len(places) == 1


def test_the_count_is_over_in_three_seconds_and_a_tap_skips_it(user):
    page = user.page
    page.emulate_media(reduced_motion="no-preference")
    user.open(tour.factor_friends(*tour.ROUND[:-1], rounds=1))
    user.proceed()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.05})
    user.type("pass")
    ends = page.evaluate(RUNNING)
    assert len(ends) > 8 and max(ends) <= 3000
    page.mouse.click(*page.evaluate("[innerWidth / 4, innerHeight / 2]"))
    assert page.evaluate(RUNNING) == []


def test_a_sum_and_its_tally_fit_a_flat_table(open_tab):
    user = open_tab()
    page = user.page
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 900, "height": 600})
    user.open(match("pp", *HANDS, "2@b2", work_it_out="on", hands="open"))
    for taps in ("card 14", "cell b1", "answer 3"), ("answer 7",):
        user.tap(*taps)
        for width, height in (600, 900), (900, 600):
            page.set_viewport_size({"width": width, "height": height})
            assert user.count(".flat .slate") and faults_on(page) + violations(page) == []
    user.tap("go on")
    user.type("pass")
    user.type("pass")
    assert user.count(".flat .report") and faults_on(page) + violations(page) == []


def test_a_sums_last_button_never_lies_where_the_privacy_screens_comes_up(user):
    sizes = (320, 568), (390, 844), (844, 390), (820, 1180), (900, 560), (1180, 820), (2560, 1080)

    def boxes(selector):
        for width, height in sizes:
            user.page.set_viewport_size({"width": width, "height": height})
            yield user.page.locator(selector).evaluate("b => b.getBoundingClientRect().toJSON()")

    def reaches(a, b):
        return a["left"] < b["right"] and a["top"] < b["bottom"]

    was = user.page.viewport_size
    user.open(match("pp", *HANDS, "2@d4", "3@c1", work_it_out="on"))
    user.reach_turn()
    user.tap("card 12", "cell b1", "answer 4")
    before = list(boxes('[data-arg="go on"]'))
    user.tap("go on")
    user.wait_for("handover")
    met = zip(sizes, before, boxes('[data-action="continue"]'), strict=True)
    assert [size for size, a, b in met if reaches(a, b) and reaches(b, a)] == []
    user.page.set_viewport_size(was)
