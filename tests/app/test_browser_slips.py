"""No slip makes a move: double taps, slides, hints and the back button."""

import time
from itertools import pairwise

import pytest

import numbertable as nt
from support import tour
from support.doubling import TEMPO, Finger, Hand, arg, play_with_every_tap_doubled
from support.driving import FAST, hold_as_a_phone
from support.sittings import HANDS, cyclic, match
from support.using import CONTINUE

SMALL_PHONE = {"width": 375, "height": 553}


@pytest.fixture
def phone(open_tab):
    def start(tempo=1, viewport=SMALL_PHONE):
        scripts = [FAST, f"window.numberTableTempo = {tempo}"]
        user = open_tab(init_scripts=scripts, phone=viewport)
        return user, Finger(user.page, tempo)

    return start


def test_with_every_tap_doubled_no_second_tap_takes_a_step(phone):
    """test_browser_engines.py plays Cyclic so, in WebKit."""
    play_with_every_tap_doubled(*phone(TEMPO, tour.PHONE), "factor-friends")


def test_the_reported_double_taps_do_nothing_and_a_tap_elsewhere_is_not_held_up(phone):
    user, finger = phone()
    for gap, aside in (0.45, (0, 0)), (0.2, (30, 0)):
        user.start_afresh()
        user.open(tour.full_rows())
        first, second = finger.double_tap(CONTINUE, gap, aside)
        assert (first[0], second) == ("turn", first)

    user.type("swap S1 H1")
    first, second = finger.double_tap(arg("end"), 0.6)
    assert (first[0], second) == ("handover", first)

    user.open(match("pp", *HANDS, "6@b2", "3@b3"))
    user.proceed()
    first, second = finger.double_tap(arg("pass"), 0.12, across=0.75)
    assert (second, user.text("#title")) == (first, "Pass anyway?")

    user.tap("cancel", "card 1")
    cell, now = finger.place(arg("cell d1")), time.time()
    finger.tap(cell, now)
    finger.tap(finger.place(CONTINUE), now + 0.1)
    assert (user.screen, user.seat) == ("turn", 1)

    user.go("#games")
    first, second = finger.double_tap('[data-action="delete"]', 0.2)
    assert (second, user.count('[data-action="purge"]')) == (first, 1)


def test_one_who_keeps_tapping_gets_through_in_the_end(phone):
    user, finger = phone()
    user.open(match("pc", *HANDS, "6@b2", "3@b3", "12@b1", "pass", "1@d4", "pass", assisted="yes"))
    place, moves = finger.place('[data-action="undo"]'), []
    time.sleep(2.8)
    now = time.time()
    for ago in (2, 1.5, 1, 0.5, 0):
        finger.tap(place, now - ago)
        moves.append(len(user.table().moves))
    assert moves == [6, 6, 6, 6, 4]


def test_a_double_tap_switches_a_thing_once_and_takes_two_steps_where_steps_are_small(phone):
    user, finger = phone()
    user.open(tour.full_rows())
    user.reach_turn()
    for gap, aside in (0.1, (0, 0)), (0.55, (30, 0)):
        first, second = finger.double_tap(arg("slot H3"), gap, aside)
        assert (second, user.count('[aria-pressed="true"]')) == (first, 1)
        user.page.keyboard.press("Escape")
    finger.double_tap(".wheel", 0.1)
    assert user.text(".tape") == "285714"

    user.open(tour.full_rows("swap S5 H3", "declare"))
    user.review("replay")
    finger.double_tap('[data-shortcut="ArrowRight"]', 0.1)
    assert user.text("#title").startswith("Move 2 of")

    user.open(cyclic("cccc"))
    finger.double_tap("[data-action=pause]", 0.45, (60, 0))
    assert user.count(".table.paused") == 1
    finger.double_tap("[data-action=cards]", 0.45)
    assert user.count("[data-action=cards][aria-pressed=true]") == 1
    user.go("#setup/factor-friends")
    user.page.evaluate("scrollTo(0, document.body.scrollHeight)")  # From under its sticky footer.
    finger.double_tap(".fold", 0.2)
    assert user.count(".fold[aria-expanded=true]") == 1
    user.click("[data-opens=rules]")
    summary = "#rules details[open] summary"
    user.page.wait_for_timeout(700)
    user.page.dblclick(summary)
    assert user.count(summary) == 0


def test_a_finger_that_rests_or_brushes_changes_nothing_for_the_others(phone):
    user, _ = phone(1 / 1000, tour.PHONE)  # The guard is out of the way: any second click counts.
    hand, edge = Hand(user.page), (3, 600)
    # The browser takes a slide of 30 px for scrolling, and stops its pointer events.
    rests = [(edge, 0), (edge, 30), (arg("card 1"), 8), (arg("cell d4"), 8), (arg("cell d4"), 40)]
    for where, slide in [*rests, (arg("pass"), 0), (".brand", 0)]:
        user.start_afresh()
        user.open(match("pp", *HANDS, "2@b2", "3@d1"))
        user.proceed()
        hand.down(0, where)
        for _ in range(4):
            hand.slide(0, 0, -slide / 4)
        hand.taps(arg("card 6"), arg("cell a2"), CONTINUE)
        hand.up(0)
        seen = (str(user.table().moves[-1]), user.screen, user.count("[aria-pressed=true]"))
        assert seen == ("6@a2", "turn", 0), (where, slide)

    for thumb, brush in (None, edge), (edge, arg("cell a1")), (arg("card 1"), ".brand"):
        user.start_afresh()
        user.open(match("pp", *HANDS))
        user.proceed()
        if thumb:
            hand.down(0, thumb)
        hand.down(1, arg("card 6"))
        hand.slide(1, 0, -60)
        hand.taps(brush)
        hand.down(1, arg("cell c3"))
        for finger in sorted(hand.points, reverse=True):
            hand.up(finger)
        assert [str(move) for move in user.table().moves[2:]] == ["6@c3"], (thumb, brush)

    hand.down(0, CONTINUE)
    hand.taps(edge)
    hand.now += 2
    hand.up(0)
    assert user.screen == "handover"
    hand.down(0, CONTINUE)
    hand.taps(edge)
    hand.up(0)
    assert user.screen == "turn"

    hand.down(0, edge)
    hand.taps("a.brand", "[data-opens=rules]", "#rules details:not([open]) summary")
    assert (user.screen, user.count("#rules[open] details[open]")) == ("home", 1)
    hand.taps("#rules [data-closes]", "[data-opens=ways-cyclic]", "[href='#setup/cyclic/solo']")
    hand.taps("[data-action=add]", "[name=face][value=robot]", "[name=name]")
    assert user.count("[name=name]:focus") == user.count("[value=robot]:checked") == 1
    hand.taps("#dialog header [data-closes]", ".fold", "select")
    assert user.count("select:open") == 1


