"""Dragging, motion, sound, theme and language."""

import pytest

from numbertable.words import entries
from support import tour
from support.doubling import Finger, arg
from support.driving import QUICK, SHORT_PAUSES, User
from support.using import CONTINUE

FLIGHTS = """() => {
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const place = this.closest("[data-arg]")?.dataset.arg ?? this.parentElement.className;
        flights.push({ place, from: frames[0].translate, ms: timing.duration });
        return animate.call(this, frames, timing);
    };
}"""
# The device is there at once, however busy the machine is.
COUNT_TONES = """window.tones = 0;
    const get = () => window.audio ?? "running";
    Object.defineProperty(AudioContext.prototype, "state", { get });
    const stop = AudioScheduledSourceNode.prototype.stop;
    AudioScheduledSourceNode.prototype.stop = function (at) { tones++; stop.call(this, at); };
    window.buzzes = 0;
    navigator.vibrate = () => buzzes++;"""
# The page plays onto a tape. `hear()` gives its peak, and when it is first and last loud enough.
TAPE = """const blank = () => new OfflineAudioContext(1, 4 * 44100, 44100);
    let tape = blank();
    const get = (_, name) => name === "state" ? "running" : tape[name]?.bind?.(tape) ?? tape[name];
    window.AudioContext = function () { return new Proxy({}, { get }); };
    navigator.vibrate = (pattern) => (window.buzz = pattern);
    window.hear = async () => {
        const [played, buzzed] = [tape, buzz];
        [tape, window.buzz] = [blank(), null];
        const levels = (await played.startRendering()).getChannelData(0).map(Math.abs);
        const heard = (level) => level > 0.003;
        const span = [levels.findIndex(heard), levels.findLastIndex(heard)].map((at) => at / 44100);
        return [levels.reduce((a, b) => Math.max(a, b)), ...span, buzzed];
    };"""

SUSPEND_AUDIO = """() => {
    Object.assign(window, { audio: "suspended", tones: 0 });
    AudioContext.prototype.resume = () => new Promise((resume) => (window.resume = resume));
}"""


@pytest.fixture
def animated(user):
    user.page.emulate_media(reduced_motion="no-preference")
    return user


