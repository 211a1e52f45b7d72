"""Work it out: the sum that a card asks for, and the tally of first answers."""

import json

import pytest

from support.games import SAMPLES
from support.sittings import HANDS, match

# Ann holds 1 2 3 4 6 8 12 16, and Bo 1 2 3 5 7 10 14 15.
OPENING = (*HANDS, "4@a1", "3@c1")


def working(*moves, seats="pp", **options):
    return match(seats, *moves, work_it_out="on", **options)


def put(user, number, cell, *answers):
    user.reach_turn()
    user.tap(f"card {number}", f"cell {cell}", *(f"answer {n}" for n in answers))


def reports(user):
    return [[part.get_text() for part in each.children] for each in user.find(".report")]


def finish(user):
    for _ in range(2):
        user.reach_turn()
        user.move("pass")


def edit_save(user, **fields):
    user.go("#")
    stored = json.loads(user.storage()[user.key(1)])
    user.store({user.key(1): json.dumps(stored | fields)})
    user.go("#game/1")


@pytest.fixture
def flat(new_user):
    def lay(table):
        user = new_user()
        user.shell.is_tablet = True
        user.open(table)
        edit_save(user, seed=5)
        if user.count('[data-action="flat"]'):
            user.press("flat")
        return user

    return lay


def lift(user, seat, number):
    user.hold(seat)
    user.wait_until_still()
    user.tap(f"card {number}")
    user.hold()


@pytest.mark.parametrize(
    ("seats", "hands"), [("pc", "secret"), ("pp", "secret"), ("pp", "open"), ("pc", "open")]
)
def test_a_card_waits_for_its_sum_and_a_wrong_answer_costs_no_turn(user, seats, hands):
    user.open(table := working(*HANDS, "2@d4", "3@c1", seats=seats, hands=hands))
    put(user, 12, "b1")
    assert (user.texts(".link, .written"), user.count(".dots")) == (["", "3 × ? = 12"], 0)
    assert user.text('[data-arg="cell b1"] .card') == "12"
    assert user.count(".felt button:not([aria-disabled])") == 0
    user.tap("answer 5")
    user.escape()
    assert (user.text(".alert"), user.table()) == ("", table) and user.count(".answers")
    user.tap("answer 6")
    assert user.text(".alert") == "3 × 6 makes 18. Try again."
    assert user.texts(".answers [aria-disabled]") == ["5", "6"]
    user.tap("answer 4")
    assert [len(row.select("i")) for row in user.find(".dots span")] == [4, 4, 4]
    assert (user.text(".written"), user.text(".link")) == ("3 × 4 = 12", "")
    user.tap("go on")
    assert user.table().record() == table.play("12@b1").record() and not user.count(".slate")


@pytest.mark.parametrize(
    ("moves", "number", "written"),
    [
        (("3@a1", "1@c1"), 12, "3 × ? = 12"),
        (("2@a1", "3@c1"), 12, "3 × ? = 12"),
        (("6@a1", "pass"), 2, "2 × ? = 6"),
        (("1@a1", "pass"), 16, "1 × ? = 16"),
    ],
)
def test_the_hardest_sum_is_asked_and_its_answer_is_among_the_keys(user, moves, number, written):
    user.open(working(*HANDS, *moves))
    put(user, number, "b1")
    assert user.text(".written") == written
    factor, *_, multiple = written.split()
    user.tap(f"answer {int(multiple) // int(factor)}")
    assert user.count(".dots i") == int(multiple)


def test_a_card_can_be_taken_back_from_its_sum_but_not_to_hide_a_wrong_answer(user):
    user.open(table := working(*OPENING))
    put(user, 12, "b1")
    user.tap("put back")
    assert user.count('.slate, [data-arg="cell b1"] .card') == 0 and user.table() == table
    put(user, 12, "b1", 5)
    assert (user.count(".slate"), user.count('[data-arg="put back"]')) == (1, 0)


def test_nothing_is_asked_of_a_lone_card_a_typed_move_or_the_computer(user):
    user.open(working(*HANDS, seats="pc"))
    put(user, 1, "b2")
    assert user.reach_turn() == "turn" and len(user.table().moves) == 4
    move = next(str(m) for m in user.table().legal_moves() if str(m)[-2:] in ("a2", "b1", "c2"))
    user.type(move)
    assert (str(user.table().moves[-1]), user.count(".slate")) == (move, 0)


