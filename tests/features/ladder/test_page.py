"""The ladder, on home and after a game."""

from support.sittings import HANDS, match


def test_a_win_is_marked_on_the_ladder_and_offers_the_next_level(user):
    user.open(match("pc", *HANDS, "6@b2", "pass", rounds=1))
    user.move("pass")
    user.press("rung")
    user.wait_for("turn")
    assert (user.address, user.table().players[1].level) == ("#game/2", "medium")
    user.go("#")
    assert user.value('[name="solo/factor-friends"]:checked') == "medium"
    assert user.value('[name="solo/cyclic"]:checked') == "beginner"
    assert (user.count(".beaten"), user.value(".beaten input")) == (1, "easy")
    user.check('[name="solo/cyclic"][value="hard"]')
    user.click('a[href="#play/cyclic"]')
    assert user.wait_for("turn") and user.table().players[3].level == "hard"
