"""The people at a device: what is each one's own, and their page."""

import json

import pytest

import numbertable as nt
from numbertable.storage.people import COLOURS, FACES, FIRST, KEY, LIMIT
from numbertable.storage.save import Save
from support.family import FRIENDS, add, next_rival, play_as, win_a_cup
from support.games import GAMES, RELEASE, SAMPLES, played
from support.sittings import HANDS


def names(user):
    user.go("#")
    return user.texts("#faces bdi")


def test_one_person_is_you_and_is_asked_nothing(user):
    assert names(user) == []
    user.go("#people")
    assert user.texts('[data-action="edit"]') == ["You"]
    user.press("edit", FIRST)
    assert user.count('[data-action="remove"]') == 0 and KEY not in user.storage()


def test_cups_and_the_next_rung_are_each_persons_own_and_one_tap_changes_who_plays(user):
    win_a_cup(user, 2)
    bo = add(user, "Bo")
    assert (names(user), next_rival(user)) == (["Sun", "Bo"], "Momo")
    user.press("person", bo)
    assert user.text(f"#next-{FRIENDS}") == "Pip"
    win_a_cup(user)
    user.reload()
    assert next_rival(user) == "Kiko"
    play_as(user, FIRST)
    assert next_rival(user) == "Momo"


@pytest.mark.parametrize("game", GAMES)
def test_tips_are_each_persons_own_and_a_table_has_them_for_one_newcomer(new_user, game):
    def has_tips(address):
        user.go(address)
        if user.screen == "setup":
            user.proceed()
        user.reach_turn()
        return bool(user.count(".skip"))

    user = new_user(newcomer=True)
    assert has_tips(f"#play/{game}/next")
    user.press("skip-tips")
    play_as(user, add(user, "Bo"))
    assert has_tips(f"#play/{game}/next") and user.table().players[0].name == "Bo"
    play_as(user, FIRST)
    assert not has_tips(f"#play/{game}/next") and has_tips(f"#setup/{game}")
    user.press("skip-tips")
    assert not has_tips(f"#setup/{game}")


def test_a_first_game_that_is_given_up_does_not_end_the_tips(new_user):
    user = new_user(newcomer=True)
    user.play_the_computer("cyclic")
    user.press("give-up")
    user.press("resign", 0)
    user.press("rematch")
    assert user.wait_for("turn", "waiting") and user.count(".skip") == 1


def test_today_and_the_game_to_carry_on_are_each_persons_own(user):
    deal = "#daily/2026-12-25/cyclic"
    user.go(deal)
    user.reach_turn()
    user.type(user.table().legal_moves()[0])
    play_as(user, bo := add(user, "Bo"))
    assert user.count("#first a") == 0
    user.go("#daily/2026-12-25")
    assert "1 try" not in user.text("#page .entries")
    user.go(deal)
    assert (user.address, user.shell.people.playing) == ("#game/2", bo)
    play_as(user, FIRST)
    user.go("#daily/2026-12-25")
    assert "1 try" in user.text("#page .entries")


def test_a_win_in_another_persons_game_is_theirs(user):
    user.go(f"#play/{FRIENDS}/frog")
    play_as(user, bo := add(user, "Bo"))
    user.go("#game/1")
    assert "belongs to Sun" in user.text("#notices")
    user.go("#")
    assert user.attribute('#faces [aria-pressed="true"]', "data-arg") == FIRST != bo


def test_a_win_that_comes_back_by_link_after_it_was_deleted_for_good_is_not_the_firsts(user):
    play_as(user, add(user, "Bo"))
    win_a_cup(user)
    table = user.table()
    user.go("#games")
    for action in ("delete", 1), ("purge", 1), ("purge-now",):
        user.press(*action)
    user.open(table)
    assert user.text("#title") == "You win!"
    play_as(user, FIRST)
    assert next_rival(user) == "Pip"


def test_results_are_of_whoever_is_playing_and_another_persons_game_is_not_called_yours(user):
    win_a_cup(user)
    play_as(user, add(user, "Bo"))
    user.go("#games")
    assert "Sun won" in user.text(".entry") and "You" not in user.text(".entry")
    assert user.count("table") == 0
    play_as(user, FIRST)
    user.go("#games")
    assert "You won" in user.text(".entry") and user.texts("tbody td")[0] == "1"


def test_a_name_a_face_and_a_colour_are_kept(user):
    key = add(user, "<b>Bo</b>")
    user.press("edit", key)
    user.check('[name="face"][value="robot"]')
    user.check('[name="colour"][value="teal"]')
    user.reload()
    assert names(user) == ["Sun", "<b>Bo</b>"]
    assert user.attribute("#faces .colour-teal use", "href").endswith("#robot")


def test_nobody_can_take_a_look_that_another_has(user):
    key = add(user, "Bo")
    user.press("edit", key)
    user.check('[name="colour"][value="blue"]')
    user.check('[name="face"][value="sun"]')
    assert user.shell.people[key][2:4] == ("sun", "purple")
    assert user.count('[name="colour"]') == len(COLOURS) - 1


def test_what_one_person_has_seen_of_a_creature_is_not_shown_to_another(user):
    def picker():
        user.go(f"#play/{FRIENDS}/frog")
        user.wait_until_still()
        return user.texts(".favourites li")

    unmet = picker()
    table = nt.new(FRIENDS, ["Blue", *nt.ladder(FRIENDS)[0]], rounds=1)
    user.shell.shelf.start(Save.of(played(table, *HANDS, "6@b2", "3@b3", "pass", "pass")))
    assert picker() != unmet
    play_as(user, add(user, "Bo"))
    user.shell.settings["tips"] = "off"
    assert picker() == unmet
    user.go("#replay/2")
    assert "You" not in user.text(".felt")


