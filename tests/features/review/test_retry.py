"""A second try, from the review's own button. `puzzle/test_claims.py` checks all that it says."""

from numbertable.storage.save import Save
from support import tour
from support.puzzling import solve


def test_it_says_whose_side_you_take_and_keeps_the_games_options(user):
    moves = *tour.ROUND[:8], "pass", "1@a1", "pass", "pass"
    table = tour.factor_friends(*moves, seats="pc", rounds=1, work_it_out="on")
    user.go(f"#review/{user.shell.shelf.start(Save.of(table))}")
    user.click('.points [data-arg="9"]')
    stored = user.records()
    user.press("retry")
    assert (user.text("#title"), user.texts(".name")) == ("You take Bo’s side", ["Ann", "Bo"])
    user.click(".tray .held")
    assert "Work it out" in user.text(".goal") and not user.count(".fits, .shut")
    user.press("show")
    user.sees(".prompt .alert", " wins.")
    user.back()
    user.press("retry")
    solve(user)
    assert user.text("#title") == "Solved, with help"
    assert set(user.texts(".name")) == {"Ann", "Bo"} and user.records() == stored
