"""What of a review needs a browser."""

import pytest

from numbertable.engine.steps import finish
from numbertable.engine.thinking import charted_review
from support import tour
from support.driving import QUICK, User
from support.sittings import HANDS, match


def test_a_review_opens_on_the_viewers_biggest_moment_and_draws_the_better_move(user):
    table = tour.factor_friends(*tour.ROUND, seats="cp", rounds=1)
    points = finish(charted_review(table)).points
    own = max((p for p in points if p.seat == 1), key=lambda p: (p.weight, p.move))
    user.open(table)
    user.go("#review/1")
    user.sees(".points .current", f"move {own.move}")
    cell = user.page.locator(f'[data-arg="cell {str(own.better)[-2:]}"]')
    better = user.page.locator(".ghost:not(.played)")
    assert better.text_content() == f"{own.better.number}Better"
    assert better.bounding_box() == pytest.approx(cell.bounding_box(), abs=1)
    assert user.count(".points li:first-child .current") == 1
    assert user.text("#title").startswith("Bo:")  # It came by a link, so he may not be the reader.


def test_without_a_worker_a_review_shows_progress_and_can_be_left(open_page, host):
    host.files = {name: file for name, file in host.files.items() if "/worker" not in name}
    user = User(open_page(init_scripts=[QUICK], allow="404"))
    user.open(match("pp", *(*HANDS, "1@b2", "3@c2", "pass", "pass") * 9, rounds=9))
    user.go("#review/1")
    user.page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    user.click("a.brand")
    assert user.wait_for("home")
