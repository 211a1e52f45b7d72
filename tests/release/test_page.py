"""What the first release's page stored, exported and linked to opens whole."""

import json

import pytest

import numbertable as nt
from support.games import RELEASE, SAMPLES, sample

STORAGE = json.loads((RELEASE / "storage.json").read_bytes())
LINKS = json.loads((RELEASE / "links.json").read_bytes())
ADDRESSES = {
    "#games": "games",
    "#game/1": "handover",
    "#game/3": "over",
    "#replay/3": "replay",
    "#review/4": "review",
    "#replay/2": "handover",
    "#setup/factor-friends": "setup",
    "#setup/cyclic": "setup",
    "#play/factor-friends": "turn",
    "#play/cyclic": "turn",
    "#learn/factor-friends": "turn",
    "#learn/cyclic": "turn",
    "#puzzle": "turn",
    "#puzzle/easy": "turn",
    "#puzzle/medium": "turn",
    "#print": "print",
    LINKS["puzzle"]: "turn",
}
RECORDS = {n: json.loads(STORAGE[f"number-table/game/{n}"])["record"] for n in range(1, 6)}


def test_every_released_address_opens_its_page(user):
    user.store(STORAGE)
    for address, screen in ADDRESSES.items():
        user.go(address)
        assert user.wait_for(screen) and user.text("#notices") == "", address
        user.go("#")


def test_stored_games_go_on_where_they_stopped(user):
    user.store(STORAGE)
    user.go("#game/1")
    user.reach_turn()
    user.move("3@b3")
    assert user.table() == nt.load(RECORDS[1]).play("3@b3")

    user.go("#game/2")
    user.proceed()
    assert (user.screen, user.seat, user.count(".peek")) == ("look", 0, 2)
    user.go("#games")
    user.press("restore", 5)
    assert user.records() | {1: RECORDS[1]} == RECORDS


def test_an_exported_file_imports_whole(user):
    user.go("#games")
    user.press("import")
    user.choose_files(exported=(RELEASE / "exported.txt").read_bytes())
    user.sees("#notices", "4 games imported")
    assert set(user.records().values()) == set(RECORDS.values()) - {RECORDS[5]}


@pytest.mark.parametrize("name", ["link-record", "link-z"])
def test_a_released_link_opens_its_game(user, name):
    user.go("#" + (SAMPLES / f"{name}.txt").read_text().strip().partition("#")[2])
    user.wait_for("over")
    assert user.table().record() in (sample("factor-friends-1"), sample("cyclic-1"))


def test_the_link_that_the_released_page_made_opens_its_game(user):
    user.go(LINKS["game"])
    assert user.wait_for("over") and user.table().record() == RECORDS[4]
