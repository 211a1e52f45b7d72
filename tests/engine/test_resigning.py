"""`resign N`. That it suits every position of every game is in tests/test_contract.py."""

import pytest

import numbertable as nt
from numbertable.engine.records.links import read_link, write_link
from numbertable.engine.table import gave_up
from numbertable.games.factor_friends.rules import Tally, beaten
from support.games import refusal
from support.sittings import HANDS, cyclic, match

WON_BY_STARTER = (*HANDS, "1@b2", "pass", "pass")
WON_BY_SECOND = (*HANDS, "1@b2", "2@d4", "pass", "pass")


@pytest.mark.parametrize("text", ["resign 2", " Resign  2", "ＲＥＳＩＧＮ ２", "resign 02"])
def test_it_is_read_leniently_and_written_one_way(text):
    table = nt.load(match("pp").record() + text)
    assert table.record().endswith("\n\nresign 2\n") and table.winner == 0
    assert read_link(write_link(table)) == table


@pytest.mark.parametrize("seat", ["", "0", "3", "-1", "1 2", "Ann", "1.0", "9" * 5000])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    error = refusal(match("pp"), f"resign {seat}")
    assert error.reason.key == "illegal.resign-seat" and "from 1 to 2" in str(error)


@pytest.mark.parametrize("move", ["resign 1", "resign 2", "play AS 1"])
def test_nothing_may_follow_it(move):
    table = cyclic("pppp", "resign 2")
    assert str(refusal(table, move)) == "The game is over."
    with pytest.raises(nt.RecordError, match=r"^Line 12: The game is over"):
        nt.load(table.record() + move)
    with pytest.raises(ValueError, match="the game is over"):
        nt.choose(table.view(0))


def test_a_finished_game_cannot_be_given_up():
    assert str(refusal(match("pp", *WON_BY_STARTER, rounds=1), "resign 1")) == "The game is over."


def test_one_outside_a_quoted_record_is_not_passed_over():
    quoted = "".join(f"> {line}\n" for line in match("pp", *HANDS).record().splitlines())
    with pytest.raises(nt.RecordError, match="outside the quoted record"):
        nt.load(quoted + "resign 1")


def test_a_winning_row_that_is_not_declared_wins_nothing():
    table = cyclic("pppp", laid=5).play("resign 3")
    assert (table.winner, gave_up(table)) == (None, 2)


def test_only_one_who_cannot_catch_up_finishes_a_match_without_giving_up():
    two_up = (*WON_BY_STARTER, *WON_BY_SECOND)
    assert gave_up(match("pp", *two_up, "resign 2")) is None
    assert gave_up(match("pp", *two_up, *HANDS, "1@a1", "resign 2")) is None
    assert gave_up(match("pp", *two_up, "resign 1")) == 0
    assert gave_up(match("pp", *two_up, "resign 2", rounds=4)) == 1
    assert gave_up(match("pp", *WON_BY_STARTER, "resign 2")) == 1


def test_cards_decide_a_match_that_can_only_be_levelled_on_rounds():
    assert beaten([Tally(1, 10), Tally(2, 19)], rounds=4) == 0
    assert beaten([Tally(1, 10), Tally(2, 18)], rounds=4) is None
    assert beaten([Tally(1, 2), Tally(2, 19)], rounds=5) is None
