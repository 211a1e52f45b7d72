"""Who holds the device, and what it shows."""

from dataclasses import replace
from itertools import product

import pytest

import numbertable as nt
from numbertable.flow.screen import Kind
from numbertable.flow.sitting import Sitting
from support.sittings import HANDS, cyclic, make, match, reloaded, showing, sit

HANDOVER, TURN, LOOK, WAITING, SUMMARY, OVER = map(
    Kind, ("handover", "turn", "look", "waiting", "summary", "over")
)
ROUND = (*HANDS, "6@b2", "pass", "pass")
FIRST_CARDS = ("play AS 1", "play AH 1", "play AC 1", "play AD 1")


def cards_looked_at(sitting):
    screen = sitting.screen
    swaps = (event for event in screen.view.events[screen.since :] if hasattr(event, "slots"))
    return [" ".join(map(str, swap.cards)) for swap in swaps if swap.cards]


@pytest.mark.parametrize("seats", ["".join(mix) for mix in product("pc", repeat=4)])
def test_the_device_is_handed_over_only_where_two_or_more_people_play(seats):
    sitting, people = sit(cyclic(seats)), seats.count("p")
    if people > 1:
        assert showing(sitting) == (HANDOVER, seats.index("p"), None)
        sitting.proceed()
    for seat, move in enumerate(FIRST_CARDS):
        if seats[seat] == "c":
            watching = people == 1 or (people and seat < seats.index("p"))
            assert showing(sitting) == (WAITING, seat, seats.index("p") if watching else None)
            assert sitting.computer_turn()[0] == sitting.table.view(seat)
        else:
            if people > 1 and seat != seats.index("p"):
                assert showing(sitting) == (HANDOVER, seat, None)
                sitting.proceed()
            assert showing(sitting) == (TURN, seat, seat)
        sitting.play(move)


def test_one_who_moves_twice_running_keeps_the_device():
    sitting = make(sit(match("pp", first=2)), *HANDS)
    assert showing(sitting) == (TURN, 1, 1)


def test_an_illegal_move_changes_nothing():
    sitting = make(sit(match("pp")), *HANDS)
    sitting.proceed()
    before = sitting.save, sitting.screen
    with pytest.raises(nt.IllegalMove):
        sitting.play("pass", standing=True)
    assert (sitting.save, sitting.screen) == before


def test_the_end_of_a_round_is_public_and_the_next_hand_is_not():
    sitting = make(sit(match("pp")), *ROUND)
    assert showing(sitting) == showing(reloaded(sitting)) == (SUMMARY, None, None)
    sitting.proceed()
    assert showing(sitting) == showing(reloaded(sitting)) == (HANDOVER, 0, None)


def test_the_last_round_leads_straight_to_the_result():
    assert showing(make(sit(match("pc", rounds=1)), *ROUND)) == (OVER, None, None)


@pytest.mark.parametrize("table", [match("pp", *ROUND), cyclic("ppcc", "declare", laid=6)])
def test_a_bare_record_for_several_people_opens_on_a_handover(table):
    assert showing(sit(table)) == (HANDOVER, 0, None)


def test_a_bare_record_that_stops_after_a_swap_shows_its_cards_with_the_choice():
    sitting = sit(cyclic("pccc", "swap S1 H1", laid=6))
    assert (showing(sitting), sitting.screen.since) == ((TURN, 0, 0), len(sitting.made) - 1)


def test_a_device_that_was_put_down_is_handed_over_again():
    sitting = sit(match("pp"))
    sitting.proceed()
    sitting.put_down()
    assert showing(sitting) == (HANDOVER, 0, None)


def test_a_swapper_looks_before_the_device_moves_on():
    sitting = make(sit(cyclic("pppp", laid=1)), "swap H1 C1")
    assert showing(sitting) == (LOOK, 0, 0)
    assert cards_looked_at(sitting) == ["AC AH"]
    sitting.proceed()
    assert showing(sitting) == (HANDOVER, 1, None)


def test_owners_look_when_the_device_next_reaches_them_and_nobody_else_does():
    sitting = make(sit(cyclic("pppp", laid=1)), "swap H1 C1")
    sitting.proceed()
    for seat, move in ((1, "play 2S 2"), (2, "play 4H 2")):
        sitting.proceed()
        assert (showing(sitting), cards_looked_at(sitting)) == ((LOOK, seat, seat), ["AC AH"])
        sitting.proceed()
        assert showing(sitting) == (TURN, seat, seat)
        sitting.play(move)
    sitting.proceed()
    assert showing(sitting) == (TURN, 3, 3)


