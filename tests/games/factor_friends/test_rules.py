"""The rules of Factor Friends, one at a time."""

import pytest

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.games.factor_friends.rules import CELL_NAMES, Place
from support.games import played, refusal

LOW, HIGH = "hand 1 2 3 4 5 6 7 8", "hand 9 10 11 12 13 14 15 16"
BLUE, RED = "hand 1 2 3 4 6 8 12 16", "hand 1 2 3 5 7 10 14 15"


def game(*moves, **options):
    return played(nt.new("factor-friends", **options), *moves)


def legal(table):
    return {str(move) for move in table.legal_moves()}


def round_with(blue, red, first):
    """A round in which each seat places so many cards."""
    cards = [["1@a1", "2@c1", "3@a3"][:blue], ["9@d4", "10@b4", "11@d2"][:red]]
    turns, seat = [], first
    while turns[-2:] != ["pass", "pass"]:
        turns.append(cards[seat].pop() if cards[seat] else "pass")
        seat = 1 - seat
    return [LOW, HIGH, *turns]


def test_the_defaults_are_three_rounds_first_player_sides_only_and_open_discards():
    defaults = {"rounds": "3", "first": "1", "neighbours": "orthogonal", "discards": "open"}
    assert game().options.items() >= defaults.items()


def test_a_cells_letter_is_its_column_and_its_digit_its_row_from_the_top():
    picture = str(game(LOW, HIGH, "6@d1", "9@a3").view(None)).splitlines()
    assert [line.split() for line in picture[1:]] == [
        ["a", "b", "c", "d"],
        ["1", ".", ".", ".", "B6"],
        ["2", ".", ".", ".", "."],
        ["3", "R9", ".", ".", "."],
        ["4", ".", ".", ".", "."],
    ]


def test_a_hand_is_any_8_of_the_16_cards():
    assert len(set(game().legal_moves())) == 12_870
    assert game(LOW).legal_moves() == game().legal_moves()


@pytest.mark.parametrize("first", [1, 2])
def test_the_first_listed_player_picks_first_whoever_starts(first):
    movers = [game(*[LOW, HIGH][:count], first=first).to_move for count in range(3)]
    assert movers == [0, 1, first - 1]
    assert game(LOW, HIGH, first=first).view(0).hand == (1, 2, 3, 4, 5, 6, 7, 8)


def test_the_starter_places_any_card_on_any_cell_and_may_not_pass():
    assert legal(game(LOW, HIGH)) == {
        f"{n}@{c}{r}" for n in range(1, 9) for c in "abcd" for r in "1234"
    }


def test_turns_alternate_and_a_pass_is_always_allowed():
    table = game(LOW, HIGH)
    for seat, move in enumerate(["1@a1", "9@a2", "3@a3", "12@a4"]):
        assert table.to_move == seat % 2
        table = table.play(move)
        assert "pass" in legal(table)


def test_one_who_has_passed_may_place_later():
    assert game(LOW, HIGH, "1@a1", "pass", "2@d4", "9@a2").view(1).current.board.score == (2, 1)


def test_next_to_a_6_go_only_1_2_3_and_12():
    tables = [game(LOW, hand, "6@b2") for hand in (LOW, HIGH)]
    moves = legal(tables[0]) | legal(tables[1])
    assert [n for n in range(1, 17) if f"{n}@b3" in moves] == [1, 2, 3, 12]


def test_a_card_must_suit_every_neighbour_of_either_colour():
    table = game(BLUE, RED, "6@a1", "10@c1")
    assert {move for move in legal(table) if move.endswith("b1")} == {"1@b1", "2@b1"}


@pytest.mark.parametrize(
    ("neighbours", "cell", "shut"),
    [
        ("orthogonal", "b2", "b1 a2 c2 b3"),
        ("orthogonal", "d1", "c1 d2"),
        ("orthogonal", "a3", "a2 b3 a4"),
        ("diagonal", "b2", "a1 b1 c1 a2 c2 a3 b3 c3"),
        ("diagonal", "d1", "c1 c2 d2"),
        ("diagonal", "a3", "a2 b2 b3 a4 b4"),
    ],
)
def test_next_to_means_a_side_or_also_a_corner_and_never_wraps(neighbours, cell, shut):
    moves = legal(game(LOW, HIGH, f"7@{cell}", neighbours=neighbours))
    assert {name for name in CELL_NAMES if f"9@{name}" not in moves} == {cell, *shut.split()}