def test_no_button_of_a_cyclic_turn_comes_up_where_the_one_before_it_was(user):
    def meet(a, b):
        sides = (("x", "width"), ("y", "height"))
        return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)

    def box(selector):
        return user.page.locator(selector).bounding_box()

    user.open(tour.full_rows("swap S1 H1"))
    user.proceed()
    boxes = [box(arg("end"))]
    user.tap("end")
    for _ in ("handover", "catch-up"):
        boxes.append(box(f"{CONTINUE}.primary"))
        user.proceed()
    boxes.append(box(arg("declare")))
    assert not any(meet(*pair) for pair in pairwise(boxes))


def test_a_slide_is_a_tap_and_turning_the_phone_cancels_a_drag(phone):
    user, finger = phone(TEMPO)
    user.open(cyclic("pccc", laid=2))
    user.tap("slot S1")
    x, y = finger.place(arg("slot H2"))
    finger.touch("touchStart", (x, y))
    finger.touch("touchMove", (x + 17, y))  # The browser no longer takes it for a tap.
    finger.touch("touchEnd")
    user.wait_for("look")
    assert str(user.table().moves[-1]) == "swap S1 H2"

    user.open(match("pc", *HANDS))
    x, y = finger.place(arg("card 6"))
    finger.touch("touchStart", (x, y))
    finger.touch("touchMove", (x, y - 150))
    user.sees("[data-dragged]")
    hold_as_a_phone(user.page, {"width": 553, "height": 375})
    user.page.wait_for_selector("[data-dragged]", state="detached")
    finger.touch("touchEnd")
    assert len(user.table().moves) == 2


def test_a_card_in_the_air_takes_no_tap(phone):
    user, _ = phone()
    user.open(tour.full_rows())
    user.reach_turn()
    user.tap("slot S5")
    hits = user.page.evaluate("""() => {
        document.querySelector('[data-arg="slot H3"]').click();
        return document.getAnimations().filter(({ id }) => id === "flight").map((flight) => {
            flight.currentTime = 200;
            const card = flight.effect.target;
            const { x, y, width, height } = card.getBoundingClientRect();
            return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    }""")
    assert hits == [False, False]


def centre(user, name):
    box = user.page.locator(arg(name)).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_drop_plays_what_was_dragged_whatever_happened_meanwhile(user):
    user.open(match("pp", *HANDS, hints="on"))
    user.proceed()
    mouse = user.page.mouse
    mouse.move(*centre(user, "card 16"))
    mouse.down()
    mouse.move(*centre(user, "cell d4"), steps=3)
    user.page.evaluate("document.querySelector('[data-arg=\"card 2\"]').click()")
    user.page.wait_for_selector("[data-action=hint]:not([aria-disabled])")
    user.page.keyboard.press("h")
    user.sees(".cell.advised")
    mouse.up()
    assert str(user.table().moves[-1]) == "16@d4"


def test_a_hint_points_picks_nothing_up_and_goes_when_it_is_not_followed(user):
    table = match("pc", *HANDS, "6@b2", "3@b3", assisted="yes")
    advised = nt.hint(table.view(0)).move
    user.open(table)
    for other in (f"card {next(n for n in table.view(0).hand if n != advised.number)}", "pass"):
        user.press("hint")
        user.sees(".held.advised")
        assert user.count('[aria-pressed="true"]') == 0
        user.tap(other)
        assert (user.count(".advised"), user.text("#prompt .alert")) == (0, "")
        user.page.keyboard.press("Escape")
    user.press("hint")
    user.click(".held.advised")
    user.click(".cell.advised")
    assert user.table().moves[4] == advised

    user.open(cyclic("pccc", laid=6, memory_aid="on"))
    user.press("hint")
    user.sees(".slot.advised")
    user.page.locator(".row.suit-2 .slot:not(.advised)").first.click()
    assert (len(user.table().moves), user.count('.slot[aria-pressed="true"]')) == (28, 1)


def test_back_closes_a_dialog_and_otherwise_leaves_in_one_step(user):
    page = user.page
    user.open(match("pc", *HANDS))
    for opener in ("[data-opens=rules]", "[data-action=settings]"):
        user.click(opener)
        page.evaluate("history.back()")
        page.wait_for_selector("dialog[open]", state="detached")
        assert (user.screen, user.address) == ("turn", "#game/1")
    for _ in range(2):
        user.press("settings")
        user.click("#dialog [data-closes]")
    page.evaluate("history.back()")
    user.wait_for("home")
