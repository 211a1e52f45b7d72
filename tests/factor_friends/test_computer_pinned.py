"""Answers that must be the same on CPython and on Pyodide. Change them when the players change."""

import pytest

import numbertable as nt


def game(levels, seed, **options):
    table = nt.new("factor-friends", **options)
    while (seat := table.to_move) is not None:
        table = table.play(nt.choose(table.view(seat), levels[seat], seed))
    return table


def written(moves):
    return ", ".join(map(str, moves))


def verdicts(table):
    return " ".join(f"{note.margin}{note.verdict.value[0]}" for note in nt.review(table))


def test_hard_against_medium_is_the_same_game_everywhere():
    assert written(game(("medium", "hard"), 2**40 + 1, rounds=1).moves) == (
        "hand 1 2 4 6 8 12 14 16, hand 1 2 3 4 6 8 12 16, 2@b1, 4@a3, 8@d3, 16@c2, 1@c4, 12@a1,"
        " 6@d1, 3@b4, pass, pass"
    )


def test_a_match_under_the_other_options_and_its_review_are_the_same_everywhere():
    table = game(("hard", "easy"), -3, rounds=2, neighbours="diagonal", discards="hidden")
    assert written(table.moves) == (
        "hand 1 2 3 5 6 10 12 15, hand 1 2 4 6 8 12 15 16, 5@b2, 15@b3, 3@d3, 16@d1, 1@c1, "
        "6@d4, 10@a1, pass, pass, hand 1 2 3 4 6 8 12 16, hand 2 4 6 9 10 12 14 16, 4@d2, "
        "12@c3, 16@c1, 1@a1, 10@a2, 2@b4, 14@a4, 6@c4, pass, 3@d4, pass, 8@d1, pass, pass"
    )
    assert verdicts(table) == (
        "0f 1f 1f 2f 1f 2m 1f 1f 1f 1f 1f 0f 1m 3f 3f 3f 2f 2f 1f 3m 3f 3f 3f 3f 3f 3f 3f"
    )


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
