"""A review tells how near each row came, and which chances were missed."""

import pickle
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.thinking import charted_review
from numbertable.games.cyclic.rules import DECLARE, Swap
from numbertable.words import Catalogue
from support.cyclic_games import away, computer_game, laid_out, row_text, turns
from support.games import played, random_game

# Spades is one slot from 142857, and lacks the 7 in H6.
ROWS = ("AS 4S 2H 8C 5D 5C", "AH 2S 5S 5H 8D 7H", "AC 4H 2C 8S 7S 4C", "AD 4D 2D 8H 7C 7D")
TABLE = laid_out(*ROWS)


def last(*moves):
    return nt.review(played(TABLE, *moves))[-1]


def test_a_game_without_moves_has_no_notes():
    assert nt.review(nt.new("cyclic", seed=1)) == ()


def test_an_empty_slot_counts_towards_the_distance():
    assert [note.distances for note in nt.review(TABLE)[:2]] == [(5, 6, 6, 6), (5, 5, 6, 6)]


def test_ending_a_turn_on_a_winning_row_leaves_it_undeclared():
    assert not last("swap S6 H6").undeclared
    note = last("swap S6 H6", "end")
    assert note.undeclared
    assert str(note.phrase) == "Spades had 142857 and did not declare it."


def test_swapping_instead_of_declaring_leaves_a_win_undeclared():
    table = turns(TABLE, "swap S6 H6", "swap H1 H2", "swap H1 H2", "swap H1 H2")
    note = nt.review(table.play("swap S1 S2"))[-1]
    assert (note.undeclared, note.against_seen) == (True, True)


def test_a_win_made_after_a_wrong_declaration_could_not_be_declared():
    wrong, swap = nt.review(played(TABLE, "declare", "swap S6 H6"))[-2:]
    assert (
        str(wrong.phrase)
        == "Spades declared, but 1 card did not match 142857. Everyone saw the row."
    )
    assert (swap.distances[0], swap.undeclared) == (0, False)


def test_a_declared_win_is_not_undeclared():
    note = last("swap S6 H6", "declare")
    assert (note.undeclared, str(note.phrase)) == (False, "Spades declared 142857 and won.")


def test_spoiling_ones_own_row_goes_against_what_was_seen():
    note = last("swap S1 S2")
    assert note.against_seen
    assert str(note.phrase).startswith("Spades swapped the 1 out of S1, where 142857 needs it.")


@pytest.mark.parametrize(("other", "distance"), [("H2", 2), ("H1", 1)])
def test_giving_a_good_card_for_an_unseen_one_is_judged_whatever_the_luck(other, distance):
    note = last(f"swap S1 {other}")
    assert (note.against_seen, note.distances[0]) == (True, distance)
    said = "the 1 out of S1, where 142857 needs it, for a card they had not" in str(note.phrase)
    assert said == (other == "H2")  # H1 is another 1, which the table then shows in S1.


def test_an_unlucky_try_with_a_spare_card_is_no_mistake():
    assert not last("swap S6 H2").against_seen


def test_a_card_shown_by_a_declaration_counts_as_seen():
    table = turns(TABLE, "swap C1 C2", "declare, swap C1 C2", "swap D1 D2", "swap D1 D2")
    assert not nt.review(table.play("swap S1 H1"))[-1].against_seen


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        (("swap C1 C2", "swap S6 H6"), "This swap by Hearts gave Spades a winning row."),
        (
            ("swap C1 C2", "swap S1 H2"),
            "This swap by Hearts set back Spades, who was one card from 142857.",
        ),
        (("swap S6 H6", "swap S2 S3"), "Hearts broke up the winning row of Spades."),
    ],
)
def test_a_swap_that_matters_to_a_rival_is_pointed_out(moves, text):
    assert str(last(moves[0], "end", moves[1]).phrase) == text


