"""The lessons."""

import pytest

from numbertable.engine.game import games
from numbertable.words import entries
from support.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_offered_at_home_and_is_played_by_the_usual_taps(user, game):
    user.choose_way(game, f"#learn/{game}")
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


def test_the_cyclic_lesson_shows_what_its_row_lacks_and_ends_on_the_sevenths(user):
    user.go("#learn/cyclic")
    assert (user.count(".rows .card"), user.texts(".wanted")) == (
        12,
        list("857"),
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
