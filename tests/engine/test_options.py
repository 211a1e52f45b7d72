import pytest

from numbertable.engine.errors import Refusal
from numbertable.engine.options import Count, OneOf, Starter


@pytest.mark.parametrize(
    ("option", "text", "message"),
    [
        (OneOf("size", ("3", "5", "9")), "4", "“size” cannot be “4”. Use one of: 3, 5, 9."),
        (Count("rounds", 9), "10", "“rounds” must be a whole number from 1 to 9, not “10”."),
        (Count("rounds", 9), "0", "“rounds” must be a whole number from 1 to 9, not “0”."),
    ],
)
def test_a_refusal_says_what_its_kind_of_option_takes(option, text, message):
    with pytest.raises(Refusal) as refused:
        option.read(text)
    assert str(refused.value) == message


def test_the_start_moves_round_the_table():
    assert [Starter("first", 3).after(seat) for seat in "123"] == ["2", "3", "1"]
