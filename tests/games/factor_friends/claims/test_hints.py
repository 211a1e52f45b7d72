"""Each hint is read from the page, and judged by rules that owe nothing to the coach."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

import numbertable as nt
from games.factor_friends.claims import referee
from games.factor_friends.claims.reading import Claims, Seen, game, handles, page_of
from games.factor_friends.claims.referee import PASS, divides, touch
from numbertable.flow.screen import Kind, Screen
from numbertable.games.factor_friends import rules
from numbertable.games.factor_friends.coach import hints
from numbertable.games.factor_friends.computer import hard, search
from support.games import played, shuffled

GAMES, HINTS_A_GAME = 300, 3
GOOD = "hand 1 2 3 4 6 8 12 16"
CLAIMS = Claims("factor-friends.hint.")


def favourites(case):
    earlier = [case.match.seen_with(past, case.other) for past in case.match.rounds[:-1]]
    return set.intersection(*map(set, earlier)) if earlier else set()


def pairs(hand):
    return sum(divides(*pair) for pair in combinations(hand, 2))


@CLAIMS.check("hint.pick")
def _(said, case):
    friends = {n for n in case.move if n != said.number and divides(n, said.number)}
    return said.number in case.move and (said.friends, said.pairs) == (friends, pairs(case.move))


@CLAIMS.check("hint.pick-favourites")
def _(said, case):
    return said.numbers <= favourites(case) & case.move


@CLAIMS.check("hint.favourite")
def _(said, case):
    return said.card in favourites(case) & case.worst.hand(case.other)


@CLAIMS.check("hint.pass-wins", "hint.pass-wins-tie")
def _(said, case):
    now, tied = case.now, said.key.endswith("tie")
    score = len(now.placed(case.me)), len(now.placed(case.other))
    as_told = (said.mine, said.theirs) == score and (said.mine == said.theirs) == tied
    return as_told and case.move == PASS and now.after(PASS).over and now.wins(PASS)


@CLAIMS.check("hint.stuck", "hint.no-cards")
def _(said, case):
    return case.now.moves == [PASS] and bool(case.now.hand(case.me)) == (said.key == "hint.stuck")


@CLAIMS.check("hint.wait")
def _(said, case):
    after = case.now.after(PASS)
    return case.move == PASS and not after.over and not after.wins(PASS)


@CLAIMS.check("hint.extra-card")
def _(said, case):
    return case.now.after(PASS).over and case.now.wins(PASS) and case.worst.wins(case.move)


@CLAIMS.check("hint.sure")
def _(said, case):
    return case.worst.wins(case.move)


@CLAIMS.check("hint.shut-out")
def _(said, case):
    return not case.worst.after(case.move).places(case.other)


@CLAIMS.check("hint.shuts", "hint.squeeze", "hint.squeeze-held")
def _(said, case):
    after = case.worst.after(case.move)
    had, has = (
        {place for place in each.places(case.other) if place[1] in said.cells}
        for each in (case.worst, after)
    )
    numbers = {number for number, _ in has}
    held = numbers & after.hand(case.me)
    as_told = numbers == getattr(said, "numbers", set()) and held == getattr(said, "held", held)
    return as_told and has < had and {cell for _, cell in had} == said.cells


@CLAIMS.check("hint.beside")
def _(said, case):
    places = case.now.after(case.move).places(case.me)
    return said.held == {n for n, cell in places if touch(cell, said.cell, case.now.corners)}


@CLAIMS.check("hint.adds")
def _(said, case):
    return len(case.now.after(case.move).placed(case.me)) == said.total


def judge_hint(shell, table):
    """Gives the key of what it said."""
    match, view = referee.matches(table)[-1].onward, table.view(table.to_move)
    now, hint = match.rounds[-1], nt.hint(view)
    page = page_of(shell, table, Screen(Kind.TURN, view, view.seat, near=view.seat))
    page.advice.give(hint.phrase, hint.move)
    seen = Seen(page.draw().node)
    (said,) = CLAIMS.read(seen.text("alert"), view.seat)
    case = SimpleNamespace(match=match, now=now, me=now.mover, other=1 - now.mover)
    if now.picked[1:]:
        case.move = (said.card, said.cell) if hasattr(said, "cell") else PASS
        case.worst = match.worst_case
        assert (seen.cards, seen.hand(case.me)) == (now.cards, now.hand(case.me))
        assert case.move in now.moves and seen.marked == handles(case.move)
    else:
        case.move = {int(handle.removeprefix("pick ")) for handle in seen.marked}
        assert len(case.move) == 8
    assert getattr(said, "other", case.other) == case.other and not seen.ghosts
    CLAIMS.judge(said, case)
    return said.key


def judge_hints(shell, games):
    for seed in range(games):
        for table in shuffled(Random(seed), game(seed)[:-1])[:HINTS_A_GAME]:
            yield judge_hint(shell, table)


@pytest.fixture
def shell(user, monkeypatch):
    """With a hasty coach. A reason must be true of its move, however good that is."""
    monkeypatch.setattr(hard, "WORK", 50)
    monkeypatch.setattr(search, "_WORK_FOR_CERTAINTY", 100)
    monkeypatch.setattr(hard, "_DRAWS", 5)
    return user.shell


def test_every_hint_is_true_and_marks_just_its_own_legal_move(shell, monkeypatch):
    said = set(judge_hints(shell, GAMES))
    cards = "1@a1", "2@b1", "3@d4", "4@c1", "6@d3", "8@d1", "12@c3", "16@a3"
    said.add(judge_hint(shell, played(game(0)[0], GOOD, GOOD, *cards)))
    monkeypatch.setattr(hints, "choose", lambda *_, seed: rules.PASS)  # It is seldom the best move.
    level = played(
        nt.new("factor-friends", ["Ann", "Bo"]), GOOD, GOOD, "6@b2", "8@d4", "pass", "2@a1", "4@a4"
    )
    said.add(judge_hint(shell, level))
    assert said == CLAIMS.checked == CLAIMS.keys


def test_a_hint_that_overlooks_a_card_of_the_others_is_caught(shell, monkeypatch):
    possible = hints.possible
    monkeypatch.setattr(hints, "possible", lambda view: possible(view)[1:])
    with pytest.raises(AssertionError, match="false: "):
        list(judge_hints(shell, GAMES))


def test_a_hint_is_the_same_whatever_the_other_hand_hides():
    found = {
        nt.hint(
            played(nt.new("factor-friends"), GOOD, other, "6@b2", "3@d3", "1@a4", "2@c1").view(0)
        )
        for other in ("hand 1 2 3 4 6 12 14 16", "hand 1 2 3 5 6 7 11 13")
    }
    assert len(found) == 1
