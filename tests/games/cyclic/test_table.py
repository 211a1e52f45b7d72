"""What Cyclic's table shows and says."""

import numbertable as nt
from support.sittings import cyclic


def test_a_hint_turns_the_wheel_to_the_number_that_it_names(user):
    table = cyclic("pccc", laid=4, memory_aid="on")
    user.open(table)
    user.tap("wheel", "wheel")
    user.press("hint")
    user.sees(".advised")
    assert user.text(".tape") == nt.hint(table.view(0)).phrase.data["number"] != "285714"
