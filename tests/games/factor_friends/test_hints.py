"""Each kind of reason is checked against the plain rules, with no help from the search."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

import numbertable as nt
from numbertable.games.factor_friends.coach import hints
from numbertable.games.factor_friends.computer import hard
from numbertable.games.factor_friends.rules import (
    CELL_NAMES,
    NEIGHBOURS,
    NUMBERS,
    PASS,
    Place,
    are_friends,
)
from numbertable.words import Catalogue, Phrase, entries, seat_name
from support import plain_search as plain
from support.games import played

GOOD = "hand 1 2 3 4 6 8 12 16"


@cache
def hinted():
    """Tables and their hints, by kind of reason."""
    chance, kinds = Random(1), {}
    tables = [t for game in range(24) for t in plain.wander(chance, rounds=2 + game % 2)[:-1]]
    cards = "1@a1", "2@b1", "3@d4", "4@c1", "6@d3", "8@d1", "12@c3", "16@a3"
    tables.append(played(nt.new("factor-friends"), GOOD, GOOD, *cards))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hard, "WORK", 100)  # A reason must be true of any move, good or not.
        patch.setattr(hard, "_WORK_FOR_CERTAINTY", 100)
        patch.setattr(hard, "_DRAWS", 10)
        for table in tables:
            hint = nt.hint(table.view(table.to_move))
            kinds.setdefault(hint.phrase.key.removeprefix("ff.hint."), []).append((table, hint))
    return kinds


def cases(*kinds):
    for kind in kinds:
        for table, hint in hinted()[kind]:
            yield table.view(table.to_move), hint.move, hint.phrase.data


def unseen(view):
    """What the other may hold: any number off the board, until they have shown all eight."""
    spent = len(view.current.shown(1 - view.seat)) == 8
    return () if spent else view.current.board.left_of(NUMBERS)


def replies(view, move):
    after = view.current.board.play(move)
    return after.placements(after.left_of(unseen(view)))


def test_every_kind_of_reason_comes_up_and_reads_in_both_languages():
    keys = {Phrase(key).key for key in entries("en") if key.startswith("factor-friends.hint.")}
    assert {f"ff.hint.{kind}" for kind in (*hinted(), "wait")} == keys
    for table, hint in (case for found in hinted().values() for case in found):
        table.play(hint.move)
        facts = hint.phrase.data
        assert "{" not in hint.reason + Catalogue("es").say(hint.phrase)
        other = seat_name(table.game, 1 - table.to_move)
        assert facts.get("other", other) == other
        if isinstance(hint.move, Place):
            assert f"{facts['card']}@{facts['cell']}" == str(hint.move)


def test_a_hand_connects_as_its_reason_says():
    for _, move, facts in cases("pick", "pick-favourites"):
        assert facts["pairs"] == sum(are_friends(*pair) for pair in combinations(move.hand, 2))
    for _, move, facts in cases("pick"):
        hub = facts["number"]
        assert hub in move.hand
        assert facts["friends"] == tuple(n for n in move.hand if n != hub and are_friends(n, hub))


def test_a_favourite_was_shown_in_every_earlier_round():
    for view, move, facts in cases("pick-favourites", "favourite"):
        numbers = {move.number} if isinstance(move, Place) else set(facts["numbers"])
        assert isinstance(move, Place) or numbers <= set(move.hand)
        assert len(view.rounds) > 1
        assert all(numbers <= set(round_.shown(1 - view.seat)) for round_ in view.rounds[:-1])


def test_a_winning_pass_wins():
    for kind, tied in (("pass-wins", False), ("pass-wins-tie", True)):
        for view, move, facts in cases(kind):
            after = view.current.board.play(move)
            assert after.over and after.leader == view.seat
            score = after.score[view.seat], after.score[1 - view.seat]
            assert (facts["mine"], facts["theirs"]) == score
            assert (score[0] == score[1]) == tied


def test_a_forced_pass_is_the_only_move():
    for kind, holding in (("stuck", True), ("no-cards", False)):
        for view, _, _ in cases(kind):
            assert (view.legal_moves(), bool(view.hand)) == ((PASS,), holding)


def test_a_waiting_pass_is_explained_when_the_player_is_ahead(monkeypatch):
    monkeypatch.setattr(hints, "choose", lambda *_, seed: PASS)  # It is seldom the best move.
    table = played(nt.new("factor-friends"), GOOD, GOOD, "6@b2", "pass", "8@d4", "2@a1")
    assert nt.hint(table.view(0)).phrase.key == "ff.hint.wait"
    assert played(table, "pass", "pass").view(0).tallies[0].rounds == 1


def test_a_shut_out_leaves_no_reply():
    assert all(not replies(view, move) for view, move, _ in cases("shut-out"))


@pytest.mark.parametrize("kind", ["sure", "extra-card"])
def test_a_sure_win_beats_every_unseen_number_at_once(kind):
    checked = 0
    for table, hint in hinted()[kind]:
        view, round_ = table.view(table.to_move), plain.round_of(table)
        hands = [unseen(view)] * 2
        hands[view.seat] = view.hand
        after = replace(round_, picked=tuple(hands)).play(hint.move)
        if plain.is_small(after):
            assert plain.winner(after) == view.seat
            checked += 1
    assert checked > 1


def test_the_cells_beside_a_card_take_just_the_numbers_named():
    for view, move, facts in cases("shuts", "squeeze", "squeeze-held"):
        board, cells = view.current.board, {CELL_NAMES.index(name) for name in facts["cells"]}
        assert len(cells) == facts["count"] > 0
        assert cells <= set(NEIGHBOURS[board.diagonal][move.cell])
        assert cells <= {place.cell for place in board.placements(unseen(view))}
        fitting = {place.number for place in replies(view, move) if place.cell in cells}
        assert fitting == set(facts.get("numbers", ()))
        if "held" in facts:
            assert set(facts["held"]) == fitting & set(view.hand) != set()


def test_room_is_counted_rightly():
    for view, move, facts in cases("room"):
        board = view.current.board
        after = board.play(move)
        assert facts["before"] == len(board.placements(unseen(view))) > facts["after"]
        assert facts["after"] == len(replies(view, move))
        assert facts["mine"] == len(after.placements(after.left_of(view.hand)))


def test_a_hint_is_the_same_whatever_the_other_hand_hides():
    found = {
        nt.hint(
            played(nt.new("factor-friends"), GOOD, other, "6@b2", "3@d3", "1@a4", "2@c1").view(0)
        )
        for other in ("hand 1 2 3 4 6 12 14 16", "hand 1 2 3 5 6 7 11 13")
    }
    assert len(found) == 1
