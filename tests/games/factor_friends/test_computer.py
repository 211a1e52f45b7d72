from collections import Counter
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.players import LEVELS
from numbertable.games.factor_friends.computer import book, hard, search
from numbertable.games.factor_friends.computer.solver import SYMMETRIES
from numbertable.games.factor_friends.rules import CELLS, NUMBERS, PASS, Board, Options, Pick, Place
from support import plain_search as plain
from support.games import played

GOOD, LOW = "hand 1 2 3 4 6 8 12 16", "hand 1 2 3 4 5 6 7 8"


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "WORK", 300)
    monkeypatch.setattr(search, "_WORK_FOR_CERTAINTY", 100)
    monkeypatch.setattr(hard, "_DRAWS", 20)


def choose(table, level="hard", seed=0):
    return nt.choose(table.view(table.to_move), level, seed)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.usefixtures("hasty")
def test_every_level_has_a_legal_move_in_any_position_and_never_resigns_by_passing(level):
    chance = Random(1)
    for seed in range(8):
        for table in plain.wander(chance, passes=0.25, rounds=2)[:-1]:
            move, board = choose(table, level, seed), plain.round_of(table).board
            table.play(move)
            if move == PASS and board.leader != table.to_move:
                assert table.legal_moves() == (PASS,)


def test_a_move_does_not_depend_on_what_was_asked_before():
    table = played(nt.new("factor-friends"), GOOD, LOW, "6@b2", "4@d4", "8@d3", "5@a4")
    first = [choose(table, level, 3) for level in LEVELS]
    choose(table.play("2@b1"))
    assert [choose(table, level, 3) for level in LEVELS] == first


@pytest.mark.parametrize("level", ["beginner", "medium", "hard"])
def test_a_pass_that_wins_the_round_is_taken(level):
    hands = "hand 3 5 8 9 11 13 15 16", "hand 1 2 3 7 9 10 11 15"
    table = played(nt.new("factor-friends"), *hands, "15@b4", "11@a2", "5@b1", "pass")
    assert choose(table, level) == PASS


def test_the_beginner_passes_only_when_it_must_or_when_that_wins():
    chance, tempted = Random(3), 0
    for seed in range(20):
        for table in plain.wander(chance, passes=0.25, rounds=1)[2:-1]:
            board = plain.round_of(table).board
            ahead = board.leader == table.to_move
            wins = ahead and board.turns[-1:] == (PASS,)
            stuck = table.legal_moves() == (PASS,)
            assert (choose(table, "beginner", seed) == PASS) == (wins or stuck)
            tempted += ahead and not wins and not stuck
    assert tempted


def test_the_beginner_likes_big_numbers_and_lays_cards_beside_their_friends():
    table = nt.new("factor-friends")
    hands = [choose(table, "beginner", seed).hand for seed in range(20)]
    assert len(set(hands)) > 10
    assert sum(16 in hand for hand in hands) > 2 * sum(4 in hand for hand in hands)
    table = played(table, GOOD, GOOD, "6@a1")
    cells = [choose(table, "beginner", seed).cell for seed in range(20)]
    assert sum(cell in (1, 4) for cell in cells) > 12


def test_hard_places_safe_extra_cards_only_when_cards_can_decide_the_match():
    moves = GOOD, "hand 3 5 7 9 11 13 14 15", "6@b2", "7@c3", "12@a4", "11@d1", "1@a1"
    ends = {}
    for rounds in (1, 2):
        table = played(nt.new("factor-friends", rounds=rounds), *moves)
        while not table.view(0).rounds[0].board.over:
            table = table.play(PASS if table.to_move else choose(table))
        ends[rounds] = table.view(0).tallies[0]
    assert ends[1] == (1, 3)
    assert ends[2].rounds == 1 and ends[2].cards > 3


def test_hard_never_misses_a_win_that_needs_no_guess():
    found = 0
    for table in plain.endings(Random(2), games=50):
        view, round_ = table.view(table.to_move), plain.round_of(table)
        hands = [tuple(NUMBERS)] * 2
        hands[view.seat] = view.hand
        worst = type(round_)(round_.board, tuple(hands))
        if plain.is_small(worst, placements=20) and (sure := plain.winning(worst)):
            assert choose(table) in sure or len(view.current.shown(1 - view.seat)) == 8
            found += len(sure) < len(table.legal_moves()) - 1
    assert found > 5