def test_one_catch_up_holds_every_swap_in_order_with_the_cards_as_they_lay_then():
    sitting = make(sit(cyclic("pcpp", laid=1)), "swap S1 D1", "swap C1 D1", "swap S1 H1")
    sitting.proceed()
    sitting.proceed()
    assert (showing(sitting), cards_looked_at(sitting)) == ((LOOK, 3, 3), ["AD AS", "AS AC"])
    sitting.proceed()
    assert (showing(sitting), sitting.screen.since) == ((TURN, 3, 3), None)


def test_one_person_looks_as_the_swaps_happen_and_the_computer_waits():
    sitting = make(sit(cyclic("pccc", laid=1)), "play 4S 2", "swap S1 H1")
    assert (showing(sitting), cards_looked_at(sitting)) == ((LOOK, 0, 0), ["AH AS"])
    make(sitting, "swap H1 D1")
    assert showing(sitting) == (WAITING, 3, 0)


def test_a_swap_that_leaves_a_choice_shares_its_screen_with_it():
    sitting = make(sit(cyclic("pppp", laid=6)), "swap S1 H1")
    assert (showing(sitting), cards_looked_at(sitting)) == ((TURN, 0, 0), ["AH AS"])
    sitting.play("end")
    assert showing(sitting) == (HANDOVER, 1, None)


def test_a_wrong_row_is_shown_to_all_once_and_its_owner_still_moves():
    sitting = make(sit(cyclic("pppp", laid=6)), "declare")
    assert showing(sitting) == (SUMMARY, None, None)
    sitting.proceed()
    assert showing(reloaded(sitting)) == (HANDOVER, 0, None)
    make(sitting, "swap S1 H1")
    assert showing(sitting) == (LOOK, 0, 0)


@pytest.mark.parametrize("laid", [1, 6])
def test_a_reload_does_not_lose_a_look(laid):
    sitting = make(sit(cyclic("ppcc", laid=laid)), "swap S1 H1")
    again = reloaded(sitting)
    assert showing(again) == (HANDOVER, 0, None)
    again.proceed()
    assert again.screen == sitting.screen
    assert cards_looked_at(again) == ["AH AS"]


def test_a_reload_does_not_repeat_a_finished_look():
    sitting = make(sit(cyclic("ppcc", laid=1)), "swap S1 H1")
    for _ in ("own look", "handover", "catch-up"):
        sitting.proceed()
    again = reloaded(sitting)
    again.proceed()
    assert (showing(again), again.screen.since) == ((TURN, 1, 1), None)


def test_passing_for_the_rest_of_the_round_lasts_through_a_reload_and_ends_with_the_round():
    sitting = make(sit(match("pp")), *HANDS, "6@b2")
    sitting.proceed()
    sitting.play("pass", standing=True)
    sitting = make(reloaded(sitting), "12@b1")
    assert [str(move) for move in sitting.table.moves[-3:]] == ["pass", "12@b1", "pass"]
    assert showing(sitting) == (TURN, 0, 0)
    make(sitting, "pass", *HANDS, "5@a1", "8@d4")
    assert showing(sitting) == (HANDOVER, 1, None)


def test_a_note_to_pass_where_nobody_can_is_passed_over():
    sitting = Sitting(replace(sit(cyclic("pppp")).save, standing=((1, 0),)))
    assert showing(make(sitting, "play AS 1")) == (HANDOVER, 1, None)


def test_undo_passes_over_passes_that_nobody_chose_and_can_cancel_the_standing_one():
    sitting = make(sit(match("cp")), *HANDS, "6@b2")
    sitting.play("pass", standing=True)
    make(sitting, "12@b1", "8@d4")
    assert sitting.undo()
    assert (len(sitting.made), sitting.save.standing) == (3, ())


def test_there_is_nothing_to_undo_before_a_person_has_moved():
    for table in (match("pp"), match("cp", HANDS[0]), match("cc", *HANDS)):
        sitting = sit(table)
        assert not sitting.undo(agreed=True)
        assert sitting.table == table


def test_undo_against_the_computer_is_free_and_marks_the_game_as_assisted():
    sitting = make(sit(match("pc")), *HANDS, "6@b2", "3@b3")
    assert sitting.undo()
    assert (showing(sitting), len(sitting.made)) == ((TURN, 0, 0), 2)
    assert reloaded(sitting).table.options["assisted"] == "yes"


