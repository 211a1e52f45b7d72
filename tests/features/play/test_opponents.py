"""The creatures at the table: their moods, their remarks, and what they have been seen with."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import numbertable as nt
from numbertable.draw.scene import Incident
from numbertable.engine.players import CAST
from numbertable.features.play.reactions import reactions
from numbertable.storage.save import Save
from numbertable.words import entries, languages
from support.games import GAMES, played, random_move
from support.sittings import HANDS

FRIENDS, FOX = "factor-friends", nt.Player("Rufus", "easy", "fox")
ROUND = (*HANDS, "6@b2", "pass", "pass")


def against(rival, *moves, **options):
    return played(nt.new(FRIENDS, ["Ann", rival], **options), *moves)


def mood(user, row=".far"):
    return user.attribute(f"{row} .portrait use", "href").rpartition("-")[2]


@pytest.mark.cpython_only
def test_every_creature_has_a_portrait_in_each_mood():
    sprite = (Path(__file__).parents[3] / "icons" / "portraits.svg").read_text(encoding="utf-8")
    wanted = {f"{style}-{mood}" for style in CAST for mood in ("calm", "glad", "sorry")}
    assert set(re.findall(r'<symbol id="([^"]+)"', sprite)) == wanted


def test_a_face_follows_what_everyone_sees(user):
    for moves, expected in (
        (HANDS, "calm"),
        ((*HANDS, "6@b2", "3@b3"), "glad"),
        ((*HANDS, "6@b2", "3@b3", "12@b1", "14@d4"), "calm"),
        ((*HANDS, "2@b2"), "sorry"),
        (ROUND, "sorry"),
    ):
        user.open(against(FOX, *moves, rounds=1))
        assert mood(user) == expected, moves
    user.open(against(FOX, *HANDS, "2@b2", discards="hidden"))
    assert (mood(user), user.count(".remark"), user.count(".thinking")) == ("calm", 0, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_handful_of_remarks_at_most_and_one_setting_silences_them(user, game):
    def remarks(seed):
        chance, said = Random(seed), []
        user.open(nt.new(game, ["Ann", *nt.ladder(game)[1]], seed=seed))
        for _ in range(400):
            said += [each for each in user.texts(".remark") if each not in said[-1:]]
            if user.screen == "over":
                break
            if user.screen == "turn":
                user.type(random_move(user.table(), chance))
            else:
                user.wait_a_step() or user.proceed()
        return said

    said = remarks(1)
    assert 1 <= len(said) == len(set(said)) <= 4
    user.shell.settings["remarks"] = "off"
    assert remarks(2) == []


@pytest.mark.parametrize("language", languages())
def test_no_two_remarks_are_alike_and_each_is_short(language):
    said = [text for key, text in entries(language).items() if re.match(r"remark\.\w+\.", key)]
    assert len(set(said)) == len(CAST) * 7 and max(map(len, said)) <= 34


@pytest.mark.parametrize("style", CAST)
def test_a_creature_speaks_in_its_own_words(user, style):
    rival = nt.Player(CAST[style], "easy", style)
    for moves, occasion in (
        ((), "hello"),
        ((*HANDS, "2@b2"), "discard.own"),
        ((*HANDS, "6@b2", "3@b3"), "discard"),
        (ROUND, "win"),
        ((*HANDS, "6@b2", "3@b3", "pass", "14@d4", "pass", "pass"), "win.own"),
    ):
        user.open(against(rival, *moves, rounds=1))
        words = entries("en")[f"remark.{style}.{occasion}"]
        assert user.text(".owner-1 .remark") == words


def test_of_three_creatures_the_one_concerned_speaks_and_none_once_the_game_is_given_up():
    players = [nt.Player("Ann"), *nt.ladder("cyclic")[0]]

    def said(moves, *incidents, to_move=0):
        surface = SimpleNamespace(story=lambda *_: [(moves, None)], incidents=lambda _: incidents)
        view = SimpleNamespace(game="cyclic", winner=None, to_move=to_move)
        return {seat: str(words) for seat, words in reactions(surface, view, players)[1].items()}

    assert said(30, Incident(30, "wrong", 0)) == {1: entries("en")["remark.frog.wrong"]}
    assert said(30, Incident(30, "wrong", 3)) == {3: entries("en")["remark.parrot.wrong.own"]}
    assert said(1) and said(1, to_move=None) == {}


def counts(user):
    user.reach_turn()
    user.wait_until_still()
    said = (text.split(", seen ") for text in user.texts(".favourites .unseen"))
    return {int(n): 1 if times == "once" else int(times.split()[0]) for n, times in said}


def test_the_picker_counts_a_rivals_finished_games_and_this_matchs_public_moves(user):
    shelf, other = user.shell.shelf, nt.Player("Olga", "hard", "owl")
    shelf.start(Save.of(against(FOX, *ROUND, rounds=1)))
    shelf.start(Save.of(against(FOX, *ROUND, rounds=2)))  # Not finished, so its hand is secret.
    shelf.start(Save.of(against(other, *ROUND, rounds=1)))
    shelf.start(replace(Save.of(against(FOX, *ROUND, rounds=1)), guest=True))
    before = user.storage()
    user.open(against(FOX, HANDS[0], "hand 2 5 9 10 11 13 14 15", "2@b2", "9@d4", "pass", "pass"))
    # The most often seen come first, then the latest seen, and there is a hand's worth of them.
    assert list(counts(user).items()) == [(2, 2), *((n, 1) for n in (9, 1, 3, 5, 7, 10, 14))]
    assert len(user.storage()) == len(before) + 2


def test_a_named_friend_is_counted_in_either_seat_and_one_with_no_name_is_not(user):
    user.shell.shelf.start(Save.of(played(nt.new(FRIENDS, ["bo", ""], rounds=1), *ROUND)))
    user.open(against("Bo"))
    assert set(counts(user)) == set(map(int, HANDS[0].split()[1:]))
    user.open(against(""))
    assert counts(user) == {}
