"""What of a review needs a browser."""

import pytest

from numbertable.engine.thinking import charted_review
from support import tour
from support.driving import QUICK, User
from support.sittings import HANDS, match

NAME_ON_A_NUMBER = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((each) => each.getBoundingClientRect());
    return boxes(".coordinate").some((a) => boxes(".grid .card b").some((b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom));
}"""


def test_a_review_opens_on_the_viewers_first_point_and_draws_the_better_move(user):
    table = tour.factor_friends(*tour.ROUND, seats="cp", rounds=1)
    points = charted_review(table).points
    own = next(p for p in points if p.seat == 1)
    user.open(table)
    user.go("#review/1")
    user.sees(".points .current", f"move {own.move}")
    cell = user.page.locator(f'[data-arg="cell {str(own.better)[-2:]}"]')
    better = user.page.locator(".ghost:not(.played)")
    assert better.text_content() == f"{own.better.number}Better"
    assert better.bounding_box() == pytest.approx(cell.bounding_box(), abs=1)
    assert user.count(".points li:first-child .current") == 1
    assert user.text("#title").startswith("Bo:")  # It came by a link, so he may not be the reader.


@pytest.mark.parametrize("size", [(390, 844), (320, 568)])
def test_figures_changes_the_screen_wherever_it_is_offered_and_covers_no_number(user, size):
    page, was = user.page, user.page.viewport_size
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    hands = "hand 1 2 3 6 7 12 14 15", "hand 8 9 10 12 13 14 15 16"
    cards = "6@b2", "12@b3", "3@c2", "9@c1", "1@b1", "14@c4", "7@d4", "13@a1", "15@d2"
    user.open(match("pc", *hands, *cards, "pass", "pass", rounds=1))
    user.go("#review/1")
    user.sees(".chart:not([aria-busy])")
    offered = []
    for _ in range(user.count(".points button")):
        offered.append(page.is_visible('[data-action="figures"]'))
        if offered[-1]:
            before = page.inner_text(".table")
            user.press("figures")
            user.sees(".table.figures")
            assert page.inner_text(".table") != before and not page.evaluate(NAME_ON_A_NUMBER)
            user.press("figures")
        user.press("next-point")
    page.set_viewport_size(was)
    assert any(offered) and all(offered) == (size[1] < 740)


def test_a_charts_signs_lie_at_their_moves_or_as_near_as_leaves_them_apart(user):
    user.open(tour.factor_friends(*tour.ROUND, rounds=1))
    user.go("#review/1")
    user.sees(".chart:not([aria-busy]) .sign")
    width, middles = (
        user.page.locator(".plot")
        .filter(has=user.page.locator(".sign"))
        .first.evaluate(
            """plot => {
        const [picture, gap, sign] = plot.children, { x, width } = plot.getBoundingClientRect();
        plot.replaceChildren(picture, ...[0.5, 0.49, 0.01].flatMap((share) => {
            gap.style.setProperty("--gap", share);
            return [gap.cloneNode(), sign.cloneNode()];
        }));
        return [width, [...plot.querySelectorAll(".sign")]
            .map((each) => each.getBoundingClientRect().x + 8 - x)];
    }"""
        )
    )
    assert middles[1:] == pytest.approx([width - 24, width - 8], abs=1)
    assert middles[0] == pytest.approx(width / 2, abs=12)


def test_a_long_review_shows_progress_and_can_be_left(user):
    user.open(match("pp", *(*HANDS, "1@b2", "3@c2", "pass", "pass") * 9, rounds=9))
    user.go("#review/1")
    user.page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    user.click("a.brand")
    assert user.wait_for("home")


def test_without_a_worker_a_review_says_that_it_is_being_worked_out_and_then_comes(open_page, host):
    host.files = {name: file for name, file in host.files.items() if "/worker" not in name}
    user = User(open_page(init_scripts=[QUICK], allow="404"))
    user.open(tour.factor_friends(*tour.ROUND, rounds=1))
    user.page.evaluate("""() => {
        const frame = () => (window.said ||= !!document.querySelector(".working progress"))
            || requestAnimationFrame(frame);
        frame();
    }""")
    user.go("#review/1")
    user.sees(".lanes")
    assert user.page.evaluate("said")
