"""Styles in players and records, and the ladder."""

import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.engine import thinking
from numbertable.engine.game import games, style_called
from numbertable.engine.players import CAST, LEVELS
from numbertable.words import Catalogue

OURS = ("factor-friends", "cyclic")
RECORD = "number-table 1\ngame: factor-friends\nplayer: Ann\nplayer: Red {}\n"


@pytest.mark.parametrize(
    "tag", ["[computer easy fox]", "[ Computer: EASY, Fox ] # sly", "[computer easy fox"]
)
def test_a_style_is_read_and_written_after_the_level(tag):
    table = nt.load(RECORD.format(tag))
    assert table.players[1] == nt.Player("Red", "easy", "fox")
    assert "player: Red [computer easy fox]\n" in table.record()
    assert pickle.loads(pickle.dumps((table, table.players))) == (table, table.players)


def test_brackets_that_were_part_of_a_name_still_are():
    assert nt.load(RECORD.format("[easy fox]")).players[1] == nt.Player("Red [easy fox]")


def test_a_style_shows_only_when_there_is_one():
    assert repr(nt.Player("Red", "easy")) == "Player(name='Red', level='easy')"
    assert repr(nt.Player("Red", "easy", "fox")) == "Player(name='Red', level='easy', style='fox')"
    assert str(nt.Player("Red", "easy")) == "Red [computer easy]"


def test_a_player_pickled_before_styles_has_none():
    old = b"\x80\x02cnumbertable.engine.players\nPlayer\n)\x81](VRed\nVhard\neb."
    assert pickle.loads(old) == nt.Player("Red", "hard")


def test_a_person_has_no_style():
    with pytest.raises(ValueError, match="A person has no style"):
        nt.Player("Ann", style="fox")


@pytest.mark.parametrize("style", ["fix", "Fox", "", "fox]\nrounds: 1"])
@pytest.mark.parametrize("game", OURS)
def test_a_mistyped_style_is_refused_with_the_games_styles(game, style):
    view = nt.new(game).view(0)
    for call in (
        lambda: nt.new(game, [nt.Player("Red", "easy", style)]),
        lambda: nt.choose(view, "easy", 0, style),
    ):
        with pytest.raises(ValueError, match="is not a style") as caught:
            call()
        for language in "en", "es":
            assert all(each in Catalogue(language).say(caught.value.reason) for each in CAST)


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ("[computer easy fix]", "“fix” is not a style in this game. Its styles are: frog, "),
        ("[computer easy fox owl]", "“fox-owl” is not a style"),
        ("[computer fox]", "“fox” is not a level"),
    ],
)
def test_a_bad_tag_in_a_record_names_its_line(tag, cause):
    with pytest.raises(nt.RecordError, match=f"Line 4: {cause}"):
        nt.load(RECORD.format(tag))


@pytest.mark.parametrize("game", OURS)
def test_each_creature_leads_one_rung_and_the_owl_the_last(game):
    rungs = nt.ladder(game)
    assert sorted(rung[0].style for rung in rungs) == sorted(CAST)
    assert rungs[-1][0] == nt.Player("Olga", "hard", "owl")
    assert all(len({player.style for player in rung}) == len(rung) for rung in rungs)


def test_a_game_without_a_ladder_has_a_rung_for_each_level_and_no_styles(monkeypatch):
    plain = replace(games()["cyclic"], ladder=())
    monkeypatch.setattr(thinking, "game_called", lambda name: plain)
    assert nt.ladder("plain") == tuple((nt.Player("", level),) * 3 for level in LEVELS)
    with pytest.raises(ValueError, match="this game has none"):
        style_called(plain, "fox")


@pytest.mark.cpython_only
def test_the_ladder_and_a_styled_table_load_no_computer():
    program = (
        "import sys, numbertable as nt\n"
        f"for game in {OURS}: nt.load(nt.new(game, ['Ann', *nt.ladder(game)[0]]).record())\n"
        "print([name for name in sys.modules if '.computer' in name])"
    )
    folder = Path(nt.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=folder).strip() == b"[]"
