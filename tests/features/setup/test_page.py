"""The set-up form, and the link for a class."""


def start(user):
    user.click('[type="submit"]')


def set_up(user, game, *names, people=None):
    user.click(f'a[href="#setup/{game}"]')
    user.press("options")
    if people is not None:
        user.check(f'[name="people"][value="{people}"]')
    for seat, name in enumerate(names):
        user.fill(f'[name="name/{seat}"]', name)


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


def test_three_people_leave_the_fourth_seat_to_the_computer(user):
    user.click('a[href="#setup/cyclic"]')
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
        "Diamonds [computer beginner]",
    ]


def test_two_players_of_one_name_can_be_told_apart(user):
    user.click('a[href="#setup/factor-friends"]')
    user.fill('[name="name/0"]', "Red")
    start(user)
    assert user.text("#title") == "Pass the device to Red 1"
    user.proceed()
    user.tap("suggest", "done")
    assert user.text("#title") == "Pass the device to Red 2"


def test_a_set_up_that_cannot_be_played_says_why_and_stores_nothing(user):
    set_up(user, "factor-friends", "x" * 101)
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
