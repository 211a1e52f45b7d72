"""Lessons, hints, reviews and puzzles, on the page."""

import pytest

import numbertable as nt
from numbertable.engine.finding import games
from numbertable.engine.links import write_link
from numbertable.engine.table import rewound, state_of
from numbertable.games.factor_friends.coach.open_play import winning_turns
from numbertable.words import Catalogue, entries
from support import tour
from support.games import GAMES
from support.puzzling import play_out, play_win
from support.sittings import NAMES

pytest_plugins = ["support.shared_tab"]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_offered_at_home_and_is_played_by_the_usual_taps(user, game):
    page = user.page
    page.click(f'.tile a[href="#learn/{game}"]')
    for step in games()[game].coach().lesson.steps:
        user.sees("#title", entries("en")[f"{game}.lesson.{step.name}"])
        assert user.count('[aria-pressed="true"], .log, .latest') == 0
        assert bool(user.count(".advised")) == bool(step.move and step.pointed)
        match (step.move or "read").split():
            case ["read"]:
                user.press("continue")
            case ["hand", *_]:
                user.tap("suggest", "done")
            case ["swap", first, _]:
                user.tap(f"slot {first}", "slot C2")
                user.sees(".prompt .alert", "marked move")
                assert user.count(".slot.advised") == 2
                user.move(step.move)
            case _:
                user.move(step.move)
    user.wait_for("over")
    page.click(f'.actions a[href="#play/{game}"]')
    user.wait_for("turn")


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
    assert page.locator(".lanes .sign").count() == sum(n.verdict.value != "fine" for n in notes)

    user.press("retry")
    user.type(notes[thrown].move)
    user.sees(".prompt .alert", "does not win")
    winning = winning_turns(state_of(rewound(table, thrown)).open_view())
    play_win(user, winning[-1])
    play_out(user)
    user.press("back")
    user.wait_for("review")


def test_a_cyclic_review_points_out_a_win_that_stood_undeclared(user):
    others = ("swap D1 D3", "end") * 3
    page = user.page
    user.open(tour.full_rows("swap S5 H3", "end", *others, "declare"))
    page.click('a[href^="#review"]')
    page.click(".points button:has-text('Ann')")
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
    user.go("#" + page.input_value("#link").partition("#")[2])
    user.wait_for("turn")
    play_win(user, puzzle.solutions[-1])
    play_out(user)
    assert page.inner_text("#title").startswith("Solved")
