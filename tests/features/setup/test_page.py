"""The seats, the presets, and the link for a class."""

import pytest

import numbertable as nt
from numbertable.engine.players import LEVELS
from support.games import GAMES
from support.sittings import HANDS


def start(user):
    user.click('[type="submit"]')


def test_a_teachers_link_lays_a_new_table_with_their_options_and_no_names(user):
    user.set_up("factor-friends", "Ann")
    user.fill('[name="option/rounds"]', "2")
    for name, value in ("option/work-it-out", "on"), ("option/dealt", "yes"):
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


def test_a_set_up_that_cannot_be_played_says_why_and_stores_nothing(user):
    user.set_up("factor-friends")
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
    start(user)
    user.go("#table/factor-friends/seats=person-person")
    assert user.address == "#game/2"


def seated(user):
    return user.texts(".seats bdi")


@pytest.mark.parametrize("game", GAMES)
def test_from_a_new_browser_the_first_player_sees_cards_after_three_taps(new_user, game):
    user = new_user(newcomer=True)
    user.click(f'[data-together="{game}"]')
    user.proceed()
    assert user.text("#title") == "Pass the device to Sun"
    assert (
        user.attribute(".cover use", "href").endswith("#sun")
        and user.count(".cover .colour-blue") == 1
    )
    user.proceed()
    assert (user.screen, user.seat, user.taps) == ("turn", 0, 3)


def test_a_look_at_the_seats_adds_nobody(user):
    before = user.storage()
    user.go("#setup/cyclic")
    user.go("#")
    assert (user.storage(), user.count("#faces button")) == (before, 0)


def test_creatures_take_the_seats_that_are_left_and_next_time_all_sit_as_before(user):
    user.set_up("cyclic", "Ann", "Bo", "Cy", people=3)
    user.click('[data-action="sit"][data-arg="first"]')
    user.press("seat", 2)
    user.press("creature", "owl")
    start(user)
    assert list(map(str, user.table().players))[:3] == ["Bo", "Cy", "Olga [computer hard owl]"]
    user.go("#setup/cyclic/solo")
    start(user)
    user.reload()
    user.go("#setup/cyclic")
    assert seated(user) == ["Bo", "Cy", "Olga", "Kiko"]


def test_at_a_full_table_a_face_takes_the_seat_of_whoever_has_sat_longest(user):
    user.set_up("factor-friends", people=3)
    assert seated(user) == ["Moon", "Star"]
    user.press("sit", "first")
    assert seated(user) == ["Star", "Sun"]


def test_no_creature_sits_twice_and_with_nobody_seated_they_are_watched(user):
    user.go("#setup/cyclic/solo")
    assert seated(user) == ["You", *(each.name for each in nt.ladder("cyclic")[0])]
    user.press("sit", "first")
    user.press("seat", 0)
    user.press("creature", "parrot")
    assert len(set(seated(user))) == 4 and seated(user)[0] == "Kiko"
    assert user.text("[type=submit]") == "Watch them play"
    start(user)
    assert len({player.style for player in user.table().players} - {None}) == 4


def test_two_people_of_one_name_can_be_told_apart(user):
    user.set_up("factor-friends", "Sam", "Sam")
    start(user)
    assert user.text("#title") == "Pass the device to Sam 1"
    user.proceed()
    user.type(HANDS[0])
    assert user.text("#title") == "Pass the device to Sam 2"
    assert user.attribute(".cover use", "href").endswith("#moon")


@pytest.mark.parametrize(
    ("game", "preset", "unusual", "dealt"),
    [
        ("factor-friends", "classic", {}, False),
        ("factor-friends", "young", {"hands": "open"}, True),
        ("factor-friends", "classroom", {"work-it-out": "on"}, False),
        ("cyclic", "young", {"memory-aid": "on"}, False),
        ("cyclic", "classroom", {}, False),
    ],
)
def test_a_preset_sets_its_options_and_is_remembered(user, game, preset, unusual, dealt):
    user.go(f"#setup/{game}")
    for each in "young", "classroom", preset:
        user.check(f'[name="preset"][value="{each}"]')
    assert user.count('[name^="option/"]') == 0
    assert user.count('[data-action="hand-out"]') == (preset == "classroom")
    start(user)
    usual, options = nt.new(game).options, user.table().options
    changed = {key: value for key, value in options.items() if value != usual[key]}
    assert {key: changed[key] for key in changed.keys() - {"date", "deal"}} == unusual
    assert user.shell.shelf.at(1).open().dealt == dealt
    user.go(f"#setup/{game}")
    assert user.attribute('[name="preset"][checked]', "value") == preset


def test_a_single_option_that_leaves_every_preset_is_said_to(user):
    user.set_up("factor-friends")
    user.check('[name="option/neighbours"][value="diagonal"]')
    assert user.count('[name="preset"][checked]') == 0 and "corners" in user.text(".fold")


@pytest.mark.parametrize("game", GAMES)
def test_no_plain_level_is_offered_and_a_remembered_one_becomes_a_creature(user, game):
    plain = [nt.Player("X", "hard")] * len(nt.ladder(game)[0])
    user.shell.settings[f"solo/{game}"] = nt.new(game, ["Ann", *plain]).record()
    user.go(f"#setup/{game}/solo")
    user.press("seat", 1)
    assert not any(level in user.text("#page") + user.text("#dialog") for level in LEVELS)
    user.close_dialog()
    start(user)
    ann, rival, *_ = user.table().players
    assert (ann.name, rival.level, bool(rival.style)) == ("Ann", "hard", True)


def test_a_class_link_keeps_a_chosen_creature(user):
    user.choose_way("factor-friends", "#setup/factor-friends/solo")
    user.press("seat", 1)
    user.press("creature", "fox")
    user.press("options")
    user.press("hand-out")
    link = "#" + user.value("#link").partition("#")[2]
    user.go(f"{link}).")
    assert (user.table().players[1].name, user.table().players[1].style) == ("Rufus", "fox")
    user.go(link.replace("fox", "wolf"))
    assert user.screen == "home" and "frog, " in user.text("#notices")
