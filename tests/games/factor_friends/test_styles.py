"""Each creature does in Factor Friends what its card says. bench/ measures how well it plays."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.players import CAST, LEVELS
from numbertable.games.factor_friends import computer
from numbertable.games.factor_friends.computer import hard, search
from numbertable.games.factor_friends.rules import PASS, Place
from support import plain_search as plain
from support.games import played

GOOD = "hand 1 2 3 4 6 8 12 16"


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "WORK", 300)
    monkeypatch.setattr(search, "_WORK_FOR_CERTAINTY", 100)
    monkeypatch.setattr(hard, "_DRAWS", 20)


def choose(table, level, style, seed=0):
    return nt.choose(table.view(table.to_move), level, seed, style)


@cache
def positions():
    chance = Random(2)
    return [t for _ in range(3) for t in plain.wander(chance, passes=0.2, rounds=2)[:-1]]


def second_round(*turns):
    """Blue has placed 7, 14 and 9, and Red is to pick again."""
    first = "hand 5 7 9 10 11 13 14 15", GOOD, "7@a1", "4@d4", "14@a2", "pass", "9@c2"
    return played(nt.new("factor-friends"), *first, "pass", "pass", GOOD, *turns)


@pytest.mark.parametrize("style", CAST)
def test_every_level_has_a_legal_move_and_no_manner_makes_it_resign(style):
    for seed, table in enumerate(positions()):
        for level in "beginner", "easy", LEVELS[2 + seed % 2]:
            move = choose(table, level, style, seed)
            table.play(move)
            if move == PASS and plain.round_of(table).board.leader != table.to_move:
                assert table.legal_moves() == (PASS,)


@pytest.mark.parametrize(
    ("style", "numbers"),
    [
        ("rabbit", {2, 3, 5, 7, 11, 13}),
        ("hedgehog", {2}),
        ("cat", {2, 3, 6, 9, 12, 15}),
        ("raccoon", {1, 2, 4, 8, 12, 16}),
        ("fox", {1, 5, 10, 15}),
        ("parrot", {1, 7, 9, 14}),
    ],
)
def test_hands_vary_and_always_hold_just_these_numbers(style, numbers):
    hands = [choose(second_round(), "easy", style, seed).hand for seed in range(40)]
    assert set.intersection(*map(set, hands)) == numbers
    assert max(Counter(hands).values()) < 14


@pytest.mark.parametrize(
    ("style", "least", "most"), [("rabbit", 30, 45), ("hedgehog", 55, 70), ("cat", 57, 72)]
)
def test_the_middle_rungs_hold_the_1_in_some_of_100_hands(style, least, most):
    table = second_round()
    held = sum(1 in choose(table, "easy", style, seed).hand for seed in range(400))
    assert least <= held / 4 <= most


@pytest.mark.parametrize(
    ("level", "style", "least", "most"),
    [
        ("easy", "hedgehog", 70, 90),
        ("easy", "cat", 30, 50),
        ("easy", "raccoon", 30, 50),
        ("easy", "rabbit", 4, 16),
        ("easy", "fox", 0, 0),
        ("easy", None, 0, 0),
        ("medium", "hedgehog", 0, 0),
    ],
)
def test_some_of_100_turns_are_slips_but_only_at_easy(monkeypatch, level, style, least, most):
    monkeypatch.setitem(computer._PLAYERS, "beginner", lambda *_: "slip")
    monkeypatch.setitem(computer._PLAYERS, level, lambda *_: "care")
    table = second_round(GOOD)
    slips = sum(choose(table, level, style, seed) == "slip" for seed in range(200))
    assert least <= slips / 2 <= most


def test_the_frog_holds_at_most_one_small_number():
    hands = {choose(second_round(), "beginner", "frog", seed).hand for seed in range(30)}
    assert len(hands) > 10 and all(hand[1] >= 9 for hand in hands)


def test_the_hedgehog_holds_six_even_numbers_or_more():
    hands = [choose(second_round(), "easy", "hedgehog", seed).hand for seed in range(30)]
    assert min(sum(number % 2 == 0 for number in hand) for hand in hands) == 6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("style", "turns", "numbers"),
    [
        ("rabbit", [], {1}),
        ("rabbit", ["1@a1", "16@d4"], {2}),
        ("hedgehog", [], {2, 4, 6, 7, 9, 12, 13}),
        ("raccoon", [], {7, 9}),
        ("fox", [], {13}),
    ],
)
def test_a_manner_settles_which_card_comes_next(level, style, turns, numbers):
    table = second_round("hand 1 2 4 6 7 9 12 13", *turns)
    assert {choose(table, level, style, seed).number for seed in range(6)} <= numbers


def test_the_hedgehog_plays_its_1_only_when_nothing_else_fits():
    ones = 0
    for seed in range(10):
        table = nt.new("factor-friends", rounds=1)
        while table.to_move is not None:
            move = choose(table, "beginner", "hedgehog" if table.to_move else "frog", seed)
            if table.to_move and isinstance(move, Place) and move.number == 1:
                ones += 1
                assert {m.number for m in table.legal_moves() if m != PASS} == {1}
            table = table.play(move)
    assert ones


def test_the_owl_is_hard_move_for_move():
    for seed, table in enumerate(positions()[::3]):
        assert choose(table, "hard", "owl", seed) == choose(table, "hard", None, seed)
