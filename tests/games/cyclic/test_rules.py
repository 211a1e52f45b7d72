"""The rules of Cyclic, one at a time."""

from collections import Counter
from itertools import combinations, permutations

import pytest

import numbertable as nt
from numbertable.games.cyclic.rules import DECK, ROTATIONS, WHEEL, Card, Declared, sevenths, wins
from support.games import played, refusal

# Laid out in this order, Spades has 142857 in three suits, and nobody else has a winning row.
ROWS = ["AS 4S 2H 8C 5D 7H", "AH 2S 5S 5H 8D 4C", "AC 4H 2C 8S 7S 5C", "AD 4D 2D 8H 7C 7D"]
DEAL = " / ".join(ROWS)


def laps(count):
    return [f"play {row.split()[lap]} {lap + 1}" for lap in range(count) for row in ROWS]


FIVE_EACH = laps(5)
ALL_PLAYED = FIVE_EACH + [move for play in laps(6)[20:] for move in (play, "end")]
HEARTS_TO_MOVE = [*ALL_PLAYED, "swap D1 D2", "end"]


def game(*moves, **options):
    return played(nt.new("cyclic", deal=DEAL, **options), *moves)


def legal(table):
    return {str(move) for move in table.legal_moves()}


def known(table, seat):
    return {str(slot): str(card) for slot, card in table.view(seat).known().items()}


def test_the_players_are_the_suits_and_spades_starts():
    assert [player.name for player in game().players] == ["Spades", "Hearts", "Clubs", "Diamonds"]
    assert [game(*laps(2)[:count]).to_move for count in range(6)] == [0, 1, 2, 3, 0, 1]
    assert game().options["swap-back"] == "allowed"


def test_any_seat_may_start_and_the_order_stays():
    assert [game(first=first).to_move for first in (1, 2, 3, 4)] == [0, 1, 2, 3]
    assert game("play AD 1", first=4).to_move == 0


def test_each_player_is_dealt_six_of_the_ace_2_4_5_7_and_8_of_four_suits():
    hands = [nt.new("cyclic").options["deal"].split("/") for _ in range(2)]
    assert hands[0] != hands[1]
    assert [len(hand.split()) for hand in hands[0]] == [6] * 4
    assert set(" ".join(hands[0]).split()) == {rank + suit for rank in "A24578" for suit in "SHCD"}


def test_the_shuffle_favours_no_seat():
    hands = (nt.new("cyclic", seed=seed).view(0).hand for seed in range(400))
    counts = Counter(card for hand in hands for card in hand)
    assert len(counts) == 24 and 65 < min(counts.values()) < max(counts.values()) < 135


def test_only_you_see_your_hand():
    assert game().view(1).hands[0::2] == (None, None)
    assert " ".join(map(str, game().view(1).hand)) == "AH 2S 4C 5S 5H 8D"
    assert game().view(None).hands == (None,) * 4


def test_a_card_goes_from_your_hand_to_any_empty_slot_of_your_row():
    assert legal(game()) == {f"play {card} {n}" for card in ROWS[0].split() for n in range(1, 7)}
    plays = {move for move in legal(game(*laps(1))) if move.startswith("play")}
    assert plays == {f"play {card} {n}" for card in ROWS[0].split()[1:] for n in range(2, 7)}


def test_any_two_occupied_slots_may_be_swapped_while_you_still_hold_cards():
    slots = [suit + label for suit in "SHCD" for label in "12"]
    swaps = {move for move in legal(game(*laps(2))) if move.startswith("swap")}
    assert swaps == {f"swap {one} {other}" for one, other in combinations(slots, 2)}


def test_a_swap_is_read_in_either_order_and_written_in_seat_then_slot_order():
    assert str(game(*laps(2), "swap C1 H2").moves[-1]) == "swap H2 C1"
    assert str(game(*laps(2), "swap S2 S1").moves[-1]) == "swap S1 S2"


def test_to_the_others_a_play_is_just_a_slot():
    for seat in (1, 2, 3, None):
        assert game("play AS 3").view(seat) == game("play 7H 3").view(seat)
        assert game("play AS 3").view(seat) != game("play AS 4").view(seat)
    assert known(game("play 7H 3"), 0) == {"S3": "7H"}


@pytest.mark.parametrize(
    ("swap", "cards", "lookers"),
    [
        ("swap S1 S2", "4S AS", {0}),
        ("swap S1 H2", "2S AS", {0, 1}),
        ("swap C1 C2", "4H AC", {0, 2}),
        ("swap H1 D2", "4D AH", {0, 1, 3}),
    ],
)
def test_the_swapper_and_the_owners_see_both_cards_in_their_new_places(swap, cards, lookers):
    table = game(*laps(2), swap)
    for seat in (0, 1, 2, 3, None):
        event = table.view(seat).events[-1]
        assert "swap {} {}".format(*event.slots) == swap
        assert " ".join(map(str, event.cards or ())) == (cards if seat in lookers else "")


def test_a_look_keeps_the_cards_as_they_lay_just_after_that_swap():
    table = game(*laps(2), "swap H1 D2", "swap H1 C1")
    assert [str(card) for card in table.view(3).events[-2].cards] == ["4D", "AH"]
    assert known(table, 3) == {"D1": "AD", "D2": "AH", "C1": "4D"}


def test_exactly_the_six_rotations_of_142857_win():
    rows = [row for row in permutations(WHEEL) if wins(Card(rank, 0) for rank in row)]
    numbers = sorted(int("".join(map(str, row))) for row in rows)
    assert numbers == [142857, 285714, 428571, 571428, 714285, 857142]
    assert not wins(Card(rank, 0) for rank in (1, 4, 2, 1, 4, 2))


