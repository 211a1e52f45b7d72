"""What a player missed is played out on the rows, which never move."""

import pytest

from support.sittings import cyclic


def lying(user):
    """By slot: a card's number, or nothing for a back."""
    slots = (slot for slot in user.find(".slot") if slot.select(".card"))
    return {s["data-arg"][5:]: "".join(b.text for b in s.select(".card b")) for s in slots}


def up(user):
    return {slot: number for slot, number in lying(user).items() if number}


def test_each_move_is_played_out_and_it_stops_for_each_look_with_the_cards_as_they_lay(user):
    user.open(cyclic("pppp", "play 2H 3", "play 5S 3", "swap S2 H2", "swap S2 D1", laid=2))
    user.proceed()
    assert (user.screen, up(user), len(lying(user))) == ("look", {}, 10)
    assert [flight.card for flight in user.shell.flights] == ['[data-arg="slot H3"] .well .card']
    user.wait_until_still()
    assert up(user) == {"S2": "2", "H2": "4"}
    assert [flight.style for flight in user.shell.flights] == ["crossing"] * 2
    assert user.text('[data-action="continue"]') == "Skip, and miss 2 cards"
    user.tap("next")
    assert up(user) == {"S2": "1", "D1": "2"}
    user.tap("back")
    assert up(user) == {"S2": "2", "H2": "4"}
    user.tap("next")
    user.wait_until_still()
    assert (user.text('[data-action="continue"]'), user.count('[data-arg="next"]')) == ("Got it", 0)
    user.proceed()
    user.wait_until_still()
    assert (user.screen, up(user)) == ("turn", {})


def test_a_card_that_was_played_later_is_not_there_yet(user):
    user.open(cyclic("pppp", "play 4S 2", "swap S1 H1", "play 4H 2", "play 4D 2", laid=1))
    user.proceed()
    assert "C2" not in lying(user)
    user.tap("next")
    assert ("C2" in lying(user), "D2" in lying(user), up(user)) == (True, False, {})


def test_with_no_look_owed_the_swaps_still_cross_and_a_tap_ends_them(user):
    user.open(cyclic("pppp", "play 4S 2", "swap H1 C1", "play 4H 2", "swap C1 D1", laid=1))
    user.proceed()
    assert (user.screen, user.text(".detail")[:10]) == ("turn", "Bo swapped")
    user.tap("card 2H")
    assert user.text(".detail").startswith("Tap an empty slot")


@pytest.mark.parametrize("seats", ["pppp", "pcpc", "ccpc"])
def test_the_rows_keep_their_order_on_every_screen(user, seats):
    user.open(cyclic(seats, laid=2))
    orders = set()
    for move in ("swap S1 H1", "swap C1 H2", "swap S1 C2"):
        while user.wait_for("turn", "handover", "look", "summary") != "turn":
            orders.add(tuple(row["style"] for row in user.find(".row")))
            user.proceed()
        orders.add(tuple(row["style"] for row in user.find(".row")))
        user.type(move)
    assert len(orders) == 1


def test_with_a_full_row_a_swap_and_its_look_end_with_one_tap(user):
    user.open(cyclic("pppp", laid=6))
    user.proceed()
    user.move("swap S1 H2")
    assert up(user) == {"S1": "2", "H2": "1"}
    user.tap("end")
    assert (user.screen, user.table().to_move) == ("handover", 1)