def test_a_round_ends_with_each_persons_first_answers_which_outlast_a_reload(user):
    user.open(working(*OPENING, rounds=2))
    put(user, 12, "b1", 2)
    user.reload()
    user.reach_turn()
    assert user.texts(".answers [aria-disabled]") == ["2"]
    user.tap("answer 3", "go on")
    put(user, 15, "d1", 5)
    user.tap("go on")
    put(user, 8, "a2", 2)
    user.tap("go on")
    finish(user)
    user.reload()
    assert reports(user) == [
        ["Ann", "1 of 2", "right first time", "Practise 12"],
        ["Bo", "1 of 1", "right first time"],
    ]
    for move in (*HANDS, "3@c1", "12@b1"):
        user.reach_turn()
        user.type(move)
    finish(user)
    assert (user.screen, reports(user)) == ("over", [])


def undo(user):
    user.press("undo")
    user.press("agree")


def test_after_an_undo_a_sum_counts_once_and_its_first_answer_stands(user):
    user.open(working(*OPENING))
    put(user, 12, "b1", 2, 3)
    user.tap("go on")
    undo(user)
    put(user, 12, "b1", 3)
    user.tap("go on")
    finish(user)
    assert reports(user) == [["Ann", "0 of 1", "right first time", "Practise 12"]]


def test_a_question_that_an_undo_or_a_typed_move_left_behind_does_not_come_back(user):
    user.open(working(*OPENING))
    put(user, 12, "b1")
    undo(user)
    user.reach_turn()
    user.type("3@c1")
    put(user, 8, "a2")
    user.type("16@d4")
    undo(user)
    assert user.reach_turn() == "turn" and not user.count(".slate")


@pytest.mark.parametrize(
    "note",
    ["?1:2:12@99", "?1:2:99@1", "?1:2:5@1", "?1:2:12@1=", "?1:2:", "??", " 1:0:", "?1:2:4@0"],
)
def test_a_damaged_note_asks_nothing(user, note):
    user.open(working(*OPENING))
    edit_save(user, kept=[f"\n{note}"] * 2)
    user.reach_turn()
    assert not user.count(".slate")
    put(user, 12, "b1", 3)
    assert user.count(".dots")


def test_twin_games_are_alike_for_all_but_the_mover_whatever_card_waited_or_was_missed(new_user):
    seen = []
    for number, cell in (12, "b1"), (8, "a2"):
        user = new_user()
        user.open(working(*OPENING))
        put(user, number, cell, 7)
        user.reload()
        screens = [dict(user.shell.mounts)]
        assert user.screen == "handover"
        user.proceed()
        user.type("pass")
        user.proceed()
        screens.append(dict(user.shell.mounts))
        user.move("pass")
        assert user.screen == "summary"
        seen.append([*screens, dict(user.shell.mounts)])
    assert seen[0] == seen[1]


def test_a_face_down_card_is_turned_for_its_sum_and_cannot_be_taken_up_again(flat):
    user = flat(working(*OPENING, "pass"))
    lift(user, 1, 15)
    user.tap("cell d1")
    assert user.text('[data-turn="2"] .written') == "3 × ? = 15"
    user.escape()
    user.reload()
    assert user.count('[data-arg="put back"]') == 0
    assert (user.seat, user.text('[data-arg="cell d1"] .card')) == (None, "15")
    user.tap("answer 4", "answer 5", "go on")
    assert str(user.table().moves[-1]) == "15@d1"
    finish(user)
    assert user.text('[data-turn="2"] .practise') == "Practise 15" and user.count(".report") == 1


def test_twin_games_are_alike_when_a_face_down_card_does_not_fit_or_was_discarded(flat):
    """The 4 would fit there, had it not been knocked out."""
    seen = []
    for number in 4, 7:
        hand = f"hand 1 2 3 {number} 9 10 14 15"
        user = flat(working(HANDS[0], hand, "4@d4", "pass", "8@a1", discards="hidden"))
        lift(user, 1, number)
        user.tap("cell b1")
        assert user.text(".alert") == "That card cannot go there."
        seen.append(user.find(".middle, .prompt, .actions"))
    assert seen[0] == seen[1]


def test_open_hands_that_lie_flat_are_asked_too(flat):
    user = flat(working(*OPENING, hands="open"))
    put(user, 12, "b1", 3)
    user.tap("go on")
    assert user.count(".flat") and str(user.table().moves[-1]) == "12@b1"


def test_a_stored_sum_goes_on_with_its_wrong_try_and_its_tally(user):
    user.shell.shelf.add((SAMPLES / "save-sums-1.json").read_text())
    user.go("#game/1")
    user.proceed()
    assert user.texts(".answers [aria-disabled]") == ["5"]
    user.tap("answer 3", "go on")
    finish(user)
    assert [report[1] for report in reports(user)] == ["0 of 1"]
