"""Learn is a stored game like any other, with tips for everyone and a cup for nobody."""

import json

import pytest

import numbertable as nt
from numbertable.storage.export import one_game
from numbertable.storage.numbers import GAME
from numbertable.storage.settings import KEY
from support.games import GAMES, RELEASE, SAMPLES
from support.stores import Browser


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("step", ["", "/3", "/99"])
def test_its_addresses_open_a_game_with_tips_for_one_who_has_played_before(user, game, step):
    user.store(json.loads((RELEASE / "storage.json").read_bytes()))
    user.store({KEY: '{"tips": "off"}'})
    user.reload()
    user.go(f"#learn/{game}{step}")
    user.reload()
    assert (user.screen, user.address, user.table().game) == ("turn", "#game/6", game)
    assert "Tap one of your cards" in user.text(".tip") and user.count(".skip") == 0


@pytest.mark.parametrize("game", GAMES)
def test_coming_back_to_it_finds_the_same_game(user, game):
    for _ in range(2):
        user.choose_way(game, f"#learn/{game}")
        user.back()
    user.choose_way(game, f"#learn/{game}")
    user.move(user.table().legal_moves()[0])
    user.reach_turn()
    table, tip = user.table(), user.text(".tip")
    user.back()
    assert "Learn" in user.text("#first")
    user.choose_way(game, f"#learn/{game}")
    user.reload()
    assert (user.records(), user.text(".tip")) == ({1: table.record()}, tip)


def test_each_game_has_its_own_and_play_is_another(new_user):
    user = new_user(newcomer=True)
    for game in GAMES:
        user.go(f"#learn/{game}")
        user.move(user.table().legal_moves()[0])
    user.go("#play/cyclic/next")
    assert (user.address, user.table().options["assisted"]) == ("#game/3", "no")


@pytest.mark.parametrize("game", GAMES)
def test_a_win_earns_no_cup_and_the_next_game_has_another_deal(new_user, game):
    user = new_user(newcomer=True)
    user.go(f"#learn/{game}")
    while user.reach_turn() == "turn":
        if user.count('[data-action="aid"][aria-pressed="false"]'):
            user.press("aid")
        user.type(nt.hint(user.table().view(0)).move)
    won = user.table()
    assert (won.winner, won.options["assisted"], user.count(".cup")) == (0, "yes", 0)
    assert "That deal was for learning" in user.text("#prompt")
    user.click(".actions .primary")
    user.wait_for("turn")
    assert (user.table().options["assisted"], user.count(".tip")) == ("no", 0)
    assert user.table().options["memory-aid"] == "off"
    user.go("#")
    user.go(f"#learn/{game}")
    assert (user.address, user.records()[1]) == ("#game/3", won.record())
    assert not user.shell.progress.part("beaten")


def test_a_backup_brings_it_back_with_its_tips(user, new_user):
    user.go("#learn/cyclic")
    user.move("play 4S 1")
    user.go("#games")
    user.press("keep")
    _, backup = user.download("backup")
    other = new_user("#games")
    other.press("import")
    other.choose_files(backup=backup.encode())
    other.sees("#notices", "imported")
    other.go("#learn/cyclic")
    other.reach_turn()
    assert (len(other.records()), other.text(".tape")) == (1, "428571")
    assert "wheel" in other.text(".tip")


def test_a_backup_makes_an_exported_copy_the_game_of_learn_again(user):
    user.go("#learn/cyclic")
    user.move("play 4S 1")
    old, new = Browser(user.memory), Browser()
    new.take(one_game(old.shelf.at(1)).text)
    new.take(old.backup())
    assert [entry.note for entry in new.shelf.entries()] == ["learn"]


def test_a_stored_game_of_it_is_carried_on(user):
    user.store({GAME + "1": (SAMPLES / "save-learn-1.json").read_text(encoding="utf-8")})
    user.go("#learn/factor-friends")
    user.reach_turn()
    assert (user.address, len(user.table().moves), user.count(".tip")) == ("#game/1", 5, 1)
