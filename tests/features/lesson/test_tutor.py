import pytest

import numbertable as nt
from numbertable.engine.game import games
from numbertable.features.lesson.tutor import Tutor
from numbertable.words import entries, languages
from support.games import GAMES
from support.sittings import lesson_at


@pytest.mark.parametrize(
    ("move", "reason"), [("7@c2", "illegal.not-friends"), ("7@d4", "lesson.another-move")]
)
def test_another_move_is_refused_and_changes_nothing(move, reason):
    lesson = lesson_at("factor-friends", "factor")
    before = lesson.sitting.table
    with pytest.raises(nt.IllegalMove) as refused:
        lesson.play(move)
    assert refused.value.reason.key == reason
    assert (lesson.sitting.table, lesson.step.name) == (before, "factor")


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_can_be_taken_up_at_any_step_and_each_says_little(game):
    steps = games()[game].coach().lesson.steps
    for done, step in enumerate(steps):
        assert Tutor(games()[game], "ABCD"[: games()[game].seats], done).step == step
        for language in languages():
            what, why = (
                entries(language)[f"{game}.lesson.{step.name}{end}"] for end in ("", ".how")
            )
            assert len(what.split()) <= 9 and len(why.split()) <= 14 and ". " not in why


def fitting(name, *cells):
    moves = map(str, lesson_at("factor-friends", name).sitting.table.legal_moves())
    return {move for move in moves if move.endswith(cells)}


def test_what_the_factor_friends_lesson_says_is_true():
    def round_at(name):
        return lesson_at("factor-friends", name).sitting.table.view(0).current

    assert (round_at("alone").discards, round_at("discard").discards) == (((), ()), ((4,), ()))
    assert fitting("gap", "c4") == {"14@c4"}
    assert fitting("last", *"1234") == {"9@c1"}
    red = lesson_at("factor-friends", "last").sitting.table.view(1)
    assert red.current.board.placements(red.hand) == []
    assert round_at(None).board.score == (5, 4)


def test_what_the_cyclic_lesson_says_is_true():
    def row(name):
        known = lesson_at("cyclic", name).sitting.table.view(0).known()
        return "".join(str(card.rank) for slot, card in sorted(known.items()) if slot.seat == 0)

    assert [row(name) for name in ("goal", "wait", "look", None)] == [
        "142",
        "142887",
        "142857",
        "142857",
    ]
    assert row("swap")[4] != "5"
