"""Lessons, hints, reviews and puzzles, on the page."""

import time

import pytest

import numbertable as nt
from numbertable.engine.finding import games
from numbertable.engine.table import rewound, state_of
from numbertable.games.factor_friends.coach.open_play import winning_turns
from numbertable.words import entries
from support import tour
from support.games import GAMES

pytest_plugins = ["support.shared_tab"]


def play_win(user, move):
    page = user.page
    made = page.locator(".moves li").first.get_attribute("value")
    user.type(move)
    page.wait_for_selector(f'.moves li[value="{int(made) + 1}"]', state="attached")


def play_out(user):
    """Let the page show a winning move each turn, and play it."""
    page = user.page
    while page.wait_for_selector("#move, [data-screen=over]", state="attached").get_attribute("id"):
        user.press("show")
        user.sees(".prompt .alert", " wins.")
        play_win(user, page.inner_text(".prompt .alert").split()[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_offered_on_a_first_visit_and_plays_through(user, game):
    page = user.page
    page.click(f'.offer a[href="#learn/{game}"]')
    for step in games()[game].coach().lesson.steps:
        user.sees("#title", entries("en")[f"{game}.lesson.{step.name}"])
        match (step.move or "read").replace("@", " @ ").split():
            case ["read"]:
                user.press("continue")
            case ["hand", *_]:
                user.tap("done")
            case [number, "@", cell]:
                user.tap(*[f"card {number}"] * (not step.pointed), f"cell {cell}")
            case ["play", _, place]:
                user.tap(f"slot S{place}")
            case ["swap", first, second]:
                user.tap(f"slot {first}", "slot C2")
                user.sees(".prompt .alert", step.move)
                user.tap(f"slot {second}")
            case ["pass"]:
                user.tap("pass", "pass anyway")
            case [word]:
                user.tap(word)
    user.wait_for("over")
    page.click(f'.actions a[href="#play/{game}"]')
    user.wait_for("turn")


def test_the_offer_of_a_lesson_can_be_declined_for_good(user):
    page = user.page
    user.press("skip-lessons")
    user.go("#learn/cyclic")
    user.wait_for("look")
    page.click("text=Skip the lesson")
    user.wait_for("home")
    assert page.locator(".offer").count() == 0


def test_a_hint_is_the_engines_and_is_there_only_when_the_table_allows_it(user):
    page = user.page
    for table in tour.factor_friends(*tour.ROUND[:6], hints="on"), tour.full_rows(memory_aid="on"):
        user.open(table)
        user.reach_turn()
        user.press("hint")
        page.locator(".advised").first.wait_for()
        reason = nt.hint(table.view(table.to_move)).reason
        assert page.inner_text(".prompt .alert") == reason.replace("Blue", "Ann").replace(
            "Red", "Bo"
        )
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


def test_the_daily_puzzle_refutes_a_wrong_move_and_is_shared_by_link(user):
    page = user.page
    today = time.strftime("%Y%m%d", time.gmtime())
    user.go("#puzzle")
    user.wait_for("turn")
    if today != time.strftime("%Y%m%d", time.gmtime()):
        pytest.skip("midnight passed while the puzzle was being made")
    puzzle = nt.puzzle(int(today))
    other_hand = state_of(puzzle.table).open_view().current.hand(1 - puzzle.table.to_move)
    assert page.locator(".holds b").all_text_contents() == list(map(str, other_hand))
    user.type(next(m for m in puzzle.table.legal_moves() if m not in puzzle.solutions))
    user.sees(".prompt .alert", "answers")

    user.press("share")
    user.go("#" + page.input_value("#link").partition("#")[2])
    user.wait_for("turn")
    play_win(user, puzzle.solutions[-1])
    play_out(user)
    assert page.inner_text("#title").startswith("Solved")
