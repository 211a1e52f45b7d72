"""Each creature does in Cyclic what its card says. bench/ measures how well it plays."""

from random import Random

import pytest

import numbertable as nt
from numbertable.engine.players import CAST, LEVELS
from numbertable.games.cyclic.computer import turn
from numbertable.games.cyclic.rules import DECLARE, END, Play, Swap
from support.games import played, random_game

DEAL = "AS 4S 2H 8C 5D 5C / 2S 8D 5S 7H AH 5H / AC 4H 2C 8S 7S 4C / AD 4D 2D 8H 7C 7D"
HANDS = [hand.split() for hand in DEAL.split("/")]


def laid(*spades):
    """Full rows, with Spades to move. Each player lays their cards in the order of the deal."""
    table, hands = nt.new("cyclic", deal=DEAL), [spades, *HANDS[1:]]
    for place in range(6):
        for hand in hands:
            table = played(table, f"play {hand[place]} {place + 1}", *["end"] * (place == 5))
    return table


def choices(table, level, style):
    return [nt.choose(table.view(table.to_move), level, seed, style) for seed in range(24)]


def rows(swap):
    return {swap.first.seat, swap.second.seat}


@pytest.mark.parametrize("swap_back", ["allowed", "banned"])
@pytest.mark.parametrize("style", CAST)
def test_every_level_moves_legally_after_any_play(style, swap_back):
    tables = random_game("cyclic", Random(style), most=100, swap_back=swap_back)[:-1]
    for seed, table in enumerate(tables):
        view = table.view(table.to_move)
        for level in LEVELS[seed % 2 :: 2]:
            assert nt.choose(view, level, seed, style) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("style", "slots"), [("frog", "135246"), ("owl", "654321")])
def test_cards_are_laid_in_the_creatures_order(level, style, slots):
    table = nt.new("cyclic", seed=3)
    while table.view(0).hand:
        table = table.play(nt.choose(table.view(table.to_move), level, 1, style))
    plays = [move for move in table.moves if isinstance(move, Play)]
    assert "".join(str(play.place + 1) for play in plays[::4]) == slots


SIGNS = {
    "hedgehog": lambda swap: rows(swap) == {0},
    "cat": lambda swap: len(rows(swap) - {0}) == 2,
    "parrot": lambda swap: len({str(swap.first), str(swap.second)} & {"C2", "D5"}) == 1,
    "raccoon": lambda swap: rows(swap) == {0, 1},
    "fox": lambda swap: rows(swap) in ({1}, {2}, {3}),
}


@pytest.mark.parametrize("level", ["beginner", "hard"])
@pytest.mark.parametrize("style", SIGNS)
def test_a_creature_makes_its_kind_of_swap_until_the_game_is_long(monkeypatch, level, style):
    table = laid("AS", "4S", "2H", "5D", "5C", "8C")
    table = played(table, *["swap C2 D5", "end"] * 4)
    swaps = choices(table, level, style)
    assert sum(isinstance(swap, Swap) and SIGNS[style](swap) for swap in swaps) >= 4
    monkeypatch.setattr(turn, "LONG_GAME", 0)
    assert choices(table, level, style) == choices(table, level, None)


def test_the_fox_spoils_the_row_that_it_saw_to_be_nearly_right():
    table = played(laid("5C", "AS", "5D", "8C", "4S", "2H"), "swap S1 S3", "end", "declare")
    table = played(table, "swap D1 D2", *["swap D1 D2", "end"] * 2)
    spoilt = [rows(swap) for swap in choices(table, "beginner", "fox") if 0 not in rows(swap)]
    assert spoilt and all(each == {1} for each in spoilt)


def test_the_rabbit_declares_a_row_that_hard_knows_to_be_wrong():
    table = laid(*HANDS[0]).play("swap D1 D2")
    assert set(choices(table, "hard", "rabbit")) == {DECLARE, END}
    assert set(choices(table, "hard", None)) == {END}


@pytest.mark.parametrize("style", CAST)
def test_no_habit_keeps_hard_from_a_sure_win(style):
    table = played(laid(*HANDS[0]), *["swap D5 D6", "end"] * 4, "swap D5 D6", "end")
    table = played(table, *["swap H1 C1", "end"] * 3)
    for swap in set(choices(table, "hard", style)):
        assert played(table, swap, "declare").winner == 0


@pytest.mark.cpython_only
@pytest.mark.parametrize("style", CAST)
def test_four_of_one_creature_finish_their_game(style):
    for seed, level in enumerate(LEVELS):
        table = nt.new("cyclic", seed=seed)
        while table.to_move is not None:
            table = table.play(nt.choose(table.view(table.to_move), level, seed, style))
            assert len(table.moves) < 500