@pytest.mark.parametrize(
    ("table", "consent"),
    [
        (match("pp", HANDS[0]), (0,)),
        (match("pp", *HANDS, "6@b2", "pass"), (1,)),
        (match("pp", *HANDS, "6@b2"), (0, 1)),
        (match("pp", *HANDS, hands="open"), (0, 1)),
        (match("pp", *ROUND, rounds=1), (0, 1)),
        (cyclic("pppp", "play AS 1"), (0,)),
        (cyclic("pppp", "swap S1 H1", laid=1), (0, 1, 2, 3)),
        (cyclic("pcpc", "declare", laid=6), (0, 2)),
        (cyclic("pcpc", "play 4S 2", "swap S1 H1", laid=1), (0, 2)),
    ],
)
def test_undo_asks_the_mover_and_the_others_too_if_anything_was_revealed(table, consent):
    sitting = reloaded(sit(table))
    assert sitting.takeback.consent == consent
    assert not sitting.undo()
    assert sitting.table == table
    assert sitting.undo(agreed=True)
    assert len(sitting.made) < len(table.moves)


def test_one_who_still_holds_the_device_takes_back_their_own_secret_move_unasked():
    sitting = make(sit(match("pp", first=2)), *HANDS)
    assert sitting.undo()
    assert (showing(sitting), sitting.table.options["assisted"]) == ((TURN, 1, 1), "no")


def test_undoing_another_persons_move_does_not_show_their_hand():
    sitting = make(sit(cyclic("pppp")), "play AS 1")
    sitting.proceed()
    sitting.undo(agreed=True)
    assert showing(sitting) == (HANDOVER, 0, None)


def test_undoing_the_end_of_a_turn_does_not_repeat_its_look():
    sitting = make(sit(cyclic("pccc", laid=6)), "swap S1 H1", "end")
    sitting.undo()
    assert (showing(sitting), sitting.screen.since) == ((TURN, 0, 0), None)


def test_undoing_the_move_after_a_wrong_declaration_does_not_flip_the_row_again():
    sitting = make(sit(cyclic("pccc", laid=6)), "declare", "swap S1 H1")
    sitting.undo()
    assert showing(sitting) == (TURN, 0, 0)


@pytest.mark.parametrize(
    ("table", "allowed"),
    [
        (match("pc"), True),
        (match("pp"), False),
        (match("pp", hints="on"), True),
        (cyclic("pccc"), False),
        (cyclic("pccc", hints="on"), False),
        (cyclic("pccc", memory_aid="on"), True),
        (cyclic("pppp", memory_aid="on"), True),
        (cyclic("cccc", memory_aid="on"), False),
    ],
)
def test_hints_need_everyones_agreement_and_in_cyclic_count_as_a_memory_aid(table, allowed):
    assert sit(table).may_hint == allowed


def test_each_other_person_catches_up_on_a_wrong_row_once():
    sitting = make(sit(cyclic("pppp", laid=6)), "swap S1 S2", "declare")
    sitting.proceed()
    for seat, suit in enumerate("HCD", 1):
        sitting.proceed()
        assert showing(sitting) == (LOOK, seat, seat)
        make(sitting, f"swap {suit}1 {suit}2", "end")
    for seat, suit in enumerate("SH"):
        sitting.proceed()
        assert showing(sitting) == (TURN, seat, seat)
        make(sitting, f"swap {suit}1 {suit}2", "end")


def test_one_person_sees_a_computers_wrong_row_on_the_table_and_not_again():
    sitting = make(sit(cyclic("pccc", laid=6)), "swap S1 S2", "end", "declare")
    assert showing(sitting) == (SUMMARY, None, None)
    sitting.proceed()
    assert showing(sitting) == showing(reloaded(sitting)) == (WAITING, 1, 0)


def test_only_a_lone_player_switches_the_memory_aid_and_the_game_stays_marked():
    tables = cyclic("pccc"), cyclic("ppcc"), cyclic("cccc"), match("pc")
    assert [sit(table).may_switch_aid for table in tables] == [True, False, False, False]
    sitting = sit(tables[0])
    sitting.switch_aid(True)
    assert sitting.may_hint
    sitting.switch_aid(False)
    assert (sitting.may_hint, reloaded(sitting).table.options["assisted"]) == (False, "yes")
