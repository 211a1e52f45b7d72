"""What is done in a day's puzzle is kept, through reloads, midnight, flights and a full store."""

from datetime import datetime

import pytest

from numbertable.features.daily.results import Days
from numbertable.features.daily.tasks import puzzle_of, tasks
from support.puzzling import play_win, play_wrong, right_and_wrong, solve

DAY, EASY = "#daily/2026-12-25", "#daily/2026-12-25/easy"
RIGHT, WRONG = right_and_wrong(puzzle_of(359, tasks()[0]))


def set_clock(user, time):
    user.shell.clock.time = datetime.fromisoformat(time)


def run_of_days(user):
    """Home and Today must agree on it."""
    user.go("#")
    at_home = user.texts("#today .streak")
    user.go("#daily")
    assert [text.split()[0] for text in user.texts(".day .streak")] == at_home
    return int(*at_home)


def shared(user):
    user.press("share")
    user.sees("#message")
    text = user.value("#message")
    user.escape()
    return text


def test_each_different_wrong_move_counts_once_across_reloads_and_tabs(user, new_user):
    user.go(EASY)
    other = new_user(EASY, store=user.memory)
    play_wrong(user, WRONG[0])
    user.reload()
    play_wrong(user, WRONG[0])
    for move in WRONG[:3]:
        play_wrong(other, move)
    solve(user)
    assert user.text("#title") == "Solved in 4 tries"
    user.go(DAY)
    assert "Solved in 4 tries" in shared(user)


def test_a_right_move_outlasts_a_reload_and_travels_in_a_backup(user, new_user):
    user.go(EASY)
    play_win(user, RIGHT[0])
    user.reload()
    user.wait_for("turn")
    board, other = user.texts(".cell"), new_user()
    assert user.text("#title") == "Right. Now finish it"
    Days(other.shell.progress).join(user.shell.progress.read())
    other.go(DAY)
    assert other.text(".entry[href$=easy] .button") == "Continue"
    other.go(EASY)
    assert other.texts(".cell") == board


def test_solving_it_again_claims_no_better_result(user):
    user.go(EASY)
    play_wrong(user, WRONG[0])
    solve(user)
    user.reload()
    play_win(user, RIGHT[0])
    user.reload()
    assert user.wait_for("turn") and user.text("#title") == "Right. Now finish it"
    solve(user)
    assert user.text("#title") == "Solved again"
    user.go(DAY)
    assert user.text(".entry[href$=easy] small") == "Solved in 2 tries"


@pytest.mark.parametrize(
    ("begun", "finished", "days"),
    [
        ("2026-12-25T23:58+01", "2026-12-26T00:03+01", 1),
        ("2026-12-26T00:01+01", "2026-12-26T00:03+01", 0),
        ("2026-12-25T23:58+01", "2026-12-27T00:03+01", 0),
        ("2026-12-25T00:30+01", "2026-12-24T23:30-05", 1),
    ],
    ids=["over midnight", "begun too late", "finished too late", "flown west"],
)
def test_a_puzzle_begun_on_its_day_counts_after_a_reload(user, begun, finished, days):
    set_clock(user, begun)
    user.go(EASY)
    set_clock(user, finished)
    user.go(DAY)
    assert ("does not add" in user.text(".footnote")) == (days == 0)
    user.go(EASY)
    user.reload()
    assert (user.address, user.text("#notices")) == (EASY, "")
    solve(user)
    assert run_of_days(user) == days


@pytest.mark.parametrize("task", ["easy", "cyclic"])
def test_a_day_that_was_begun_stays_open_after_a_flight_west_and_no_other(user, task):
    set_clock(user, "2027-01-01T00:30+01")
    user.go(f"#daily/2027-01-01/{task}")
    address = user.address
    set_clock(user, "2026-12-31T23:30-05")
    user.go("#daily")
    user.press("later")
    assert user.count(".days a") == 1
    user.click(".days a")
    assert "is over" not in user.text(".footnote")
    user.click(f".entry[href$={task}]")
    assert (user.wait_for("turn"), user.address) == ("turn", address)
    user.go("#daily/2027-01-02")
    assert "not begun" in user.text("#notices")


def test_a_puzzle_solved_under_a_clock_that_was_ahead_is_no_run(user):
    set_clock(user, "2027-04-01T12:00+00")
    user.go("#puzzle")
    solve(user)
    set_clock(user, "2027-01-08T12:00+00")
    assert run_of_days(user) == 0


def test_a_win_is_not_called_solved_or_counted_until_it_is_stored(user):
    set_clock(user, "2026-12-24T12:00+00")
    user.go("#puzzle")
    solve(user)
    set_clock(user, "2026-12-25T12:00+00")
    user.memory.room = user.memory.used
    user.go(EASY)
    solve(user)
    assert user.texts("#title, .detail") == ["You found the win", "That is not saved yet."]
    assert (run_of_days(user), user.count(".thumb.done"), user.count(".days .begun")) == (1, 0, 1)
    assert shared(user).splitlines()[1:-1] == ["⬜ Puzzle: easy · Found the win, not saved yet"]
    assert "Solved" not in user.text("#page")

    user.memory.room *= 9
    user.hear_storage()
    user.reload()
    assert (run_of_days(user), user.count(".thumb.done")) == (2, 1)
    assert "Solved first time" in shared(user)
