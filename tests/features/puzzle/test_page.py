"""Puzzles."""

import json

import pytest

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.features.daily.tasks import puzzle_of, tasks
from support.puzzling import play_out, play_win, play_wrong, puzzle_link, right_and_wrong, solve

EASY = [puzzle_of(day, tasks()[0]) for day in range(1, 31)]
RIGHT, WRONG = right_and_wrong(EASY[0])


def test_a_puzzle_refutes_a_wrong_move_and_is_shared_by_link(user):
    puzzle = nt.puzzle(7)
    user.go(puzzle_link(puzzle.table))
    user.wait_for("turn")
    other_hand = state_of(puzzle.table).open_view().current.hand(1 - puzzle.table.to_move)
    assert user.texts(".far-hand b") == list(map(str, other_hand))
    user.type(next(m for m in puzzle.table.legal_moves() if m not in puzzle.solutions))
    user.sees(".prompt .alert", "answers")

    user.press("share")
    link = user.value("#link")
    user.go("#")
    user.go("#" + link.partition("#")[2])
    user.wait_for("turn")
    play_win(user, puzzle.solutions[-1])
    play_out(user)
    assert user.text("#title").startswith("Solved")


def test_a_reload_keeps_the_moves_and_the_tries_until_the_puzzle_is_solved(user):
    user.go(puzzle_link(EASY[0]))
    start = user.texts(".cell b")
    play_wrong(user, WRONG[0])
    user.reload()
    play_wrong(user, WRONG[0])
    play_win(user, RIGHT[0])
    user.wait_for("turn")
    board = user.texts(".cell b")
    user.go(puzzle_link(EASY[1]))
    play_wrong(user, "pass")
    user.go(puzzle_link(EASY[0]))
    user.reload()
    assert user.texts(".cell b") == board != start
    solve(user)
    assert user.text("#title") == "Solved in 2 tries"
    user.reload()
    assert user.texts(".cell b") == start


def test_only_the_latest_unfinished_puzzles_take_up_room(user):
    used = []
    for table in EASY:
        user.go(puzzle_link(table))
        user.type("pass")
        user.wait_until_still()
        used.append(user.memory.used)
    assert used[0] < used[5] and used[-1] < used[19] + 50


@pytest.mark.parametrize("line", ["6@z9", "pass pass", 7])
def test_a_puzzle_whose_stored_moves_are_damaged_starts_again(user, line):
    user.go(puzzle_link(EASY[0]))
    play_win(user, RIGHT[0])
    ((name, kept),) = json.loads(user.storage()["number-table/puzzles"])["begun"].items()
    user.store({"number-table/puzzles": json.dumps({"begun": {name: kept | {"line": line}}})})
    user.reload()
    assert (user.screen, user.text("#title")) == ("turn", "Puzzle")


def test_the_page_passes_for_a_solver_whose_cards_do_not_fit(user):
    for table in EASY[:4]:
        user.go(puzzle_link(table))
        while user.wait_for("turn", "over") == "turn":
            assert user.count(".tray .held:not(.stuck)")
            user.press("show")
            user.sees(".prompt .alert", " wins.")
            move = user.text(".prompt .alert").removesuffix(" wins.")
            play_win(user, "pass" if move == "A pass" else move.replace(" on ", "@"))
