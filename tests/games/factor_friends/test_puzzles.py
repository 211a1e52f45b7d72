from random import Random

import pytest

import numbertable as nt
from numbertable.engine.players import GRADES
from numbertable.engine.table import state_of
from numbertable.games.factor_friends.coach.puzzles import best_defence, generate
from numbertable.games.factor_friends.rules import PASS, Place
from support import plain_search as plain
from support.games import played
from support.puzzling import winning_turns


def open_view(table):
    return state_of(table).open_view()


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", [0, 1, -7, 20261225, 10**30])
def test_few_moves_win_and_all_are_placements(seed, grade):
    puzzle = nt.puzzle(seed, grade)
    assert puzzle.table.options["rounds"] == "1"
    assert puzzle.solutions == winning_turns(open_view(puzzle.table))
    assert 0 < 4 * len(puzzle.solutions) <= len(puzzle.table.legal_moves())
    assert all(isinstance(move, Place) for move in puzzle.solutions)


@pytest.mark.parametrize("seed", range(4))
def test_solutions_are_the_winning_moves_of_the_plain_rules(seed):
    puzzle = nt.puzzle(seed, "easy")
    assert puzzle.solutions == plain.winning(plain.round_of(puzzle.table))


def wins_within(cards, round_):
    """Whether the mover can leave the other with no placement, placing at most so many."""

    def after(position):
        return (position.play(turn) for turn in plain.turns_of(position) if turn != PASS)

    return cards > 0 and any(
        all(wins_within(cards - 1, reply) for reply in after(mine)) for mine in after(round_)
    )


@pytest.mark.parametrize("seed", range(3))
def test_an_easy_puzzle_takes_two_cards_and_a_medium_one_more(seed):
    easy, medium = (plain.round_of(nt.puzzle(seed, grade).table) for grade in ("easy", "medium"))
    assert wins_within(2, easy) and not wins_within(1, easy)
    assert not wins_within(2, medium)


@pytest.mark.parametrize("seed", range(3))
def test_the_obvious_move_loses_a_hard_puzzle(seed):
    puzzle = nt.puzzle(seed, "hard")
    round_ = plain.round_of(puzzle.table)
    replies = {t: len(plain.turns_of(round_.play(t))) for t in plain.turns_of(round_)[:-1]}
    assert min(replies[move] for move in puzzle.solutions) > min(replies.values())
    assert 10 * len(puzzle.solutions) <= len(replies)


def test_seeds_give_different_puzzles():
    assert len({generate(seed, "easy") for seed in range(-10, 10)}) == 20


@pytest.mark.parametrize("grade", GRADES)
def test_a_solution_beats_the_best_defence_and_any_other_move_loses_to_it(grade):
    puzzle = nt.puzzle(5, grade)
    solver = puzzle.table.to_move
    wrong = next(move for move in puzzle.table.legal_moves() if move not in puzzle.solutions)
    for first, winner in ((puzzle.solutions[0], solver), (wrong, 1 - solver)):
        table = puzzle.table.play(first)
        while table.to_move is not None:
            table = table.play(best_defence(open_view(table)))
        assert table.winner == winner


def test_the_defence_wins_if_it_can_and_else_sets_the_most_traps():
    def traps(after):
        replies, winners = plain.turns_of(after)[:-1], plain.winning(after)
        return sum(turn not in winners for turn in replies) / max(len(replies), 1)

    choices = 0
    for table in plain.endings(Random(1), games=25, placements=30, passes=0):
        round_, defence = plain.round_of(table), best_defence(open_view(table))
        assert winning_turns(open_view(table)) == plain.winning(round_)
        if winners := plain.winning(round_):
            assert defence in winners
        elif shares := [traps(round_.play(turn)) for turn in plain.turns_of(round_)[:-1]]:
            assert traps(round_.play(defence)) == max(shares)
            choices += min(shares) < max(shares)
    assert choices > 3


def test_a_view_that_hides_a_hand_or_has_no_round_in_play_is_refused():
    table = played(nt.new("factor-friends"), "hand 1 2 3 4 5 6 7 8")
    with pytest.raises(ValueError, match="no round"):
        winning_turns(open_view(table))
    with pytest.raises(ValueError, match="both hands"):
        best_defence(table.play("hand 1 2 3 4 5 6 7 8").view(0))


def written(moves):
    return ", ".join(map(str, moves))


@pytest.mark.parametrize(
    ("grade", "moves", "solutions"),
    [
        (
            "easy",
            "hand 1 2 4 5 8 9 12 16, hand 1 2 3 4 5 6 14 16, 16@d1, 5@b4, 1@b3, 4@d3, 12@a1, 6@a2",
            "2@c2",
        ),
        (
            "medium",
            "hand 1 2 3 4 6 8 12 16, hand 1 2 4 5 6 12 15 16, 12@d2, 1@a1, 16@b1, 4@c2, 3@a3",
            "5@b4, 5@c4, 15@c4",
        ),
        (
            "hard",
            "hand 1 2 4 5 6 9 12 13, hand 1 2 3 8 9 10 15 16, 13@b4, 15@d4, 12@a2",
            "2@a1, 2@a3, 9@b1",
        ),
    ],
)
def test_the_daily_puzzle_is_the_same_for_everyone(grade, moves, solutions):
    puzzle = nt.puzzle(20270101, grade)
    assert (written(puzzle.table.moves), written(puzzle.solutions)) == (moves, solutions)
