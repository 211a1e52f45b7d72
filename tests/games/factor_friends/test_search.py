import shutil
from itertools import combinations
from math import prod
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.computer import belief, solver
from numbertable.games.factor_friends.computer.search import OpenSearch, race
from numbertable.games.factor_friends.computer.solver import (
    SYMMETRIES,
    OutOfWork,
    Solver,
    distinct_places,
    lanes,
)
from numbertable.games.factor_friends.notation import parse_move
from numbertable.games.factor_friends.rules import CELLS, NUMBERS, PASS, Board, Options, around
from support import plain_search as plain
from support.games import played

LOW, GOOD = "hand 1 2 3 4 5 6 7 8", "hand 1 2 3 4 6 8 12 16"


def searching(table, solver=None):
    round_ = plain.round_of(table)
    return OpenSearch(solver or Solver(round_.board.options), round_.board, round_.picked)


@pytest.mark.parametrize("diagonal", [False, True])
def test_the_eight_symmetries_keep_neighbours_together(diagonal):
    near = [around(cell, Options(diagonal=diagonal)) for cell in CELLS]
    assert len(set(SYMMETRIES)) == 8
    for way in SYMMETRIES:
        assert all({way[other] for other in near[c]} == set(near[way[c]]) for c in CELLS)
    assert [str(p) for p in distinct_places(Board(starter=0), lanes([6]))] == [
        "6@a1",
        "6@b1",
        "6@b2",
    ]


def test_there_is_a_position_where_only_a_pass_wins():
    hands = "hand 3 5 8 9 11 13 15 16", "hand 1 2 3 7 9 10 11 15"
    table = played(nt.new("factor-friends"), *hands, "15@b4", "11@a2", "5@b1", "pass")
    assert searching(table).winning_turns() == (PASS,)


def test_skipping_mirror_images_changes_no_result():
    chance, results = Random(3), set()
    for _ in range(6):
        for table in plain.wander(chance, neighbours="diagonal")[2:4]:
            search = searching(table)
            results.add(wins := search.winner() == table.to_move)
            assert wins == search.solver.wins(search.mine, search.theirs)
    assert results == {False, True}
    table = played(nt.new("factor-friends", neighbours="diagonal"), GOOD, GOOD, "6@b2")
    search = searching(table)
    assert search.winning_turns() == tuple(filter(search.wins, table.legal_moves())) != ()


def test_the_solver_stops_at_its_limit_and_is_still_right_afterwards():
    table = played(nt.new("factor-friends"), GOOD, LOW, "6@b2", "4@d4")
    search = searching(table, Solver(Options(), limit=50))
    with pytest.raises(OutOfWork):
        search.winning_turns()
    assert search.solver.work == 50
    with search.solver.allowed(10**6):
        assert search.winning_turns() == searching(table).winning_turns()


def test_the_solver_forgets_rather_than_outgrow_its_memory(monkeypatch):
    table = played(nt.new("factor-friends"), GOOD, LOW, "6@b2", "4@d4", "8@d3")
    expected = searching(table).winning_turns()
    monkeypatch.setattr(solver, "MEMORY", 100)
    search = searching(table)
    assert search.winning_turns() == expected
    assert len(search.solver._known) <= 100 + len(CELLS) < search.solver.work


@pytest.mark.cpython_only
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_book_makers_solver_agrees_with_the_players():
    from book.native import NativeSolver

    chance = Random(4)
    for _ in range(8):
        for table in plain.wander(chance)[5:-1]:
            native = NativeSolver(Options(diagonal=table.view(None).options.diagonal))
            assert searching(table, native).winning_turns() == searching(table).winning_turns()


def test_a_race_finds_the_turn_that_loses_least_without_trying_everything():
    chance, tried = Random(5), []
    worlds = [(room, 1 + room % 3) for room in range(30)]
    losses = {(t, room): chance.random() < 0.9 - t / 25 for t in range(20) for room, _ in worlds}
    runners, finished = race(range(20), worlds, lambda *key: tried.append(key) or losses[key])
    totals = [sum(n for room, n in worlds if losses[turn, room]) for turn in range(20)]
    assert finished
    assert runners[0].lost == totals[runners[0].turn] == min(totals)
    assert len(tried) < 0.6 * len(losses)


def chances(table, seat=0):
    return dict(zip(NUMBERS, belief.believe(table.view(seat)).chances(), strict=True))


def test_people_are_believed_to_pick_good_numbers():
    held = chances(played(nt.new("factor-friends"), GOOD, LOW))
    assert held[1] > 0.9 > held[6] > 0.5 > held[9] > held[13]
    assert sum(held.values()) == pytest.approx(8)


def test_discards_and_missing_discards_are_certain_unless_hidden():
    moves = GOOD, LOW, "6@b2", "7@d4", "12@b1"
    seen = chances(played(nt.new("factor-friends"), *moves))
    assert (seen[6], seen[7], seen[12]) == pytest.approx((1, 1, 0))
    hidden = chances(played(nt.new("factor-friends", discards="hidden"), *moves))
    assert hidden[7] == pytest.approx(1)
    assert 0.2 < hidden[6] < 0.8 and 0.2 < hidden[12] < 0.8


def test_a_pass_from_behind_suggests_that_nothing_fits():
    moves = GOOD, "hand 3 5 7 9 11 13 14 15", "6@b2", "7@c3", "12@a4", "11@d1", "8@a1", "13@d4"
    table = played(nt.new("factor-friends", neighbours="orthogonal", discards="hidden"), *moves)
    table = table.play("2@b1")
    assert chances(table.play("pass"))[1] < chances(table)[1] / 2


def test_earlier_rounds_show_a_habit():
    table, odd = nt.new("factor-friends", rounds=5), "hand 1 2 3 5 7 11 13 15"
    before = chances(table)
    for first in (["12@a1", "13@d4"], ["13@d4", "12@a1"], ["12@a1", "13@d4"]):
        table = played(table, GOOD, odd, *first, "pass", "pass")
    after = chances(table)
    assert before[13] < 0.25 and after[13] > 0.8
    assert before[12] > 0.5 and after[12] < 0.3


def test_hands_are_drawn_as_often_as_the_belief_says():
    table = played(nt.new("factor-friends"), GOOD, LOW, "6@b2", "7@d4", "12@b1")
    believed, dice = belief.believe(table.view(0)), Dice(1)
    hands = [believed.draw(dice) for _ in range(2000)]
    assert all(len(hand) == 8 and {6, 7} <= set(hand) and 12 not in hand for hand in hands)
    drawn = [sum(number in hand for hand in hands) / len(hands) for number in NUMBERS]
    assert drawn == pytest.approx(believed.chances(), abs=0.04)


def test_a_kind_of_players_chances_match_a_count_of_all_hands():
    chance = Random(6)
    weights = tuple((1.0, 3 * chance.random()) for _ in NUMBERS)
    odds = {hand: prod(weights[n - 1][1] for n in hand) for hand in combinations(NUMBERS, 8)}
    total = sum(odds.values())
    expected = [sum(w for hand, w in odds.items() if n in hand) / total for n in NUMBERS]
    assert belief._Kind(weights).chances == pytest.approx(expected)


def test_a_player_who_has_shown_eight_cards_holds_nothing():
    cards = "1@a1", "2@b1", "3@d4", "4@c1", "6@d3", "8@d1", "12@c3", "16@a3"
    table = played(nt.new("factor-friends"), GOOD, GOOD, *map(parse_move, cards[:-1]))
    assert 16 in belief.possible(table.view(0))
    assert belief.possible(table.play(cards[-1]).view(0)) == ()
