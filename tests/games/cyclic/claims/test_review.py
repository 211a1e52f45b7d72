"""Whatever a review or a result says is true of the table that is drawn.

The words are read off the page and matched to the catalogue. Each sentence has a check here, which
returns the slots that it speaks of. Exactly those must be marked.
"""

import re
from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

import numbertable as nt
from games.cyclic.claims.reading import (
    look,
    name_of,
    open_game,
    plain,
    readers,
    sentences,
    understood,
    use,
)
from games.cyclic.claims.referee import (
    DECLARE,
    END,
    NUMBERS,
    SUITS,
    away,
    careless_game,
    ranks,
    wrong_slots,
)
from numbertable.games.cyclic.draw import winning
from numbertable.games.cyclic.rules import ROWS, Stage
from support.games import one_of

# In its package, each of these is hidden by a function of the same name.
review = import_module("numbertable.games.cyclic.coach.review")
rows = import_module("numbertable.games.cyclic.draw.rows")

GAMES = 200
REVIEW = "cyclic.review.", "cyclic.chart."
RESULTS = "cyclic.win.", "cyclic.wrong.", "screen.wins"
# Which sentences may stand under each title.
TITLES = {
    "against-seen": {"against-seen"},
    "block": {"blocked", "broke"},
    "gave-up": {"gave-up"},
    "gift": {"gift"},
    "missed": {"missed", "spoiled", "undeclared"},
    "winning": {"completed"},
    "wrong": {"wrong"},
}


def check_remark(name, said, seen, game, at):
    """`at` counts the move that is spoken of from 1."""
    before, move, after = game.moments[at - 1], game.moves[at - 1], game.moments[at]
    mover, moved = before.mover, before.moved(move)
    owner = getattr(said, "rival", mover)
    was, now, number = before.row(owner), after.row(owner), seen.tapes.get(owner)
    assert said.player == mover and (owner != mover) == hasattr(said, "rival")
    assert seen.tapes == {owner: getattr(said, "number", number)} and number in NUMBERS
    assert seen.framed == {owner}
    assert seen.faces == ranks((before if name == "missed" else after).cards)
    assert bool(seen.advised) == (name == "missed")
    turn_is_lost = after.stage != "won" and not (after.mover == mover and after.can_win)

    match name:
        case "won":
            assert (move, after.stage, now) == (DECLARE, "won", number)
        case "wrong":
            wrong = wrong_slots(mover, now, number)
            assert move == DECLARE and int(said.count) == len(wrong) == away(now) > 0
            return wrong
        case "completed":
            assert was != number and game.moments[-1].mover == mover
            assert {later.row(mover) for later in game.moments[at:]} == {number}
        case "undeclared":
            assert before.can_win and turn_is_lost and (move, now) == (END, number)
        case "spoiled":
            assert before.can_win and turn_is_lost and move[0] == "swap" and was == number != now
        case "missed":
            better = before.after(before.move_marked(seen.advised))
            assert (better.mover, better.can_win, better.row(mover)) == (mover, True, number)
            assert turn_is_lost and said.slots <= set(before.known(mover))
            return said.slots
        case "gift":
            assert move[0] == "swap" and was != number == now
        case "broke":
            assert move[0] == "swap" and was == number and now not in NUMBERS
        case "blocked":
            assert move[0] == "swap" and len(wrong_slots(owner, was, number)) == 1 < away(now)
        case "against-seen" | "gave-up":
            place, (other,) = int(said.slot[1]) - 1, moved - {said.slot}
            assert said.slot[0] == mover and was[place] == number[place] == said.rank
            assert seen.faces[said.slot] != said.rank, "it is drawn where it is said to have left"
            assert len(wrong_slots(mover, was, number)) == away(was)
            assert (other in before.known(mover)) == (name == "against-seen")
            assert name == "gave-up" or away(now) > away(was)  # It is called a step back.
        case _:
            raise AssertionError(f"no check for {name}")
    return moved


def check_review(user, seed):
    """Yields the key of each sentence, once it is checked."""
    game, person = careless_game(seed), (*SUITS, None)[seed % 5]
    open_game(user, game, len(game.moves), person, "game")
    yield from check_win(look(user), person, game.moments[-1])
    remarked = set()
    if figures := seed % 9 == 0:  # These have a remark on more moves.
        remarked = {at for at, note in enumerate(nt.review(user.table()), 1) if note.phrase}
    user.go("#review/1")
    user.wait_until_still()
    opening = look(user)
    yield check_chart(opening, game)
    if figures:
        use(user, opening, "figures")
    for at in sorted(opening.points | remarked):
        use(user, opening, "slide/to", str(at))
        if (seen := look(user)).advised:  # No cards cross for a move that is not yet made.
            for step in at - 1, at:
                use(user, seen, "slide/to", str(step))
            assert not user.shell.flights
        key, said = understood(seen.words["detail"], person, *REVIEW)
        assert seen.marked == check_remark(name_of(key), said, seen, game, at), (seed, at)
        yield key
        if at in opening.points:
            _, title = understood(seen.words["h1"], person, "review.point")
            kind, _ = understood(title.kind, person, *REVIEW)
            assert title.player == said.player and name_of(key) in TITLES[name_of(kind)]
            yield kind