def test_an_opponent_who_holds_a_placed_number_discards_it_at_once():
    view = game(BLUE, RED, "2@a1").view(1)
    assert view.hand == (1, 3, 5, 7, 10, 14, 15)
    assert view.current.discards == ((), (2,))


def test_two_passes_in_a_row_end_the_round():
    table = game(LOW, HIGH, "1@a1", "pass", "2@a2", "pass", rounds=1)
    assert (table.to_move, table.winner) == (0, None)
    assert table.play("pass").to_move is None


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("blue", "red", "winner"), [(3, 1, 0), (1, 2, 1)])
def test_the_player_with_more_cards_wins_the_round(blue, red, winner, first):
    assert game(*round_with(blue, red, first), rounds=1, first=first + 1).winner == winner


@pytest.mark.parametrize("first", [0, 1])
def test_a_tie_goes_to_the_player_who_went_second(first):
    assert game(*round_with(2, 2, first), rounds=1, first=first + 1).winner == 1 - first


def test_all_rounds_are_played_even_when_the_match_is_decided():
    table = game(*round_with(2, 1, 0), *round_with(2, 1, 1))
    assert (table.to_move, table.winner) == (0, None)
    assert played(table, *round_with(1, 2, 0)).winner == 0


@pytest.mark.parametrize("first", [0, 1])
def test_the_start_alternates_and_each_round_is_fresh(first):
    table = game(first=first + 1, rounds=99, neighbours="diagonal")
    for number in range(99):
        starter = (first + number) % 2
        ready = played(table, LOW, HIGH)
        assert (ready.to_move, len(ready.legal_moves())) == (starter, 8 * 16)
        table = played(table, *round_with(1, 1, starter))
    assert (table.to_move, table.winner) == (None, 1 - first)
    assert table.view(None).current.board.options.diagonal


@pytest.mark.parametrize(
    ("scores", "winner"),
    [
        pytest.param([(1, 1), (1, 2), (3, 1)], 1, id="rounds count before cards"),
        pytest.param([(3, 1), (1, 2)], 0, id="level on rounds, blue placed more"),
        pytest.param([(2, 1), (1, 3)], 1, id="level on rounds, red placed more"),
        pytest.param([(2, 1), (1, 2)], None, id="level on both is drawn"),
    ],
)
def test_the_match_goes_by_rounds_and_then_by_cards(scores, winner):
    moves = [move for index, score in enumerate(scores) for move in round_with(*score, index % 2)]
    table = game(*moves, rounds=len(scores))
    assert (table.to_move, table.winner, table.legal_moves()) == (None, winner, ())


def test_to_the_other_player_a_pick_is_just_a_pick():
    assert game(LOW).view(1) == game(HIGH).view(1) != game().view(1)
    assert game(LOW).view(0) != game(HIGH).view(0)


def test_unplayed_cards_stay_secret_until_the_match_is_over():
    table = game(*round_with(1, 1, 0), rounds=2)
    assert table.view(0).rounds[0].picked == (tuple(range(1, 9)), None)
    assert table.view(None).rounds[0].picked == (None, None)
    assert played(table, *round_with(1, 1, 1)).view(0).rounds[0].picked[1] == tuple(range(9, 17))


def test_what_was_public_in_earlier_rounds_stays_in_view():
    earlier = game(BLUE, RED, "2@a1", "7@d4", "pass", "pass").view(None).rounds[0]
    assert [str(turn) for turn in earlier.board.turns] == ["2@a1", "7@d4", "pass", "pass"]
    assert (earlier.shown(0), earlier.shown(1)) == ((2,), (2, 7))


