"""The tool that adds daily puzzles writes a day as the page reads it."""

from book.daily import packed
from numbertable.engine.players import GRADES
from numbertable.games.factor_friends.coach.daily import bank, of_the_day


def test_a_day_is_written_as_it_is_read():
    assert " ".join(packed(of_the_day(2, grade)) for grade in GRADES) == bank()[1]
