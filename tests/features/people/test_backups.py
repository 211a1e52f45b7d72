"""A backup carries its people. It doubles nobody, and gives nobody another's cups."""

import json
import re

import pytest

from numbertable.storage.people import FIRST, LIMIT, newcomer
from support.family import add, next_rival, play_as, win_a_cup
from support.games import SAMPLES


def backup(user, *, older=False):
    """An `older` one is as the last release wrote it, which knew of no people."""
    user.go("#games")
    text = user.download("export-all")[1]
    return re.sub(r',"people":\{"first".*', "}", text) if older else text


def bring(user, text):
    user.go("#games/import")
    user.fill("#pasted", text)
    user.press("paste")
    user.sees("#notices .notice")
    return user.text("#notices")


def rivals(user):
    """Whom each person would play next."""
    found = []
    for person in user.shell.people.here():
        play_as(user, person.key)
        found.append((person.name, next_rival(user)))
    return found


def test_a_family_moves_to_a_new_device_and_back_and_nobody_is_doubled(new_user):
    old, new = new_user(), new_user()
    win_a_cup(old, 2)
    play_as(old, add(old, "Bo"))
    win_a_cup(old)
    for _ in range(2):
        bring(new, backup(old))
        assert new.shell.people.all() == old.shell.people.all()
    win_a_cup(new, 4)
    bring(old, backup(new))
    assert rivals(old) == rivals(new) == [("", "Bruno"), ("Bo", "Kiko")]
    assert len(old.records()) == 3


@pytest.mark.parametrize("older", [False, True])
def test_a_friends_backup_brings_the_friend_and_leaves_your_cups_alone(new_user, older):
    you, friend = new_user(), new_user()
    win_a_cup(you)
    win_a_cup(friend, 4)
    assert "Sun came with the backup" in bring(you, backup(friend, older=older))
    assert "came with" not in bring(you, backup(friend, older=older))
    win_a_cup(friend, 5)
    bring(you, backup(friend, older=older))
    assert rivals(you) == [("", "Kiko"), ("", "Rufus")]
    bring(friend, backup(you))
    assert [rival for _, rival in rivals(friend)] == ["Rufus", "Kiko"]


@pytest.mark.parametrize("older", [False, True])
def test_a_backup_with_cups_and_no_games_is_known_again(new_user, older):
    you, friend = new_user(), new_user()
    win_a_cup(you)
    friend.shell.progress.add(beaten={"factor-friends/cat": True})
    for _ in range(2):
        bring(you, backup(friend, older=older))
    assert rivals(you) == [("", "Kiko"), ("", "Bruno")]


def test_people_from_a_backup_keep_their_faces_and_a_look_that_is_taken_changes_colour(new_user):
    you, family = new_user(), new_user()
    win_a_cup(you)
    add(family, "Bo")
    bring(you, backup(family))
    looks = [(each.face, each.colour) for each in you.shell.people.all()]
    assert looks == [("sun", "blue"), ("sun", "purple"), ("moon", "purple")]


def test_your_own_older_backup_is_yours(user):
    user.go("#play/cyclic/frog")
    user.type(user.table().legal_moves()[0])
    text = backup(user, older=True)
    win_a_cup(user)
    bring(user, text)
    assert rivals(user) == [("", "Kiko")]


def test_a_friend_who_played_on_from_your_export_is_not_taken_for_you(new_user):
    you, friend = new_user(), new_user()
    you.go("#play/cyclic/frog")
    you.type(you.table().legal_moves()[0])
    you.go("#games")
    you.press("export", 1)
    bring(friend, you.download("download")[1])
    friend.go("#game/1")
    friend.reach_turn()
    friend.type(friend.table().legal_moves()[0])
    win_a_cup(friend, 4)
    bring(you, backup(friend, older=True))
    assert rivals(you) == [("", "Pip"), ("", "Bruno")]


def test_an_earlier_backup_does_not_undo_a_new_climb_and_a_later_one_carries_it(new_user):
    user, other = new_user(), new_user()
    win_a_cup(user, 2)
    before = backup(user)
    user.go("#people")
    user.press("edit", FIRST)
    user.press("restart")
    user.press("agree")
    bring(user, before)
    bring(other, backup(user))
    assert next_rival(user) == next_rival(other) == "Pip"


def test_a_friends_skipped_tips_stay_theirs(new_user):
    you, friend = new_user(newcomer=True), new_user()
    for each in you, friend:
        win_a_cup(each, each is you)
    bring(you, backup(friend))
    tips = [you.shell.settings.of(each.key, "tips") for each in you.shell.people.all()]
    assert tips == ["first", "off"]


def test_beyond_the_limit_people_wait_among_the_removed(new_user):
    full, friend = new_user(), new_user()
    people = full.shell.people
    while len(people.here()) < LIMIT:
        people.keep(newcomer(people.here()))
    win_a_cup(friend)
    assert "at most 60 people" in bring(full, backup(friend))
    assert (len(people.here()), len(people.all()), len(full.records())) == (60, 61, 1)


def test_a_backup_with_endless_people_is_refused_and_stores_nothing(user):
    head = {"format": 1, "people": {f"p{number}": {} for number in range(1001)}}
    before = user.storage()
    user.go("#games/import")
    user.fill("#pasted", f"# backup: {json.dumps(head)}\n")
    user.press("paste")
    user.sees("#dialog .alert", "too many people")
    assert user.storage() == before


def test_a_stored_backup_with_people_opens_whole(user):
    bring(user, (SAMPLES / "backup-1-people.txt").read_text(encoding="utf-8"))
    assert rivals(user) == [("Ann", "Pip"), ("Bo", "Kiko")]
    user.go("#setup/factor-friends")
    assert user.text(".between") == "1 – 0"
