"""What the second release's page stored, exported and linked to opens whole."""

import json

import pytest

import numbertable as nt
from support.games import SECOND_RELEASE, load_all

STORAGE = json.loads((SECOND_RELEASE / "storage.json").read_bytes())
LINKS = json.loads((SECOND_RELEASE / "links.json").read_bytes())


@pytest.fixture
def owner(user):
    user.store(STORAGE)
    user.reload()
    return user


def test_a_half_picked_hand_and_a_look_that_is_owed_are_still_there(owner):
    owner.go("#game/1")
    owner.proceed()
    assert (owner.seat, owner.texts(".hand b")) == (1, ["7", "14"])
    assert owner.table().options["work-it-out"] == "on"
    owner.go("#game/2")
    owner.proceed()
    owner.wait_until_still()
    assert (owner.screen, owner.seat, owner.count(".rows .face")) == ("look", 1, 2)


def test_the_list_the_cups_the_days_and_the_settings_are_as_they_were(owner):
    assert owner.shell.settings["theme"] == "dark"
    assert "factor-friends/easy" in owner.shell.progress.part("beaten")
    owner.go("#games")
    assert owner.count("li.entry") == 6 and owner.count('[data-action="restore"][data-arg="6"]')
    owner.shell.clock.time = owner.shell.clock.time.replace(day=28)
    owner.go("#daily")
    owner.sees(".entry[href$=easy]", "Solved, with help")
    owner.go("#daily/2026-12-25/cyclic")
    assert owner.address == "#game/4"
    owner.go("#review/3")
    owner.sees(".lanes")


def test_a_game_by_link_takes_the_reply_that_the_release_wrote(owner):
    owner.go(LINKS["reply"])
    assert (owner.wait_for("turn"), owner.address[:8], owner.seat) == ("turn", "#game/5/", 0)


@pytest.mark.parametrize("name", ["class", "game", "puzzle", "invitation"])
def test_each_link_opens_its_table(user, name):
    user.go(LINKS[name])
    assert user.reach_turn() == ("over" if name == "game" else "turn")
    assert user.text("#notices") == ""


def test_the_backup_brings_back_every_game_and_the_progress(owner, new_user):
    kept = sorted(entry.record for entry in owner.shell.shelf.entries())
    other = new_user("#games/import")
    other.choose_files(backup=(SECOND_RELEASE / "backup.txt").read_bytes())
    other.sees("#notices", "5 games imported")
    assert sorted(other.records().values()) == kept
    assert other.shell.progress.read() == owner.shell.progress.read()
    other.go(LINKS["reply"])
    other.proceed()  # A backup may be anyone's.
    assert other.wait_for("turn") and other.seat == 0


def test_an_exported_game_is_the_stored_one(owner):
    text = (SECOND_RELEASE / "exported.txt").read_text(encoding="utf-8")
    assert load_all(text) == [nt.load(text)] and nt.load(text).record() in owner.records().values()