def check_chart(seen, game):
    """Taller is nearer to a winning row."""
    heights = [[1 - float(top) for top in re.findall(r"V([\d.]+)h", lane)] for lane in seen.lanes]
    nearness = [[1 - away(now.row(suit)) / 6 for now in game.moments[1:]] for suit in SUITS]
    assert heights == [pytest.approx(lane, abs=0.01) for lane in nearness]
    return understood(seen.words["figcaption"], None, *REVIEW)[0]


def check_win(seen, person, end):
    row = end.row(end.mover)
    title, winner = understood(seen.words["h1"], person, *RESULTS)
    how, reading = understood(seen.words["detail"], person, *RESULTS)
    fraction, sum_ = understood(seen.words["fraction"], person, *RESULTS)
    assert (plain(title), how) == ("screen.wins", "cyclic.win.how")
    assert (winner.player, reading.digits, sum_.digits) == (end.mover, row, row)
    assert int(sum_.numerator) * 10**6 // 7 == int(row)  # So it does come from dividing by 7.
    assert (seen.faces, seen.tapes, seen.marked) == (ranks(end.cards), {end.mover: row}, set())
    suits = {end.cards[end.mover + label][1] for label in "123456"}
    made, parts = understood(seen.words["suits"], person, *RESULTS)
    assert parts.suits == suits and getattr(parts, "count", "1") == str(len(suits))
    return title, how, fraction, made, understood(seen.words["result"], person, *RESULTS)[0]


def check_wrong_declaration(user, seed):
    game, chance = careless_game(seed), Random(seed)
    if made := [at for at, move in enumerate(game.moves[:-1], 1) if move == DECLARE]:
        at, person = one_of(chance, made), one_of(chance, SUITS)
        open_game(user, game, at, person, "game", shown=at - 1)
        seen, before = look(user), game.moments[at - 1]
        title, who = understood(seen.words["h1"], person, *RESULTS)
        how, said = understood(seen.words["detail"], person, *RESULTS)
        assert (plain(title), how) == ("cyclic.wrong.title", "cyclic.wrong.how")
        assert (who.player, said.digits) == (before.mover, before.row(before.mover))
        assert said.digits not in NUMBERS and not seen.marked
        assert "".join(seen.faces[who.player + label] for label in "123456") == said.digits
        yield from (title, how)


def test_every_sentence_of_a_review_and_of_a_result_comes_up_and_is_true(new_user, monkeypatch):
    said, reader = set(), readers(new_user, monkeypatch)
    for seed in range(GAMES):
        said.update(check_review(reader(seed), seed))
        if seed % 5 == 0:
            said.update(check_wrong_declaration(reader(seed), seed))
    assert said == sentences(*REVIEW, *RESULTS)


def any_swap_misses_a_win(event, before, after, could_win, honest=review._on_declaring):
    return honest(event, before, [], could_win)


def a_swap_after_declaring_could_win(position, seen, honest=review._known_win):
    if position.layout.stage is Stage.DECLARED:
        position = replace(position, layout=replace(position.layout, stage=Stage.START))
    return honest(position, seen)


def every_card_was_seen(position, seen, honest=review._known_win):
    return honest(position, set(position.cards))


@pytest.mark.parametrize(
    ("module", "name", "falsehood"),
    [
        (review, "_on_declaring", any_swap_misses_a_win),
        (review, "_known_win", a_swap_after_declaring_could_win),
        (review, "_known_win", every_card_was_seen),
        (rows, "_spoken_of", lambda said: ROWS[0][:2]),
        (winning, "sevenths", lambda _: 1),
    ],
    ids=["turn", "stage", "seen", "marks", "sum"],
)
def test_a_planted_falsehood_is_caught(new_user, monkeypatch, module, name, falsehood):
    monkeypatch.setattr(module, name, falsehood)
    reader = readers(new_user, monkeypatch)
    with pytest.raises(AssertionError):
        for seed in range(GAMES):
            list(check_review(reader(seed), seed))
