"""A hand is arranged in one go, and the page plays one card of it on each turn."""

import json

import pytest

from numbertable.flow.sitting import Sitting
from numbertable.storage.save import read_save
from support.games import SAMPLES
from support.sittings import DEAL, cyclic, make, sit


def arrange(user, seat, cards=6):
    user.tap("ahead")
    for place, card in reversed(list(enumerate(DEAL.split("/")[seat].split()[:cards], 1))):
        user.tap(f"card {card}", f"slot {'SHCD'[seat]}{place}")
    user.tap("lay")


def test_four_people_get_through_the_opening_in_eight_hand_overs_and_the_record_is_the_usual(user):
    user.open(cyclic("pppp"))
    for seat in (0, 1, 2, 3) * 2:
        assert user.wait_for("handover", "turn", "look") == "handover"
        user.proceed()
        assert (user.screen, user.seat) == ("turn", seat)
        if user.count(".hand"):
            arrange(user, seat)
            user.reload()
        else:
            user.tap("end")
    assert user.table() == cyclic("pppp", laid=6)


def test_alone_the_choice_after_the_sixth_card_is_ones_own_and_undo_takes_the_plan_back(user):
    user.open(cyclic("pccc"))
    user.go("#")
    stored = json.loads(user.storage()[user.key(1)])
    user.store({user.key(1): json.dumps(stored | {"seed": 1})})
    user.go("#game/1")
    arrange(user, 0)
    assert user.wait_for("turn", "look") == "turn"
    assert (user.count(".hand"), user.count('[data-arg="end"]')) == (0, 1)
    user.press("undo")
    user.press("agree")
    user.wait_until_still()
    assert (user.screen, user.table().moves) == ("turn", ())


def test_cards_are_moved_about_before_they_are_laid_and_the_last_needs_no_picking_up(user):
    user.open(cyclic("pppp", laid=4))
    user.proceed()
    user.tap("ahead", "card 7D", "slot H5")
    assert "own row" in user.text(".alert")
    user.tap("card 7D", "slot S5", "slot S5")
    assert (user.count(".planned"), user.count(".hand .held")) == (0, 2)
    user.tap("card 7D", "slot S6", "slot S5")
    assert (user.count(".planned"), user.count(".hand")) == (2, 0)
    user.tap("cancel")
    assert (user.count(".planned"), len(user.table().moves)) == (0, 16)


def test_two_plans_look_the_same_to_everyone_else_until_they_are_played(new_user):
    seen = []
    for card in ("4S", "7H"):
        user = new_user()
        user.open(cyclic("pppp"))
        user.proceed()
        user.tap("ahead", "card AS", "slot S1", f"card {card}", "slot S2", "lay")
        user.proceed()
        seen.append(user.everything())
        assert card not in user.table().record().partition("\n\n")[2]
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("swap", "dropped"), [("swap S1 C1", True), ("swap H1 C1", False)])
def test_a_look_that_is_owed_drops_the_plan(swap, dropped):
    sitting = sit(cyclic("pppp", laid=1))
    sitting.lay_ahead(0, ["play 2H 3"])
    make(sitting, "play 4S 2", swap, "play 4H 2", "play 4D 2")
    assert sitting.screen.kind == ("handover" if dropped else "waiting")
    assert (sitting.planned is None) == dropped


def test_a_dropped_plan_is_told_of_and_offered_again(user):
    user.open(cyclic("pppp"))
    user.proceed()
    arrange(user, 0)
    for move in ("play AH 1", "swap S1 H1", "play AD 1"):
        user.reach_turn()
        user.type(move)
    user.reach_turn()
    assert "laying has stopped" in user.text(".detail")
    user.tap("ahead")
    assert user.texts(".planned b") == list("42877")


def test_a_wrong_declaration_drops_every_plan():
    behind = "swap H1 H2", "play 8D 5", "play 5C 5", "play 5D 5"
    sitting = sit(cyclic("pppp", *behind, laid=4))
    sitting.lay_ahead(0, ["play 7H 6"])
    make(sitting, "play 7D 5", "play 4C 6")
    assert any(sitting.save.ahead)
    assert make(sitting, "declare").save.ahead == ()


def test_a_stored_plan_goes_on_and_a_damaged_one_costs_nothing():
    text = (SAMPLES / "save-ahead-1.json").read_text()
    others = "play AH 1", "play AC 1", "play AD 1"
    assert str(make(Sitting(read_save(text)), *others).planned) == "play 4S 2"
    for damage in (7, ["resign 1\nplay 9X 1", None, 3, 4, 5, 6], "x"):
        save = read_save(json.dumps(json.loads(text) | {"ahead": damage, "flat": damage}))
        assert make(Sitting(save), *others).planned is None