def test_each_rotation_is_the_digits_of_a_seventh():
    for rotation in ROTATIONS:
        assert "".join(map(str, rotation)) == str(10**6 * sevenths(rotation) // 7)


def test_a_winning_row_does_nothing_until_it_is_declared():
    table = game(*ALL_PLAYED)
    assert (table.to_move, table.winner) == (0, None)
    table = table.play("declare")
    assert (table.to_move, table.winner, table.legal_moves()) == (None, 0, ())


def test_the_sixth_play_leaves_declare_or_end_to_decide():
    table = game(*FIVE_EACH, "play 7H 6")
    assert (table.to_move, legal(table)) == (0, {"declare", "end"})
    assert (table.play("end").to_move, table.play("declare").winner) == (1, 0)


def test_you_may_win_by_declaring_after_a_swap_that_you_have_seen():
    table = game(*HEARTS_TO_MOVE, "swap D1 D2", "end", "swap C5 C6")
    assert (table.to_move, known(table, 2)["C5"]) == (2, "5C")
    assert table.play("declare").winner == 2


def test_a_row_that_was_spoilt_no_longer_wins():
    table = game(*ALL_PLAYED, "swap S1 H2", "declare")
    assert (table.to_move, table.winner) == (1, None)


def test_after_a_wrong_declaration_you_still_move_and_the_turn_then_ends():
    table = game(*HEARTS_TO_MOVE, "declare")
    assert (table.to_move, table.winner) == (1, None)
    assert legal(table) == legal(game(*HEARTS_TO_MOVE)) - {"declare"}
    assert table.play("swap H1 H2").to_move == 2


def test_a_wrong_declaration_shows_everyone_the_row_and_costs_nothing_else():
    table = game(*HEARTS_TO_MOVE, "declare")
    for seat in (0, 1, 2, 3, None):
        event = table.view(seat).events[-1]
        assert isinstance(event, Declared) and not event.right
        assert [known(table, seat)[f"H{label}"] for label in "123456"] == ROWS[1].split()
    table = played(table, "swap D1 D2", *["swap D1 D2", "end"] * 3)
    assert table.to_move == 1 and "declare" in legal(table)


def test_swapping_back_is_allowed_unless_the_house_bans_it():
    assert "swap S1 H1" in legal(game(*laps(1), "swap S1 H1"))


def test_the_ban_lasts_until_another_pair_is_swapped():
    table = game(*laps(1), "swap S1 H1", swap_back="banned")
    for move in ("play 2S 2", "play 4H 2", "play 4D 2", "swap S1 C1"):
        assert "swap S1 H1" not in legal(table)
        table = table.play(move)
    assert "swap S1 H1" in legal(table)


def test_there_is_no_draw_and_no_turn_limit():
    table = game(*laps(1), *["swap S1 H1"] * 1000)
    assert (table.to_move, len(table.view(0).events)) == (0, 1004)


@pytest.mark.parametrize(
    ("before", "move", "key", "data", "english"),
    [
        ([], "play AH 1", "not-in-hand", {"card": "AH"}, "AH is not in your hand"),
        (laps(1), "play AS 2", "not-in-hand", {"card": "AS"}, "AS is not in your hand"),
        (laps(1), "play 4S 1", "slot-taken", {"slot": "S1"}, "already a card in S1"),
        ([], "play 3S 1", "no-such-card", {"found": "3S"}, "no card “3S”"),
        ([], "play AS 7", "no-such-place", {"found": "7"}, "1 to 6"),
        ([], "play AS 0", "no-such-place", {"found": "0"}, "1 to 6"),
        ([], "play AS H1", "no-such-place", {"found": "h1"}, "your row"),
        ([], "pass", "unreadable", {"found": "pass"}, "not a move"),
        (laps(1), "swap S1 S7", "no-such-slot", {"found": "S7"}, "no slot “S7”"),
        (laps(1), "swap S1 S1", "same-slot", {}, "two different slots"),
        (laps(1), "swap S1 H2", "slot-empty", {"slot": "H2"}, "H2 is empty"),
        (laps(1), "swap S2 H1", "slot-empty", {"slot": "S2"}, "S2 is empty"),
        (FIVE_EACH, "declare", "row-not-full", {}, "row is full"),
        (ALL_PLAYED, "end", "move-first", {}, "before your turn ends"),
        ([*HEARTS_TO_MOVE, "declare"], "end", "move-first", {}, "before your turn ends"),
        ([*HEARTS_TO_MOVE, "declare"], "declare", "declared-already", {}, "only once"),
        ([*ALL_PLAYED, "swap D1 D2"], "swap C1 C2", "moved-already", {}, "Declare, or end"),
        (HEARTS_TO_MOVE, "swap D2 D1", "swap-back", {"first": "D1", "second": "D2"}, "banned"),
        ([*ALL_PLAYED, "declare"], "end", "game-over", {}, "over"),
    ],
)
def test_an_illegal_move_changes_nothing_and_says_why(before, move, key, data, english):
    error = refusal(game(*before, swap_back="banned"), move)
    assert (error.reason.key, error.reason.data) == (f"illegal.{key}", data)
    assert english in str(error)


def test_3_04_percent_of_hands_hold_all_six_ranks():
    sizes = Counter(len(set(hand)) for hand in combinations([card.rank for card in DECK], 6))
    assert round(100 * sizes[6] / sizes.total(), 2) == 3.04
