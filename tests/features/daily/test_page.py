"""A day's page, its calendar and its deal."""

import json
from datetime import datetime

import pytest

import numbertable as nt
from numbertable.features.daily.tasks import deal_of
from numbertable.storage.days import date_of
from numbertable.storage.people import PROGRESS


def played_well(day):
    table = deal_of(day, "cyclic", "ABCD", "")
    while (seat := table.to_move) is not None:
        table = table.play(nt.choose(table.view(seat), table.players[seat].level or "hard", day))
    return table


def test_the_calendar_goes_back_to_the_first_day_and_no_day_opens_early(user):
    user.go("#daily")
    user.wait_for("daily")
    assert (user.count(".days a"), user.count('[data-action="later"]')) == (25, 0)
    for _ in range(11):
        user.press("earlier")
    assert (user.text(".month h2"), user.count('[data-action="earlier"]')) == ("January 2026", 0)
    assert user.count(".days > span:empty") == 3  # It began on a Thursday.
    for address, words in ("2026-12-26/easy", "not begun"), ("2026-12-25/chess", "damaged"):
        user.go(f"#daily/{address}")
        assert words in user.text("#notices") and user.address == "#daily"


def test_the_days_deal_is_won_in_some_turns_and_leads_back_to_its_day(user):
    day = next(day for day in range(1, 20) if played_well(day).winner == 0)
    user.go(f"#daily/{date_of(day)}/cyclic")
    titles = []
    while user.reach_turn() == "turn":
        titles.append(user.text("#title"))
        user.type(nt.choose(user.table().view(0), "hard", day))
    assert user.table().moves == played_well(day).moves
    turns = json.loads(user.storage()[PROGRESS])["days"][f"{day}/cyclic"]["turns"]
    assert titles[0] == f"Day {day}: your turn 1" and f"Day {day}: your turn {turns}" in titles
    assert f"Day {day}: your turn {turns + 1}" not in titles
    assert user.text(".prompt .detail") == f"You won the day’s deal in {turns} turns."
    user.click(".actions .primary")
    user.sees(".entry[href$=cyclic]", f"Won in {turns} turns")
    assert user.count(".streak") == 0


def test_a_deal_that_is_won_but_not_stored_says_so_and_earns_no_run(user):
    day = next(day for day in range(1, 20) if played_well(day).winner == 0)
    user.shell.clock.time = datetime.fromisoformat(f"{date_of(day)}T12:00+00")
    user.go(f"#daily/{date_of(day)}/cyclic")
    user.memory.room = 0
    while user.reach_turn() == "turn":
        user.type(nt.choose(user.shell.page._source.screen().view, "hard", day))
    assert user.text(".prompt .detail").endswith("turns. That is not saved yet.")
    user.click(".actions .primary")
    user.sees(".entry[href$=cyclic]", "not saved yet")
    assert user.count(".day .streak, .thumb.done") == 0


@pytest.mark.parametrize(("task", "tool"), [("easy", "show"), ("cyclic", "aid")])
def test_help_that_marks_a_days_result_is_asked_about_once(user, task, tool):
    user.go(f"#daily/2026-12-25/{task}")
    if task == "cyclic":
        user.reach_turn()
        user.type(user.table().legal_moves()[0])
    stored = user.storage()
    user.press(tool)
    assert "a win with help" in user.text("#dialog") and user.storage() == stored
    user.press("agree")
    user.wait_until_still()
    user.press(tool)
    assert not user.text("#dialog") and user.storage() != stored