def test_today_and_the_results_say_whose_they_are_once_there_are_two_people(user):
    win_a_cup(user)
    for names in [], ["Sun"]:
        for page in "#daily", "#games":
            user.go(page)
            assert user.texts(".playing-as") == names
        add(user, "Bo")


def test_the_score_shows_after_a_game_that_nobody_won(user):
    user.set_up("cyclic")
    user.proceed()
    user.press("give-up")
    assert user.count("#dialog .likeness") == 2
    user.press("resign", 1)
    assert (user.text(".detail"), user.text(".wins .between")) == ("Nobody wins.", "0 – 0")


def test_starting_the_climb_again_asks_keeps_the_games_and_can_be_undone(user):
    win_a_cup(user, 2)
    games = user.records()
    for undo in "undo", "resume":
        user.go("#people")
        user.press("edit", FIRST)
        user.press("restart")
        assert user.shell.progress.part("beaten")
        user.press("agree")
        if undo == "resume":
            assert next_rival(user) == "Pip"
            user.reload()
            assert (next_rival(user), user.records()) == ("Pip", games)
            user.go("#game/1")
            assert "cup" not in user.text("#page") and user.count(".cup, .step-up") == 0
            win_a_cup(user)
            assert next_rival(user) == "Kiko"
            user.go("#people")
            user.press("edit", FIRST)
        user.press(undo)
        assert next_rival(user) == "Momo"


def test_removing_asks_keeps_the_games_and_can_be_undone_then_or_later(user):
    win_a_cup(user, 2)
    add(user, "Bo")
    games = user.records()
    for later in False, True:
        user.go("#people")
        user.press("edit", FIRST)
        user.press("remove")
        assert len(user.shell.people.here()) == 2
        user.press("agree")
        if later:
            user.reload()
            assert (names(user), next_rival(user), user.records()) == ([], "Pip", games)
            user.go("#people")
        user.press(*(("bring-back", FIRST) if later else ("undo",)))
        play_as(user, FIRST)
        assert (names(user), next_rival(user)) == (["Sun", "Bo"], "Momo")


def test_sixty_people_all_look_different_and_one_more_is_refused(user):
    user.go("#people")
    for _ in range(LIMIT):
        user.press("add")
        user.escape()
    assert "60 people" in user.text("#notices")
    assert len({(each.face, each.colour) for each in user.shell.people.all()}) == LIMIT == 60


def test_all_that_a_release_stored_is_the_first_persons(user):
    stored = json.loads((RELEASE / "storage.json").read_bytes())
    stored["number-table/progress"] = (SAMPLES / "progress-1-rungs.json").read_text()
    user.store(stored)
    user.reload()

    def shown():
        pages = []
        for page in "#", "#games", "#daily/2026-12-24", f"#ladder/{FRIENDS}":
            user.go(page)
            user.wait_a_step()
            pages.append(" ".join(user.texts("#home, #page")).replace("Sun", ""))
        return pages

    before, bo = shown(), add(user, "Bo")
    play_as(user, bo)
    assert next_rival(user) == "Pip" and user.count("#first a") == 0
    play_as(user, FIRST)
    assert next_rival(user) != "Pip" and shown() == before
    assert all(user.storage()[key] == text for key, text in stored.items() if "/game/" in key)


def test_stored_people_open_whole(user):
    user.store(json.loads((SAMPLES / "people-1.json").read_bytes()))
    user.reload()
    assert (names(user), next_rival(user)) == (["Ann", "Bo"], "Kiko")
    user.go(f"#setup/{FRIENDS}")
    assert user.text(".between") == "1 – 0"
    user.go("#people")
    assert user.texts(".gone bdi") == ["Cy"]
    user.press("edit", FIRST)
    user.press("resume")
    play_as(user, FIRST)
    assert next_rival(user) == "Momo"


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"people": 7, "playing": []}',
        '{"people": {"first": {"removed": true}}, "playing": "gone"}',
        '{"people": {"first": [], "p": {"name": 3, "face": [], "colour": "x y", "ids": 1}}}',
    ],
)
def test_damaged_people_cost_no_game_and_no_cup(user, text):
    win_a_cup(user)
    user.store({KEY: text})
    user.reload()
    assert next_rival(user) == "Kiko"
    assert all(each.face in FACES and each.colour in COLOURS for each in user.shell.people.all())


def play_a_round(user, *moves):
    user.fill('[name="option/rounds"]', "1")
    user.proceed()
    for move in (*HANDS, *moves):
        user.reach_turn()
        user.type(move)
    user.wait_for("over")


def test_the_score_follows_the_people_and_not_their_seats_or_names(user):
    user.set_up(FRIENDS, "Sam", "Sam")
    assert user.text(".between") == "0 – 0"
    play_a_round(user, "6@b2", "pass", "pass")
    assert user.text(".wins .between") == "1 – 0"
    user.go("#")
    user.set_up(FRIENDS, "Ann")
    for _ in range(2):
        user.press("sit", FIRST)
    assert (user.texts(".seats bdi"), user.text(".between")) == (["Sam", "Ann"], "0 – 1")
    play_a_round(user, "6@b2", "pass", "pass")
    assert user.attribute(".wins", "aria-label") == "Wins: Sam 1, Ann 1"
    user.go(f"#setup/{FRIENDS}")
    user.press("add")
    assert user.text(".between") == "0 – 0"
    user.go("#setup/cyclic")
    assert user.texts(".seats .won") == ["0", "0"]
