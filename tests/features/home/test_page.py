"""Home."""

from support.games import load_all
from support.sittings import HANDS, match

START = match("pp", *HANDS)


def play_and_go_home(user):
    user.open(START)
    user.reach_turn()
    user.move("6@b2")
    user.go("#")


def is_warned(user):
    return bool(user.count("#advice .notice"))


def test_a_tile_plays_the_computer_at_the_level_above_its_button(user):
    user.check('[name="solo/cyclic"][value="hard"]')
    user.click('a[href="#play/cyclic"]')
    user.wait_for("turn")
    assert [player.level for player in user.table().players] == [None, "hard", "hard", "hard"]
    assert (user.text("#title"), user.text(".near .you")) == ("Your turn", "You")
    for page in ("#games", "#"):
        user.go(page)
        assert user.count(".entry") == 0
    assert [each["value"] for each in user.find(".level :checked")] == ["beginner", "hard"]


def test_a_lost_card_is_told_and_home_offers_the_game_again(user):
    user.open(match("pc", *HANDS, "6@b2", "3@b3", discards="hidden"))
    assert user.text(".detail") == "Bo placed 3 on b3. Your 3 was discarded."
    user.go("#")
    assert user.count(".carry-on a") == 1
    user.click("#resume-factor-friends a")
    assert (user.wait_for("turn"), user.address) == ("turn", "#game/1")


def test_the_warning_comes_once_and_only_when_there_is_something_to_lose(user):
    user.go("#play/cyclic")
    user.open(START)
    user.go("#")
    assert not is_warned(user)
    play_and_go_home(user)
    user.sees("#advice", "may clear your games")
    user.press("keep")
    user.sees("#dialog", "starts empty")
    assert START.play("6@b2") in load_all(user.download("backup")[1])
    user.go("#games")
    user.go("#")
    assert not is_warned(user)