@pytest.mark.parametrize("seed", range(8))
def test_every_note_agrees_with_the_tables_before_and_after(seed):
    tables = (
        random_game("cyclic", Random(seed), most=90)
        if seed % 2
        else computer_game(["easy"] * 4, seed)
    )
    notes = nt.review(tables[-1])
    assert tuple(note.move for note in notes) == tables[-1].moves
    assert pickle.loads(pickle.dumps(notes)) == notes
    for note, before, after in zip(notes, tables[:-1], tables[1:], strict=True):
        seat, move = before.to_move, note.move
        assert (note.seat, note.threw_win) == (seat, False)
        rows = [row_text(after.view(each).known(), each) for each in range(4)]
        assert note.distances == tuple(map(away, rows))

        could_win = DECLARE in before.legal_moves() and before.play(DECLARE).winner == seat
        assert note.undeclared == (could_win and move != DECLARE)

        known = before.view(seat).known()
        crossed = {move.first: move.second, move.second: move.first} if type(move) is Swap else {}
        moved = {crossed.get(slot, slot): card for slot, card in known.items()}
        assert note.against_seen == (away(row_text(moved, seat)) > away(row_text(known, seat)))
        if note.undeclared or (note.against_seen and rows[seat] != row_text(known, seat)):
            assert Catalogue("es").say(note.phrase) != str(note.phrase)


def test_progress_rises_to_one():
    told = []
    nt.review(turns(TABLE, *["swap D1 D2"] * 300), progress=told.append)
    assert told == sorted(set(told))
    assert (len(told) > 2, told[-1]) == (True, 1)


def story(table):
    points = charted_review(table).points
    return [
        (point.move - len(TABLE.moves), point.seat, str(point.kind))
        for point in points
        if point.move > len(TABLE.moves)
    ]


def test_a_block_a_gift_a_missed_win_and_a_wrong_call_are_turning_points():
    table = turns(TABLE, "swap S6 H6", "swap S2 S3", "swap S2 S3", "declare, swap D1 D2")
    assert story(table.play("declare")) == [
        (2, 0, "missed win"),
        (3, 1, "block"),
        (5, 2, "gift"),
        (7, 3, "wrong call"),
        (8, 3, "step back"),
    ]


@pytest.mark.parametrize(
    ("turn", "missed"),
    [
        (("swap H1 C1", "declare"), []),
        (("swap H1 C1", "end"), [2]),
        (("swap S1 S2", "end"), [1]),
    ],
)
def test_a_win_is_missed_only_by_the_move_after_which_the_turn_cannot_win(turn, missed):
    table = turns(TABLE, "swap S6 H6", *["swap D1 D2"] * 3)
    points = [point for point in story(played(table, *turn)) if point[1:] == (0, "missed win")]
    assert [move - 8 for move, *_ in points if move > 8] == missed


def test_no_swap_could_have_won_in_a_turn_that_began_with_a_wrong_declaration():
    table = turns(TABLE, "swap H5 H6", *["swap D1 D2"] * 3, "declare, swap C1 C2")
    assert [kind for _, seat, kind in story(table) if seat == 0] == ["wrong call"]


def test_a_swap_of_seen_cards_that_would_have_won_is_drawn():
    table = turns(TABLE, "swap H5 H6", *["swap D1 D2"] * 3, "swap C1 C2")
    point = [p for p in charted_review(table).points if p.seat == 0][-1]
    assert (str(point.kind), str(point.better)) == ("missed win", "swap S6 H5")


@pytest.mark.parametrize("seed", range(6))
def test_a_won_game_has_the_move_that_won_it_and_at_most_three_points_a_player(seed):
    table = computer_game(["easy"] * 4, seed)[-1]
    notes = nt.review(table)
    told = [index for index, note in enumerate(notes) if note.turning_point]
    assert (
        max(index for index, note in enumerate(notes) if note.distances[table.winner]) + 1 in told
    )
    assert all(sum(notes[index].seat == seat for index in told) <= 3 for seat in range(4))
