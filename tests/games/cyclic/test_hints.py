"""Whatever a hint says is true of the position, and can be known from the view."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.coaching import Hint
from numbertable.engine.table import state_of
from numbertable.games.cyclic.coach.hints import why_swap
from numbertable.games.cyclic.notation import parse_slot
from numbertable.games.cyclic.rules import DECK, DECLARE, END, Swap
from numbertable.words import Catalogue, entries, seat_name
from support.cyclic_games import (
    NUMBERS,
    away,
    computer_game,
    differences,
    row_text,
)
from support.games import one_of, random_game

PREFIX = "cyclic.hint."
KINDS = sorted(key.removeprefix(PREFIX) for key in entries("en") if key.startswith(PREFIX))


@cache
def hinted():
    """Positions of every sort, each with its hint."""
    perfect = "AS 4S 2H 8C 5D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 7S 5C / AD 4D 2D 8H 7C 7D"
    tables = computer_game(["hard"] * 4, 0, deal=perfect)
    for seed in range(6):
        tables += computer_game(["easy", "hard", "medium", "easy"], seed)
    for seed in range(4):
        tables += random_game("cyclic", Random(seed), most=120)
    return [(t, nt.hint(t.view(t.to_move))) for t in tables if t.to_move is not None]


@cache
def explained():
    """A swap with a rival from each position, since the rarest reasons seldom come up in hints."""
    chance, cases = Random(0), []
    for table, _ in hinted():
        view = table.view(table.to_move)
        swaps = [move for move in view.legal_moves() if isinstance(move, Swap)]
        if swaps := [s for s in swaps if {s.first.seat, s.second.seat} != {view.seat}]:
            swap = one_of(chance, swaps)
            cases.append((table, Hint(swap, why_swap(view, swap))))
    return cases


def check(kind, table, move, said):
    seat, after = table.to_move, table.play(move)
    view = table.view(seat)
    known = view.known()
    row, result = row_text(known, seat), row_text(after.view(seat).known(), seat)
    held = [str(card.rank) for card in after.view(seat).hand]
    number = said.get("number")
    assert number is None or int(number) % 142857 == 0
    if "slot" in said:
        place, rank = said["slot"] - 1, str(said["rank"])
        assert (number[place] == rank) == (kind != "play-spare")
        assert row[place] != number[place]
    if kind.startswith("play"):
        assert (move.place, str(move.card.rank)) == (place, rank)
    if "source" in said:
        source = parse_slot(said["source"])
        assert source in (move.first, move.second)
        assert "slot" not in said or {move.first, move.second} == {source, (seat, place)}
    unseen = [card for card in DECK if card not in view.hand and card not in known.values()]

    match kind:
        case "declare":
            assert (move, after.winner, row) == (DECLARE, seat, number)
            assert said["sevenths"] * 10**6 // 7 == int(number)
        case "end":
            assert move == END
            assert said["count"] == differences(row, number) == away(row) > 0
        case "play-fits":
            filled = [
                a == b or (a == "?" and b in held) for a, b in zip(result, number, strict=True)
            ]
            assert said["count"] == sum(filled)
        case "play-spare":
            assert str(said["need"]) == number[place] not in held
            assert rank in held or result[number.index(rank)] != "?"
        case "play-wins":
            assert (result, after.play(DECLARE).winner) == (number, seat)
        case "swap-wins":
            assert result == number
            assert {move.first, move.second} <= set(known)
        case "swap-own" | "swap-fetch":
            assert str(known[source].rank) == rank == result[place]
            assert (source.seat == seat) == (kind == "swap-own")
        case "swap-shortens":
            assert within(said["count"], result, number)
            assert not any(within(said["count"], row, other) for other in NUMBERS)
        case "swap-try":
            assert source not in known
            assert said["count"] == sum(card.rank == said["rank"] for card in unseen) > 0
            assert said["total"] == len(unseen)
        case "swap-likely":
            assert source not in known
            assert (
                0 < sum(c.rank == said["rank"] for c in unseen) / len(unseen) < said["tenths"] / 10
            )
        case "swap-block":
            (rival,) = (s for s in range(4) if seat_name("cyclic", s) == said["player"])
            placed = [(rival, p) for p in range(6) if row_text(known, rival)[p] == number[p]]
            assert (rival != seat, len(placed)) == (True, said["count"])
            assert move.first in placed or move.second in placed
        case "swap-look":
            slots = set(map(parse_slot, said["slots"]))
            assert len(slots) == said["count"]
            assert slots <= {move.first, move.second} - set(known)
        case "swap-unsettle":
            assert said["player"] == seat_name("cyclic", source.seat) != seat_name("cyclic", seat)
            assert known[source].rank == said["rank"]
        case _:
            raise AssertionError(f"no check for {kind}")


def within(swaps, row, number):
    """Whether some swaps can make a number, if the rivals hold whatever is wanted."""
    if row == number or not swaps:
        return row == number
    place = next(p for p in range(6) if row[p] != number[p])
    fetched = row[:place] + number[place] + row[place + 1 :]
    crossed = (
        fetched[:p] + row[place] + fetched[p + 1 :] for p in range(6) if row[p] == number[place]
    )
    return any(within(swaps - 1, each, number) for each in (fetched, *crossed))


def known_wins(view):
    """The legal swaps that complete the viewer's row with cards that they have seen."""
    known, wins = view.known(), []
    for move in view.legal_moves():
        if isinstance(move, Swap) and view.seat in (move.first.seat, move.second.seat):
            crossed = {move.first: move.second, move.second: move.first}
            moved = {crossed.get(slot, slot): card for slot, card in known.items()}
            wins += [move] * (away(row_text(moved, view.seat)) == 0)
    return wins


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_reason_is_true(kind):
    cases = [
        (table, hint)
        for table, hint in hinted() + explained()
        if hint.phrase.full_key == PREFIX + kind
    ]
    assert cases
    for table, hint in cases:
        check(kind, table, hint.move, hint.phrase.data)
        assert Catalogue("es").say(hint.phrase) != hint.reason


def test_every_stage_of_a_turn_has_a_hint():
    stages = Counter(table.view(table.to_move).layout.stage.name for table, _ in hinted())
    assert set(stages) == {"START", "DECLARED", "MOVED"}


def test_a_hint_never_passes_over_a_win_that_the_player_can_see():
    for table, hint in hinted():
        view = table.view(table.to_move)
        if DECLARE in view.legal_moves() and table.play(DECLARE).winner is not None:
            assert hint.move == DECLARE
        elif not view.hand and (wins := known_wins(view)):
            assert hint.move in wins


@pytest.mark.cpython_only
def test_the_odds_in_a_hint_are_borne_out_against_players_with_a_plan():
    promised = found = cases = 0
    for seed in range(30):
        for table in computer_game(["medium"] * 4, seed)[24:-1]:
            said = nt.hint(table.view(table.to_move)).phrase.data
            if "tenths" in said:
                cases += 1
                promised += said["tenths"] / 10
                found += state_of(table).card_in(parse_slot(said["source"])).rank == said["rank"]
    assert cases > 50
    assert abs(promised - found) / cases < 0.15
