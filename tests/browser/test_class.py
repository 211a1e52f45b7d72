"""For a class: working it out, and one link for every pupil."""

from support import tour
from support.sittings import match

pytest_plugins = ["support.shared_tab"]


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
    assert user.page.locator(".pairs li").all_text_contents() == [
        *("6 = 1 × 6", "6 = 3 × 2", "7 = 1 × 7", "12 = 6 × 2"),
        *("14 = 2 × 7", "14 = 7 × 2", "15 = 3 × 5"),
    ]


def test_a_teachers_link_lays_a_new_table_with_their_options_and_no_names(user):
    user.go("#setup/factor-friends")
    user.page.fill('[name="name/0"]', "Ann")
    user.press("options")
    user.page.fill('[name="option/rounds"]', "2")
    for name, value in ("option/work-it-out", "on"), ("dealt", "yes"):
        user.page.check(f'[name="{name}"][value="{value}"]')
    user.press("hand-out")
    fragment = "#" + user.page.input_value("#link").partition("#")[2]
    assert fragment == "#table/factor-friends/rounds=2/work-it-out=on/dealt=yes/seats=person-person"
    user.go(fragment)
    user.wait_for("handover")
    table = user.table()
    assert (table.options["rounds"], table.options["work-it-out"], len(table.moves)) == (
        "2",
        "on",
        2,
    )


def test_each_pupil_gets_a_shuffle_of_their_own_and_a_bad_link_names_its_fault(user):
    deals = set()
    for _ in range(2):
        user.go("#table/cyclic/swap-back=banned/seats=person-easy-easy-hard")
        deals.add(user.table().options["deal"])
    assert (len(deals), user.table().players[3].level) == (2, "hard")
    for address, words in (
        ("cyclic/swap-back=ban", "cut short"),
        ("cyclic/rounds=2/seats=person-easy-easy-easy", "not a key"),
        ("factor-friends/rounds=0/seats=person-easy", "from 1 to 99"),
        ("factor-friends/seats=person-eas", "not a level"),
    ):
        user.go(f"#table/{address}")
        assert user.screen == "home" and words in user.text("#notices")
    assert len(user.records()) == 2
