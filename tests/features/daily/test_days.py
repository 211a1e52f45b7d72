"""The streak, whatever is done to the clock."""

from datetime import datetime

import pytest

from numbertable.features.daily.results import streak
from numbertable.storage.days import Moment, date_of


def at(text):
    moment = datetime.fromisoformat(text)
    return Moment(int(moment.timestamp()), int(moment.utcoffset().total_seconds()))


def streak_of(*played, now):
    return streak({at(text).day: at(text) for text in played}, at(now))


THREE = ("2026-06-01T08:00+02", "2026-06-02T23:59+02", "2026-06-03T00:01+02")


def test_a_day_changes_at_the_players_own_midnight():
    times = ("2026-12-24T23:59:59-08", "2026-12-25T00:00+13", "2026-12-25T23:59:59-11")
    assert [(at(t).day, date_of(at(t).day)) for t in times] == [
        (358, "2026-12-24"),
        *[(359, "2026-12-25")] * 2,
    ]


@pytest.mark.parametrize(
    ("now", "days"),
    [
        ("2026-06-03T12:00+02", 3),
        ("2026-06-04T23:59+02", 3),
        ("2026-06-05T00:00+02", 0),
        ("2026-06-02T12:00+02", 2),  # The clock is set back.
        ("2001-01-01T00:00+00", 0),
        ("2026-06-02T19:00-04", 3),  # Just after the third was earned, and further west.
        ("2026-06-05T09:00+12", 3),  # It is still the fourth at home.
        ("2026-06-04T23:00-10", 3),  # It is the fifth at home.
        ("2026-06-06T09:00+12", 0),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(now, days):
    assert streak_of(*THREE, now=now) == days


@pytest.mark.parametrize(
    "played",
    [
        ("2026-03-28T23:30+01", "2026-03-29T00:10+01", "2026-03-30T23:50+02"),
        ("2026-10-24T00:10+02", "2026-10-25T23:50+01", "2026-10-26T23:50+01"),
        ("2026-06-01T20:00-10", "2026-06-03T19:00+13", "2026-06-04T19:00+13"),
        ("2026-06-01T08:00+13", "2026-06-02T22:00-10", "2026-06-03T22:00-10"),
    ],
    ids=["summer time begins", "it ends", "east over the date line", "west over it"],
)
def test_summer_time_and_travel_do_not_break_it(played):
    assert streak_of(*played, now=played[-1]) == 3


@pytest.mark.parametrize("wrong", ["2027-06-03T12:00+02", "2026-01-09T12:00+01"])
def test_playing_under_a_wrong_clock_leaves_the_streak_for_when_it_is_right(wrong):
    assert streak_of(*THREE, wrong, "2026-06-04T12:00+02", now="2026-06-05T12:00+02") == 4


def test_a_missed_day_starts_it_again():
    assert streak_of(*THREE, "2026-06-05T12:00+02", now="2026-06-05T13:00+02") == 1