@pytest.mark.parametrize("diagonal", [False, True])
def test_the_book_has_a_legal_answer_to_every_first_card_however_the_grid_is_turned(diagonal):
    for plan in book.plans(diagonal, starting=True):
        assert plan.places[0].number in plan.hand
    for plan in book.plans(diagonal, starting=False):
        for opening in (Place(number, cell) for number in NUMBERS for cell in CELLS):
            board = Board(starter=0, options=Options(diagonal=diagonal)).play(opening)
            replies = book.replies(board, plan)
            assert len(replies) == book.REPLIES
            for reply in replies:
                assert reply.number in board.left_of(plan.hand)
                assert board.objection(reply.number, reply.cell) is None


def test_a_turned_first_card_gets_the_same_answer_turned():
    plan = book.plans(False, starting=False)[0]
    usual = book.replies(Board(starter=0).play(Place(6, 1)), plan)
    for way in SYMMETRIES:
        turned = book.replies(Board(starter=0).play(Place(6, way[1])), plan)
        assert turned == [Place(reply.number, way[reply.cell]) for reply in usual]


@pytest.mark.parametrize("first", [1, 2])
def test_hard_mixes_its_hands(first):
    table = nt.new("factor-friends", first=first)
    picks = Counter(choose(table, seed=seed) for seed in range(60))
    assert len(picks) >= 3 and max(picks.values()) < 45


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seed", [7, 8])
def test_one_seed_for_a_whole_match_does_not_replay_a_line_that_keeps_losing(seed):
    table, lines = nt.new("factor-friends", rounds=12), {True: [], False: []}
    while table.to_move is not None:
        hand = choose(table, seed=seed)
        table = played(table, hand, GOOD)
        if not (starting := table.to_move == 0):
            table = table.play("6@b2")
        lines[starting].append((hand, card := choose(table, seed=seed)))
        table = table.play(card)
        for _ in range(2):  # Seat 1 plays on, and seat 0 is made to lose.
            table = played(table, table.legal_moves()[0], "pass")
        table = table.play("pass")
    assert table.view(0).tallies[1].rounds == 12
    assert len(set(lines[False])) == 6
    assert all(len({hand for hand, _ in six}) >= 3 for six in lines.values())


def test_a_lost_reply_is_not_tried_again_when_the_first_card_is_only_turned():
    table = played(nt.new("factor-friends", rounds=3, first=2), GOOD, GOOD, "6@b2")
    reply = choose(table)
    table = table.play(reply)
    table = played(table, table.legal_moves()[0], "pass", "pass")
    table = played(table, GOOD, GOOD, "1@a1", "pass", "pass", GOOD, GOOD, "6@c3")
    images = {Place(reply.number, way[reply.cell]) for way in SYMMETRIES if way[5] == 10}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hard, "WORK", 300)
        assert not images & {choose(table, seed=seed) for seed in range(6)}


def test_two_computers_with_one_seed_do_not_share_their_luck():
    def same_hands(seed):
        table = nt.new("factor-friends")
        return (first := choose(table, "medium", seed)) == choose(table.play(first), "medium", seed)

    assert sum(map(same_hands, range(20))) < 5


def after_habit(hand, rounds=4):
    """Seat 0 is to pick, having seen seat 1 hold the same hand in every round."""
    table = nt.new("factor-friends", rounds=9, first=1)
    chance = Random(1)
    for _ in range(rounds):
        table = played(table, GOOD, Pick(hand))
        while not plain.round_of(table).picking:
            turns = table.legal_moves()
            table = table.play(plain.one_of(chance, turns[:-1] or turns))
    return table


def test_hard_shifts_its_hands_towards_those_that_beat_a_habit():
    plans = book.plans(False, starting=True)
    usual = hard.mixture(nt.new("factor-friends").view(0), plans)
    assert usual == [plan.share for plan in plans]
    for habit in ((1, 2, 3, 4, 6, 8, 12, 16), (1, 2, 3, 5, 7, 10, 14, 15)):
        shifted = hard.mixture(after_habit(habit).view(0), plans)
        gains = [sum(plan.slopes[number - 1] for number in habit) for plan in plans]

        def mean_gain(weights, gains=gains):
            return sum(w * gain for w, gain in zip(weights, gains, strict=True)) / sum(weights)

        assert mean_gain(shifted) > mean_gain(usual) + 1
