"""Home."""

import pytest

import numbertable as nt
from numbertable.storage.numbers import GAME
from support import far_apart
from support.games import GAMES, load_all
from support.sittings import HANDS, match

START = match("pp", *HANDS)


def play_and_go_home(user):
    user.open(START)
    user.reach_turn()
    user.move("6@b2")
    user.go("#")


def is_warned(user):
    return bool(user.count("#advice .notice"))


@pytest.mark.parametrize("game", GAMES)
def test_the_main_button_names_the_next_rung_and_plays_it(user, game):
    rung = nt.ladder(game)[0]
    assert rung[0].name in user.text(f'[data-play="{game}"]')
    user.play_the_computer(game)
    user.wait_for("turn")
    assert user.table().players[1:] == rung
    for page in ("#games", "#"):
        user.go(page)
        assert user.count(".entry") == 0  # Nobody has moved in it.


def test_a_game_in_progress_calls_its_one_person_you_and_its_creature_by_name(user):
    user.play_the_computer("factor-friends")
    user.wait_for("turn")
    user.move(str(user.table().legal_moves()[0]))
    user.go("#")
    assert "You, Pip" in user.text("#first") and "beginner" not in user.text("#first")


def test_an_option_that_was_chosen_for_one_game_stays_off_the_main_button(user):
    user.go("#setup/factor-friends/solo")
    user.press("seat", 0)
    user.fill('[name="name"]', "Ann")
    user.close_dialog()
    user.press("options")
    user.check('[name="option/hands"][value="open"]')
    user.proceed()
    user.go("#")
    user.play_the_computer("factor-friends")
    assert (user.table().options["hands"], user.table().players[0].name) == ("secret", "Ann")
    user.go("#play/factor-friends")  # As released: the last set-up against the computer.
    assert user.table().options["hands"] == "open"


def test_a_game_in_which_it_is_ones_turn_comes_before_all_else(user):
    ann, _ = friends = far_apart.after(*far_apart.ROUND[:4])
    far_apart.pass_links(friends)
    user.open(START)
    user.store({GAME + ann.key: ann.store.texts[GAME + ann.key]})
    user.go("#")
    assert user.find("main a")[0]["href"] == user.attribute("#first a", "href") == "#game/1"
    user.go("#")  # The warning has had its turn.
    assert user.text(".resume") == "1 more game in progress"


def test_a_lost_card_is_told_and_home_offers_the_game_again(user):
    user.open(match("pc", *HANDS, "6@b2", "3@b3", discards="hidden"))
    assert user.text(".detail") == "Bo placed 3 on b3. Your 3 was discarded."
    user.go("#")
    assert (user.count("#first a"), user.count(".resume")) == (1, 0)
    user.click("#first a")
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


def test_the_browser_is_asked_to_keep_the_games_once_and_never_at_a_table(user):
    asked = []
    for _ in range(2):
        play_and_go_home(user)
        asked += user.shell.browser.asked_on
        user.reload()
    assert asked == ["home"]


def test_the_days_deal_is_listed_as_that(user):
    user.go("#daily/2026-12-25/cyclic")
    user.reach_turn()
    user.type(user.table().legal_moves()[0])
    for page in ("#", "#games"):
        user.go(page)
        assert "The day’s dealDay 359" in user.text(".entry")
        assert "beginner" not in user.text(".entry")
