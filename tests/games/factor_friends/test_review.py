import pickle
from functools import cache
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.engine.thinking import charted_review
from numbertable.games.factor_friends.coach.judging import Verdict
from numbertable.games.factor_friends.rules import Pick
from support import plain_search as plain
from support.games import played

ONLY_PASS_WINS = (
    "hand 3 5 8 9 11 13 15 16",
    "hand 1 2 3 7 9 10 11 15",
    *("15@b4", "11@a2", "5@b1", "pass"),
)


@cache
def reviews():
    """The tables of some games, each with its whole review."""
    chance = Random(1)
    kinds = [{"neighbours": "diagonal", "rounds": 2}] * 5 + [{"neighbours": "orthogonal"}]
    games = [plain.wander(chance, passes=0.08, **options) for options in kinds]
    return [(tables, charted_review(tables[-1])) for tables in games]


@cache
def reviewed():
    """Every note of those, with the round before its move and after it."""
    found = []
    for tables, (notes, *_) in reviews():
        assert tuple(note.move for note in notes) == tables[-1].moves
        for note, before, after in zip(notes, tables[:-1], tables[1:], strict=True):
            assert (note.seat, note.round) == (before.to_move, len(state_of(before).rounds) - 1)
            found.append((note, plain.round_of(before), state_of(after).rounds[note.round]))
    return found


def test_the_leader_and_thrown_wins_are_those_of_the_plain_rules():
    thrown = 0
    for note, before, after in reviewed():
        assert (note.leader is None) == after.picking
        if plain.is_small(before, placements=18):
            assert note.leader == plain.winner(after)
            assert note.threw_win == (plain.winner(before) == note.seat != plain.winner(after))
            thrown += note.threw_win
    assert thrown > 1


def test_the_margin_has_the_leaders_sign_and_ends_as_the_cards_needed_to_turn_the_round():
    for note, _, after in reviewed():
        assert (note.margin > 0, note.margin < 0) == (note.leader == 0, note.leader == 1)
        if (board := after.board).over:
            gap = abs(board.score[0] - board.score[1])
            assert abs(note.margin) == gap + (board.leader != board.starter)


def test_every_thrown_win_has_a_verdict_and_a_better_move_that_wins():
    for note, before, _ in reviewed():
        fine = note.verdict is Verdict.FINE
        assert fine == (note.better is None) == (note.phrase is None)
        assert not (note.threw_win and fine)
        assert note.threw_win or note.verdict is not Verdict.BAD_LUCK
        if not fine:
            assert note.better != note.move
            assert "{" not in str(note.phrase)
            improved = before.play(note.better)
            if note.threw_win and plain.is_small(improved):
                assert plain.winner(improved) == note.seat
    assert {note.verdict for note, _, _ in reviewed()} == set(Verdict)


def test_notes_can_be_sent_from_the_worker():
    notes = [note for note, _, _ in reviewed()]
    assert pickle.loads(pickle.dumps(notes)) == notes


def test_playing_on_when_a_pass_wins_is_a_mistake():
    table = played(nt.new("factor-friends"), *ONLY_PASS_WINS, "16@d1")
    fractions = []
    note = nt.review(table, progress=fractions.append)[-1]
    assert (note.threw_win, note.verdict, str(note.better)) == (True, Verdict.MISTAKE, "pass")
    assert note.phrase.data["wins"] == note.phrase.data["total"]
    assert fractions == sorted(fractions) and fractions[-1] == 1


def test_the_same_move_is_fine_or_bad_luck_by_a_hand_that_the_mover_could_not_see():
    mine, turns = "hand 1 2 3 4 6 8 12 16", ("6@b2", "3@d3", "1@a4", "2@c1", "8@c4")
    verdicts = [
        nt.review(played(nt.new("factor-friends"), mine, theirs, *turns))[-1].verdict
        for theirs in ("hand 1 2 3 4 6 12 14 16", "hand 1 2 3 4 6 7 11 13")
    ]
    assert verdicts == [Verdict.BAD_LUCK, Verdict.FINE]


def test_a_hand_without_1_is_a_mistake_that_throws_no_win():
    (note,) = nt.review(nt.new("factor-friends").play("hand 2 3 4 6 8 12 13 16"))
    assert (note.verdict, note.threw_win, note.leader) == (Verdict.MISTAKE, False, None)
    assert note.better == Pick((1, 2, 3, 4, 6, 8, 12, 16))


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_game_with_no_moves_has_no_notes(rounds):
    assert nt.review(nt.new("factor-friends", rounds=rounds)) == ()


@pytest.mark.cpython_only
def test_the_story_is_found_first_and_is_the_whole_reviews():
    for tables, whole in reviews():
        story = charted_review(tables[-1], whole=False)
        told = [move for move, note in enumerate(whole.notes, 1) if note.turning_point]
        assert story.points == whole.points and told == [point.move for point in story.points]
        assert 0 < max(sum(point.seat == seat for point in story.points) for seat in (0, 1)) <= 3