def centre(page, target):
    box = page.locator(f'[data-arg="{target}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def by_mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def by_touch(page, start, end):
    session = page.context.new_cdp_session(page)
    middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, (x, y) in ("touchStart", start), ("touchMove", middle), ("touchMove", end):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("drag", [by_mouse, by_touch])
def test_a_drag_makes_a_move_and_a_slip_makes_none(animated, open_tab, drag):
    user = open_tab(phone=tour.PHONE) if drag is by_touch else animated
    page = user.page
    if drag is by_mouse:
        page.set_viewport_size(tour.PHONE)
    user.open(tour.factor_friends(*tour.ROUND[:3]))
    user.reach_turn()
    drag(page, centre(page, "card 7"), centre(page, "cell c2"))
    page.wait_for_selector('.blamed[data-arg="cell b2"]')
    drag(page, centre(page, "card 3"), (200, 70))
    page.wait_for_selector('[aria-pressed="true"]', state="detached")
    drag(page, centre(page, "card 3"), centre(page, "cell c2"))
    user.wait_for("handover")
    assert user.latest_move() == "Ann placed 3 on c2."

    user.open(tour.full_rows())
    user.reach_turn()
    drag(page, centre(page, "slot H3"), centre(page, "slot S5"))
    page.wait_for_selector(".peek")
    assert user.latest_move() == "Ann swapped slots ♠5 and ♥3."


def test_a_chosen_card_can_be_put_down_again(open_tab):
    user = open_tab(init_scripts=[SHORT_PAUSES], phone=tour.PHONE)
    page, finger = user.page, Finger(user.page)
    user.open(tour.full_rows())
    user.reach_turn()
    for put_down in lambda: user.tap("slot S1"), lambda: page.keyboard.press("Escape"):
        page.wait_for_timeout(50)  # Or it would be an echo of the tap before.
        finger.tap(finger.place(arg("slot S1")), None)
        page.wait_for_selector('[aria-pressed="true"]')
        put_down()
        assert page.locator('[aria-pressed="true"]').count() == 0
    assert user.latest_move() == "Di played a card to slot ♦6."


def test_cards_travel_and_swaps_cross_and_can_be_shown_again_face_down(open_tab):
    user = open_tab(init_scripts=[SHORT_PAUSES])
    page = user.page
    page.evaluate(FLIGHTS)
    user.open(tour.factor_friends(*tour.ROUND[:3]))
    user.reach_turn()
    user.tap("card 3", "cell c2")
    assert [flight["place"] for flight in page.evaluate("flights.splice(0)")] == ["cell c2"]
    assert page.get_attribute(".link", "aria-label") == "3 divides 6"

    user.open(tour.full_rows())
    user.reach_turn()
    user.tap("slot S5", "slot H3")
    crossing = page.evaluate("flights.splice(0)")
    assert [flight["place"] for flight in crossing] == ["slot S5", "slot H3"]
    assert min(flight["ms"] for flight in crossing) >= 800
    user.tap("end")
    user.press("again")
    page.wait_for_function("() => flights.length === 2")
    assert page.locator(".face").count() == 0


def test_with_reduced_motion_nothing_moves_and_the_swap_is_still_marked(user):
    page = user.page
    user.open(tour.full_rows())
    user.reach_turn()
    user.tap("slot S5", "slot H3")
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.locator(".slot.last .face").count() == 2


def test_a_wheel_turns_stays_through_a_reload_and_is_seen_by_its_owner_alone(open_tab):
    user = open_tab(init_scripts=[SHORT_PAUSES])
    user.open(tour.full_rows())
    user.page.evaluate("""() => {
        window.turns = 0;
        addEventListener("transitionrun", ({ target }) => (turns += target.matches(".dial")));
    }""")
    assert (user.text(".dial .first"), user.count(".tape")) == ("1", 0)
    user.reach_turn()
    user.tap("wheel")
    user.page.wait_for_function("() => turns === 1")
    user.tap("tape")
    user.page.wait_for_function("() => turns === 2")
    user.set_hidden(True)
    user.page.evaluate("document.body.offsetHeight")
    user.set_hidden(False)
    user.reach_turn()
    assert (user.page.evaluate("turns"), user.text(".tape")) == (2, "285714")
    user.reload()
    assert (user.text(".dial .first"), user.count(".tape")) == ("1", 0)
    user.reach_turn()
    assert user.text(".aimed .tape") == "285714"
    user.move("swap S1 S2")
    user.move("end")
    user.reach_turn()
    assert user.text(".aimed.suit-1 .tape") == "142857"


def test_a_win_turns_through_the_six_numbers_within_three_seconds_and_a_tap_skips_it(animated):
    swaps = ("swap S5 H3", "swap S1 S2", "swap S2 S3", "swap S3 S4", "swap S4 S5", "swap S5 S6")
    others = ("end", "swap C1 C2", "end", "swap C1 C2", "end", "swap C1 C2", "end")
    table = tour.full_rows(*(move for swap in swaps for move in (swap, *others)))
    user, page = animated, animated.page
    user.open(table.play("declare"))
    ends = page.evaluate("""() => document.getAnimations()
        .map((each) => (each.pause(), each.effect.getComputedTiming().endTime))""")
    assert 2500 < max(ends) <= 3000
    page.click(".ring")
    assert page.evaluate("document.getAnimations().length") == 0
    numbers = "428571 285714 857142 571428 714285 142857"
    assert page.locator(".hub b").all_text_contents() == numbers.split()
    assert page.text_content(".fraction") == "3/7 = 0.428571…"


def test_moves_sound_unless_they_would_be_late_or_the_switch_is_off(open_tab):
    user = open_tab(init_scripts=[COUNT_TONES], output=True)
    page = user.page
    user.open(tour.factor_friends(*tour.ROUND[:3]))
    user.reach_turn()
    user.tap("card 3", "cell c2")
    page.wait_for_function("() => tones > 0")
    user.reach_turn()
    page.evaluate(SUSPEND_AUDIO)
    user.tap("card 1", "cell a2")
    page.wait_for_function("() => window.resume")
    page.wait_for_timeout(600)
    assert page.evaluate("new Promise((done) => resume(setTimeout(() => done(tones), 50)))") == 0
    page.evaluate("delete window.audio")
    user.press("settings")
    page.check('[name="setting/sound"][value="off"]')
    page.keyboard.press("Escape")
    user.reach_turn()
    page.evaluate("tones = buzzes = 0")
    user.tap("card 16", "cell d4")
    user.reach_turn()
    assert page.evaluate("[tones, buzzes]") == [0, 0]


def test_each_sound_is_heard_in_time_with_its_move_well_under_clipping_and_buzzes(open_tab):
    user = open_tab(init_scripts=[QUICK, TAPE], output=True)
    friends = tour.factor_friends(*tour.ROUND[:3])
    for table, move, begins, ends in (
        (friends, "card 3, cell c2", 0.2, 0.3),
        (friends, "card 7, cell c2", 0, 0.15),
        (friends, "pass", 0, 0.22),
        (tour.full_rows(), "swap S6 D1", 0, 0.95),
        (tour.full_rows(), "declare", 0, 0.4),
        (tour.full_rows("swap S5 H3"), "declare", 0.1, 1.68),
    ):
        user.open(table)
        user.reach_turn()
        if "," in move:
            user.tap(*move.split(", "))
        else:
            user.move(move)
        user.page.wait_for_function("() => window.buzz")
        peak, first, last, buzz = user.page.evaluate("hear()")
        assert 0.04 < peak < 0.5 and 0 < sum(buzz[::2]) < 100, move
        assert (first, last) == pytest.approx((begins, ends), abs=0.06), move


def test_the_first_sound_waits_until_its_move_is_drawn(open_tab):
    user = open_tab(init_scripts=[COUNT_TONES])
    user.open(tour.factor_friends(*tour.ROUND[:3]))
    user.reach_turn()
    user.tap("card 3")
    user.page.evaluate("""() => {
        const frame = requestAnimationFrame;
        window.requestAnimationFrame = (then) => (window.draw = () => frame(then));
        document.querySelector('[data-arg="cell c2"]').click();
    }""")
    user.sees(f"{CONTINUE}:not([aria-disabled])")
    assert user.page.evaluate("tones") == 0
    user.page.evaluate("draw()")
    user.page.wait_for_function("() => tones > 0")


def test_the_language_comes_from_the_browser_and_can_be_switched_for_good(open_page):
    user = User(open_page(locale="es-MX"))
    page = user.page
    assert page.inner_text("#home-title") == entries("es")["home.title"]
    user.open(tour.factor_friends(*tour.ROUND[:3]))
    user.reach_turn()
    user.tap("card 7", "cell c2")
    assert page.inner_text(".prompt .alert").startswith("El 7 no puede ir junto al 6 de b2")

    user.press("settings")
    page.check('[name="setting/language"][value="en"]')
    page.check('[name="setting/theme"][value="dark"]')
    assert page.inner_text(".prompt .alert").startswith("7 cannot go next to the 6 on b2")
    page.reload()
    user.wait_for("handover")
    assert page.inner_text("[data-opens=rules]") == "Rules"
    assert [page.get_attribute("html", name) for name in ("lang", "data-theme")] == ["en", "dark"]
