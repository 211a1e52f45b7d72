"""The house rule of open hands, and the hands that the page suggests and deals."""

from itertools import combinations
from statistics import mean

import pytest

import numbertable as nt
from games.factor_friends.claims.reading import game
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.draw.tips import tip_for
from numbertable.games.factor_friends.rules import Pick
from support.puzzling import winning_turns
from support.sittings import HANDS, match

BLUE, RED = (1, 2, 3, 4, 6, 8, 12, 16), (1, 2, 3, 5, 7, 10, 14, 15)


def test_open_hands_are_picked_unseen_and_then_every_view_shows_both():
    table = match("pp", HANDS[0], hands="open")
    assert [table.view(seat).current.picked[0] for seat in (0, 1, None)] == [BLUE, None, None]
    table = table.play(HANDS[1]).play("2@b2")
    for seat in (0, 1, None):
        current = table.view(seat).current
        assert (current.picked, current.discards) == ((BLUE, RED), ((), (2,)))
    assert (table.view(1).hand, table.view(None).hand) == ((1, 3, 5, 7, 10, 14, 15), ())


def test_the_next_rounds_first_pick_is_unseen_again():
    view = match("pp", *HANDS, "2@b2", "pass", "pass", HANDS[1], hands="open").view(1)
    assert [each.picked for each in view.rounds] == [(BLUE, RED), (None, None)]


def test_a_record_has_the_key_only_when_hands_are_open():
    assert "hands" not in match("pp", hands="secret").record()
    table = match("pp", hands="open")
    assert "\nhands: open\n" in table.record() and nt.load(table.record()) == table


def test_open_hands_with_hidden_discards_are_refused_with_the_line():
    with pytest.raises(ValueError, match="cannot go with hidden discards"):
        nt.new("factor-friends", hands="open", discards="hidden")
    with pytest.raises(nt.RecordError, match=r"^Line 4: Open hands"):
        nt.load("number-table 1\ngame: factor-friends\ndiscards: hidden\nhands: open")


@pytest.mark.parametrize("seed", range(3))
def test_the_hard_computer_uses_the_open_hand(seed):
    record = nt.puzzle(seed, "medium").table.record().replace("\n\n", "\nhands: open\n\n")
    table = nt.load(record)
    view = table.view(table.to_move)
    assert nt.choose(view, "hard", seed) in winning_turns(view)


def test_a_move_typed_in_full_width_letters_is_read():
    assert match("pp", *HANDS, "３＠ｂ３") == match("pp", *HANDS, "3@b3")


def test_suggested_hands_are_legal_varied_and_unlike_the_one_before():
    hands = [good_hand(seed) for seed in range(100)]
    assert all(Pick.of(hand).hand == hand and hand[:2] == (1, 2) for hand in hands)
    assert len(set(hands)) > 20
    assert mean(len(set(a) & set(b)) for a, b in combinations(hands, 2)) < 5.5
    assert all(len(set(hand) & set(good_hand(7, unlike=hand))) <= 5 for hand in hands)


def test_the_tip_about_stripes_points_at_no_cell_that_the_other_open_hand_fits():
    told = 0
    for seed in range(30):
        for table in game(seed, hands="open", discards="open", rounds="1")[2:-1]:
            view = table.view(table.to_move)
            if (tip := tip_for(view)).cells and not tip.note:
                theirs = view.current.board.placements(view.current.hand(1 - view.seat))
                assert not tip.cells & {place.cell for place in theirs}
                told += 1
    assert told
