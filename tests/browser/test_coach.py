"""Lessons, hints, reviews and puzzles, on the page."""

import pytest

import numbertable as nt
from numbertable.engine.finding import games
from numbertable.engine.links import write_link
from numbertable.engine.steps import finish
from numbertable.engine.table import rewound, state_of
from numbertable.engine.thinking import charted_review
from numbertable.games.factor_friends.coach.open_play import winning_turns
from numbertable.words import Catalogue, entries
from support import tour
from support.games import GAMES
from support.puzzling import play_out, play_win
from support.sittings import NAMES, match

pytest_plugins = ["support.shared_tab"]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_offered_at_home_and_is_played_by_the_usual_taps(user, game):
    page = user.page
    page.click(f'.tile a[href="#learn/{game}"]')
    for step in games()[game].coach().lesson.steps:
        user.sees("#title", entries("en")[f"{game}.lesson.{step.name}"])
        assert user.count('[aria-pressed="true"], .log, .latest') == 0
        assert bool(user.count(".advised")) == bool(step.moves and step.pointed)
        user.move(step.moves[-1]) if step.moves else user.proceed()
    user.wait_for("over")
    user.click(".actions .primary")
    assert user.wait_for("turn") and user.table().players[1].level == "beginner"


def test_a_lesson_keeps_its_instruction_and_its_step_and_takes_the_natural_gesture(user):
    user.go("#learn/factor-friends")
    user.proceed()
    assert (user.text(".link.whole"), user.text(".ghost")) == ("6 = 3 × 2", "3")
    for card, cell, words in (7, "c2", "cannot go"), (3, "b1", "Follow the marks"):
        user.tap(f"card {card}", f"cell {cell}")
        assert words in user.text(".alert") and user.text("#title") == "Put your 3 next to the 6"
    user.tap("card 3", "card 3", "cell c2")
    user.sees("#title", "Put your 12")
    user.tap("cell a2")
    user.sees("#title", "Put your 7")
    user.reload()
    user.sees("#title", "Put your 7")
    assert user.count(".cell > .card") == 5


def test_the_cyclic_lesson_starts_on_an_empty_row_and_ends_on_the_sevenths(user):
    user.go("#learn/cyclic")
    assert (user.count(".rows .card"), user.page.locator(".wanted").all_text_contents()) == (
        0,
        list("142857"),
    )
    user.tap("wheel")
    assert user.text(".tape") == "142857"
    user.go("#learn/cyclic/99")
    user.tap("wheel")
    assert (user.text(".tape"), user.text(".fraction")) == ("428571", "3/7 = 0.428571…")


def test_a_lesson_can_be_skipped(user):
    user.go("#learn/cyclic")
    user.wait_for("look")
    user.click(".tools a")
    user.wait_for("home")


def test_a_hint_is_the_engines_and_is_there_only_when_the_table_allows_it(user):
    page = user.page
    for table in tour.factor_friends(*tour.ROUND[:6], hints="on"), tour.full_rows(memory_aid="on"):
        user.open(table)
        user.reach_turn()
        user.press("hint")
        page.locator(".advised").first.wait_for()
        say = Catalogue("en").naming(table.game, NAMES)
        assert user.text(".prompt .alert") == say.say(nt.hint(table.view(table.to_move)).phrase)
    for table in tour.factor_friends(*tour.ROUND[:6]), tour.full_rows(hints="on"):
        user.open(table)
        user.reach_turn()
        assert page.locator('[data-action="hint"]').count() == 0


def test_a_review_finds_the_turning_points_and_accepts_any_move_as_good(user):
    table = tour.factor_friends(*tour.ROUND[:8], "pass", "1@a1", "pass", "pass", rounds=1)
    notes = nt.review(table)
    thrown = max(number for number, note in enumerate(notes) if note.threw_win)
    page = user.page
    user.open(table)
    page.click('a[href^="#review"]')
    page.click(f'.points [data-arg="{thrown + 1}"]')
    assert page.locator(".lanes .sign").count() == sum(note.turning_point for note in notes)
    assert "%" not in user.text(".prompt")
    user.press("figures")
    user.sees(".prompt .detail", "%")

    user.press("retry")
    user.type(notes[thrown].move)
    user.sees(".prompt .alert", "does not win")
    winning = winning_turns(state_of(rewound(table, thrown)).open_view())
    play_win(user, winning[-1])
    play_out(user)
    user.press("back")
    user.wait_for("review")


def test_a_review_opens_on_the_viewers_biggest_moment_and_draws_the_better_move(user):
    table = tour.factor_friends(*tour.ROUND, seats="cp", rounds=1)
    points = finish(charted_review(table)).points
    own = max((p for p in points if p.seat == 1), key=lambda p: (p.weight, p.move))
    user.open(table)
    user.go("#review/1")
    user.sees(".points .current", f"move {own.move}")
    cell = user.page.locator(f'[data-arg="cell {str(own.better)[-2:]}"]')
    assert user.text(".ghost") == str(own.better.number)
    assert user.page.locator(".ghost").bounding_box() == pytest.approx(cell.bounding_box(), abs=1)
    assert user.count(".points li:first-child .current") == 1
    assert user.text("#title").startswith("Bo:")  # It came by a link, so he may not be the reader.


def test_a_second_try_can_be_done_by_a_pass_and_ends_on_its_own_rounds_result(user):
    hands = "hand 1 2 3 4 7 8 10 12", "hand 1 2 3 5 7 10 11 13"
    turns = [
        "2@c2",
        "10@a3",
        "4@d2",
        "1@a2",
        "pass",
        "3@a1",
        "7@c4",
        "5@b3",
        "12@b1",
        "pass",
        "8@d3",
        "pass",
        "pass",
    ]
    user.open(match("pp", *hands, "1@a1", "pass", "pass", *hands, *turns, first=2, rounds=2))
    user.go("#review/1")
    user.sees(".chart:not([aria-busy])")
    user.page.fill('[name="slide/to"]', str(5 + 8))
    user.press("retry")
    assert user.text(".prompt .detail") == "Ann passed. Find a move that wins the round."
    user.move("pass")
    user.wait_for("over")
    assert "tie goes to Bo" in user.text(".prompt .detail")


def test_a_cyclic_review_points_out_a_win_that_stood_undeclared(user):
    others = ("swap D1 D3", "end") * 3
    page = user.page
    user.open(tour.full_rows("swap S5 H3", "end", *others, "declare"))
    page.click('a[href^="#review"]')
    page.click(".points button:has-text('Ann: missed')")
    assert page.inner_text(".prompt .detail") == "Ann had 142857 and did not declare it."
    assert page.locator(".lane").count() == 4


def test_a_puzzle_refutes_a_wrong_move_and_is_shared_by_link(user):
    page, puzzle = user.page, nt.puzzle(7)
    user.go("#puzzle/at/" + write_link(puzzle.table).removeprefix("#z="))
    user.wait_for("turn")
    other_hand = state_of(puzzle.table).open_view().current.hand(1 - puzzle.table.to_move)
    assert page.locator(".far-hand b").all_text_contents() == list(map(str, other_hand))
    user.type(next(m for m in puzzle.table.legal_moves() if m not in puzzle.solutions))
    user.sees(".prompt .alert", "answers")

    user.press("share")
    link = page.input_value("#link")
    user.go("#")
    user.go("#" + link.partition("#")[2])
    user.wait_for("turn")
    play_win(user, puzzle.solutions[-1])
    play_out(user)
    assert page.inner_text("#title").startswith("Solved")
