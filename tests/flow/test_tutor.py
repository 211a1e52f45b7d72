import pytest

import numbertable as nt
from numbertable.games.factor_friends.rules import are_friends
from support.sittings import lesson_at


@pytest.mark.parametrize(
    ("move", "reason"), [("7@c2", "illegal.not-friends"), ("7@d4", "lesson.another-move")]
)
def test_another_move_is_refused_and_changes_nothing(move, reason):
    lesson = lesson_at("factor-friends", "factors")
    before = lesson.sitting.table
    with pytest.raises(nt.IllegalMove) as refused:
        lesson.play(move)
    assert refused.value.reason.key == reason
    assert (lesson.sitting.table, lesson.step.name) == (before, "factors")


def fitting(name, cell):
    moves = map(str, lesson_at("factor-friends", name).sitting.table.legal_moves())
    return {move for move in moves if move.endswith(cell)}


def test_what_the_factor_friends_lesson_says_is_true():
    assert [n for n in range(1, 17) if n != 7 and are_friends(n, 7)] == [1, 14]
    assert lesson_at("factor-friends", "discard").screen.view.current.discards[0] == (6,)
    assert fitting("gap", "c4") == {"1@c4", "14@c4"}
    assert fitting("low", "b3") == {"1@b3"}
    assert lesson_at("factor-friends", "tie").screen.view.current.board.score == (4, 4)


def test_what_the_cyclic_lesson_says_is_true():
    def row(name):
        known = lesson_at("cyclic", name).sitting.table.view(0).known()
        return [card for slot, card in sorted(known.items()) if slot.seat == 0]

    assert [card.rank for card in row("wait")] == [1, 4, 2, 8, 7, 7]
    assert row("look")[4].rank == 5
    assert lesson_at("cyclic", "swap").screen.view.events[-1].cards is None
    assert {card.suit for card in row(None)} == {0, 1, 2, 3}
