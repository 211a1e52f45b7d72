"""Whatever a hint says is true of the table that is drawn, and only its move is marked."""

from itertools import chain
from random import Random

import pytest

from games.cyclic.claims.reading import (
    look,
    name_of,
    open_game,
    readers,
    sentences,
    understood,
    use,
)
from games.cyclic.claims.referee import (
    DECLARE,
    NUMBERS,
    away,
    careless_game,
    rank,
    ranks,
    wrong_slots,
)
from games.cyclic.witness import DECK, SLOTS
from numbertable.games.cyclic.coach import hints

GAMES = 200
# The games and moves of hints that seldom come up. A change to the hard player may move them.
RARE = (90, 38), (2, 32), (0, 43)


def within(swaps, row, number):
    """Whether so many swaps can make a number, with every card of the deck on the table."""
    if row == number or not swaps:
        return row == number
    place = next(p for p in range(6) if row[p] != number[p])
    fetched = row[:place] + number[place] + row[place + 1 :]
    after = [fetched] * (row.count(number[place]) < 4)
    after += [
        fetched[:p] + row[place] + fetched[p + 1 :] for p in range(6) if row[p] == number[place]
    ]
    return any(within(swaps - 1, each, number) for each in after)


def check_reason(name, said, now, move):
    mover, after, number = now.mover, now.after(move), getattr(said, "number", None)
    known, was, row = now.known(mover), now.row(mover), after.row(mover)
    held, moved = [rank(card) for card in after.hands[mover]], now.moved(move)
    assert move[0] == name.partition("-")[0] and number in (None, *NUMBERS)
    if hasattr(said, "slot"):
        place, slot = int(said.slot) - 1, mover + said.slot
        assert was[place] != number[place] == getattr(said, "need", said.rank)
        assert moved == {slot, getattr(said, "source", slot)}
        assert move[0] == "swap" or rank(move[1]) == said.rank

    match name:
        case "declare":
            assert (after.stage, row) == ("won", number)
            assert int(said.sevenths) * 10**6 // 7 == int(number)
        case "end":
            assert int(said.count) == len(wrong_slots(mover, row, number)) == away(row) > 0
        case "play-fits":
            pairs = zip(row, number, strict=True)
            assert int(said.count) == sum(a == b or (a == "?" and b in held) for a, b in pairs)
        case "play-spare":
            assert said.need not in (*held, said.rank)
        case "play-wins":
            assert (after.mover, after.can_win, row) == (mover, True, number)
        case "swap-wins":
            assert row == number and moved <= set(known)
        case "swap-own" | "swap-fetch":
            assert rank(known[said.source]) == said.rank
            assert name == "swap-fetch" or said.source[0] == mover
        case "swap-try":
            unseen = [rank(card) for card in DECK if card not in now.seen[mover]]
            assert said.source not in known and said.rank in unseen
        case "swap-shortens":
            count = int(said.count)
            assert len(now.cards) == len(SLOTS)
            assert within(count, row, number) and not within(count - 1, row, number)
            assert not any(within(count, was, each) for each in NUMBERS)
        case "swap-block":
            theirs = {said.player + label for label in "123456"}
            right = theirs - wrong_slots(said.player, now.row(said.player, mover), number)
            assert said.player != mover and len(right) == int(said.count) and right & moved
        case "swap-look":
            assert said.slots == moved - set(known) != set()
        case "swap":
            assert said.slots == moved
        case _:
            raise AssertionError(f"no check for {name}")


def check_hint(user, seed, at):
    game = careless_game(seed)
    now = game.moments[at]
    mover, turned, looked = now.mover, (str(at % 6),) * 4, (max(0, at - 1),) * 4
    open_game(user, game, at, mover, "game", shown=at, looked=looked, kept=turned)
    user.wait_until_still()
    if (seen := look(user)).drawing.screen == "look":
        use(user, seen, "continue")
        seen = look(user)
    use(user, seen, "hint")
    user.wait_until_still()
    seen = look(user)
    key, said = understood(seen.words["alert"], mover, "cyclic.hint.")
    move = now.move_marked(seen.advised)
    check_reason(name_of(key), said, now, move)
    assert (seen.marked, seen.faces) == (seen.advised, ranks(now.known(mover)))
    if hasattr(said, "number") and not hasattr(said, "player"):
        assert seen.tapes == {mover: said.number}

    # It never passes over a win that the player can see.
    assert now.can_win == (move == DECLARE)
    if now.stage == "start" and now.may_declare and not now.can_win:
        swaps = (swap for swap in now.swaps() if now.moved(swap) <= set(now.known(mover)))
        wins = [swap for swap in swaps if mover in swap[1] + swap[2] and now.after(swap).can_win]
        assert move in wins or not wins
    return key, now.stage


def hinted_moments():
    """Late ones are the likelier, since they differ more."""
    for seed in range(GAMES):
        moves, chance = len(careless_game(seed).moves), Random(seed)
        yield seed, int(moves * chance.random() ** 0.5)


def test_every_hint_comes_up_and_is_true_at_every_stage_of_a_turn(new_user, monkeypatch):
    moments, reader = chain(hinted_moments(), RARE), readers(new_user, monkeypatch)
    said, stages = zip(*(check_hint(reader(seed), seed, at) for seed, at in moments), strict=True)
    assert set(said) == sentences("cyclic.hint.")
    assert set(stages) == {"start", "declared", "moved"}


def wants_another_rank(own, source, goal, honest=hints._want):
    return honest(own, source, goal) | {"rank": goal[own.place - 1]}


@pytest.mark.parametrize(
    ("name", "falsehood"),
    [("gaps", lambda *_: []), ("_want", wants_another_rank)],
    ids=["fit", "need"],
)
def test_a_planted_falsehood_is_caught(new_user, monkeypatch, name, falsehood):
    monkeypatch.setattr(hints, name, falsehood)
    reader = readers(new_user, monkeypatch)
    with pytest.raises(AssertionError):
        for seed, at in hinted_moments():
            check_hint(reader(seed), seed, at)