@pytest.mark.parametrize("seat", [0, None])
def test_an_open_discard_is_seen_and_a_hidden_one_is_not(seat):
    def views(discards):
        return {game(BLUE, red, "2@a1", discards=discards).view(seat) for red in (RED, HIGH)}

    assert (len(views("open")), len(views("hidden"))) == (2, 1)


def test_you_see_your_own_hidden_discard():
    assert game(BLUE, RED, "2@a1", discards="hidden").view(1).current.discards == (None, (2,))


@pytest.mark.parametrize(
    ("before", "move", "key", "data", "english"),
    [
        ([], "6@b2", "pick-first", {}, "Pick a hand"),
        ([BLUE], "pass", "pick-first", {}, "Pick a hand"),
        ([], "hand 1 2 3", "hand-size", {"count": 3}, "this has 3"),
        ([], LOW + " 9", "hand-size", {"count": 9}, "this has 9"),
        ([], "hand 1 2 3 4 5 6 7 7", "hand-repeats", {"number": 7}, "only one 7"),
        ([], "hand 0 2 3 4 5 6 7 8", "no-such-number", {"found": "0"}, "1 to 16"),
        ([BLUE, RED], LOW, "hands-picked", {}, "already picked"),
        ([BLUE, RED], "pass", "opening-pass", {}, "may not pass"),
        ([BLUE, RED], "5@a1", "not-in-hand", {"card": 5}, "5 is not in your hand"),
        ([BLUE, RED], "17@a1", "no-such-number", {"found": "17"}, "1 to 16"),
        ([BLUE, RED], "6@e1", "no-such-cell", {"found": "e1"}, "a1 to d4"),
        ([BLUE, RED], "6b2", "unreadable", {"found": "6b2"}, "Write 6@b2"),
        ([BLUE, RED, "2@a1"], "2@d4", "number-on-board", {"number": 2}, "only once"),
        ([BLUE, RED, "2@a1"], "1@a1", "cell-taken", {"cell": "a1"}, "card on a1"),
        (
            [BLUE, RED, "6@b2"],
            "5@b3",
            "not-friends",
            {"number": 5, "neighbour": 6, "cell": "b2"},
            "5 cannot go next to the 6 on b2: neither divides the other.",
        ),
        (round_with(1, 1, 0), "pass", "game-over", {}, "over"),
    ],
)
def test_an_illegal_move_changes_nothing_and_says_why(before, move, key, data, english):
    error = refusal(game(*before, rounds=1), move)
    assert (error.reason.key, error.reason.data) == (f"illegal.{key}", data)
    assert english in str(error)


def sequences(match, depth):
    moves = match.legal_moves()
    return len(moves) if depth == 1 else sum(sequences(match.play(m), depth - 1) for m in moves)


@pytest.mark.parametrize(
    ("neighbours", "depth", "count"),
    [
        ("orthogonal", 1, 128),
        ("orthogonal", 2, 13_472),
        pytest.param("orthogonal", 3, 1_024_016, marks=pytest.mark.cpython_only),
        ("diagonal", 1, 128),
        ("diagonal", 2, 11_960),
        pytest.param("diagonal", 3, 741_368, marks=pytest.mark.cpython_only),
    ],
)
def test_move_counts_match_a_separate_implementation(neighbours, depth, count):
    assert sequences(state_of(game(LOW, HIGH, neighbours=neighbours)), depth) == count


@pytest.mark.cpython_only
def test_there_is_a_position_where_only_a_pass_wins():
    hands = "hand 3 5 8 9 11 13 15 16", "hand 1 2 3 7 9 10 11 15"
    start = state_of(game(*hands, "15@b4", "11@a2", "5@b1", "pass", rounds=1))
    known = {}

    def winner(match):
        seat, board = match.to_move, match.rounds[-1].board
        if seat is None:
            return match.winner
        key = board.cells, seat, isinstance(board.turns[-1], Place)
        if key not in known:
            moves = reversed(match.legal_moves())
            known[key] = seat if any(winner(match.play(m)) == seat for m in moves) else 1 - seat
        return known[key]

    assert [str(m) for m in start.legal_moves() if winner(start.play(m)) == 0] == ["pass"]
