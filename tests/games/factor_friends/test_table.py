"""What Factor Friends' table shows and says."""

from support import tour
from support.sittings import match


def test_working_it_out_shows_nothing_that_fits_and_explains_a_wrong_try(user):
    user.open(match("pc", work_it_out="on"))
    user.tap("pick 6", "pick 3")
    assert (user.count(".friend"), user.text(".picker").count("next to")) == (0, 0)
    assert "next to" not in user.text(".prompt")

    table = tour.factor_friends(*tour.ROUND[:5], work_it_out="on")
    user.open(table)
    user.proceed()
    user.tap("card 8")
    assert user.count('.fits, .stuck, [aria-label*=" fit"]') == 0
    user.tap("cell c3")
    assert (user.text(".remainder"), user.table()) == ("8 ÷ 3 leaves 2", table)
    user.tap("cell a4")
    assert user.count(".remainder") == 0 and user.table() == table.play("8@a4")


def test_working_it_out_the_player_decides_when_to_pass_and_the_pairs_are_listed(user):
    table = tour.factor_friends(*tour.ROUND[:-2], seats="cp", work_it_out="on", rounds=1)
    user.open(table)
    assert user.screen == "turn" and table.legal_moves()[1:] == ()
    assert user.count('.stuck, [data-arg="pass always"]') == 0 and "fits" not in user.text(
        ".prompt"
    )
    user.tap("pass")
    assert "can still" not in user.text(".prompt")
    user.open(tour.factor_friends(*tour.ROUND, work_it_out="on", rounds=1))
    assert user.texts(".pairs li") == [
        *("6 = 1 × 6", "6 = 3 × 2", "7 = 1 × 7", "12 = 6 × 2"),
        *("14 = 2 × 7", "14 = 7 × 2", "15 = 3 × 5"),
    ]
