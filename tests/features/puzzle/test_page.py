"""Puzzles."""

import numbertable as nt
from numbertable.engine.records.links import write_link
from numbertable.engine.table import state_of
from support.puzzling import play_out, play_win


def test_a_puzzle_refutes_a_wrong_move_and_is_shared_by_link(user):
    puzzle = nt.puzzle(7)
    user.go("#puzzle/at/" + write_link(puzzle.table).removeprefix("#z="))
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
