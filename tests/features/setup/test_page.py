"""The set-up form, and the link for a class."""

import numbertable as nt
from support.sittings import HANDS


def start(user):
    user.click('[type="submit"]')


def test_a_teachers_link_lays_a_new_table_with_their_options_and_no_names(user):
    user.go("#setup/factor-friends")
    user.fill('[name="name/0"]', "Ann")
    user.press("options")
    user.fill('[name="option/rounds"]', "2")
    for name, value in ("option/work-it-out", "on"), ("dealt", "yes"):
        user.check(f'[name="{name}"][value="{value}"]')
    user.press("hand-out")
    fragment = "#" + user.value("#link").partition("#")[2]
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
        user.start_afresh()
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
    assert len(user.records()) == 1


def test_three_people_leave_the_fourth_seat_to_the_computer(user):
    user.choose_way("cyclic", "#setup/cyclic")
    assert user.count('[name^="option/"]') == 0
    user.check('[name="people"][value="3"]')
    for seat, name in enumerate(("Ann", "Bo", "Cy")):
        user.fill(f'[name="name/{seat}"]', name)
    start(user)
    user.wait_for("handover")
    assert list(map(str, user.table().players)) == [
        "Ann",
        "Bo",
        "Cy",
        str(nt.ladder("cyclic")[0][-1]),
    ]


def test_two_players_of_one_name_can_be_told_apart(user):
    user.choose_way("factor-friends", "#setup/factor-friends")
    user.fill('[name="name/0"]', "Red")
    start(user)
    assert user.text("#title") == "Pass the device to Red 1"
    user.proceed()
    user.tap("suggest", "done")
    assert user.text("#title") == "Pass the device to Red 2"


def test_a_set_up_that_cannot_be_played_says_why_and_stores_nothing(user):
    user.set_up("factor-friends", "x" * 101)
    user.click('[type="submit"]')
    assert "100 characters" in user.text(".alert")
    user.fill('[name="name/0"]', "Ann")
    user.fill('[name="option/rounds"]', "100")
    user.click('[type="submit"]')
    assert user.text(".alert") == "Rounds: choose a whole number from 1 to 99."
    user.fill('[name="option/rounds"]', "5")
    assert user.text(".alert") == ""
    user.check('[name="option/hands"][value="open"]')
    user.check('[name="option/discards"][value="hidden"]')
    user.click('[type="submit"]')
    assert "cannot go with hidden discards" in user.text(".alert")
    assert (user.screen, user.records()) == ("setup", {})


def test_reopening_a_class_link_carries_on_the_pupils_game_until_it_is_over(user):
    link = "#table/factor-friends/rounds=1/seats=person-person"
    user.go(link)
    user.proceed()
    user.type(HANDS[0])
    for other in (link.replace("=1", "=2"), link.replace("/seats", "/dealt=yes/seats")):
        user.go(other)
    user.go(link)
    assert (user.address, len(user.table().moves), len(user.records())) == ("#game/1", 1, 3)
    for move in (HANDS[1], "6@b2", "pass", "pass"):
        user.reach_turn()
        user.type(move)
    user.go(link)
    assert (user.address, user.table().moves) == ("#game/4", ())


def test_a_class_link_leaves_a_familys_game_with_the_same_options_alone(user):
    user.go("#setup/factor-friends")
    user.fill('[name="name/0"]', "Ann")
    start(user)
    user.go("#table/factor-friends/seats=person-person")
    assert user.address == "#game/2"


def test_back_from_a_new_game_is_the_form_as_it_was_filled_in(user):
    user.choose_way("cyclic", "#setup/cyclic")
    user.check('[name="people"][value="3"]')
    user.fill('[name="name/2"]', "Cy")
    start(user)
    user.back()
    assert (user.screen, user.value('[name="name/2"]')) == ("setup", "Cy")
    assert [each["enterkeyhint"] for each in user.find(".seat input")] == ["next", "next", "done"]


def test_the_computer_with_ones_own_options_may_be_any_creature_and_a_class_link_keeps_it(user):
    user.choose_way("factor-friends", "#setup/factor-friends/solo")
    user.fill('[name="level/1"]', "fox")
    user.press("options")
    user.press("hand-out")
    link = "#" + user.value("#link").partition("#")[2]
    user.go(f"{link}).")
    assert (user.table().players[1].name, user.table().players[1].style) == ("Rufus", "fox")
    user.go(link.replace("fox", "wolf"))
    assert user.screen == "home" and "frog, " in user.text("#notices")
