"""A day's tasks never change, and their results are kept."""

import json
import random
import zlib
from itertools import permutations

import pytest

import numbertable as nt
from numbertable.engine.table import open_view
from numbertable.features.daily.deal import note_deal
from numbertable.features.daily.draw import Line, message
from numbertable.features.daily.results import streak
from numbertable.features.daily.tasks import deal_of, puzzle_of, sit_down, tasks
from numbertable.features.ladder.rungs import cups
from numbertable.features.puzzle.page import BEGUN
from numbertable.features.puzzle.results import Result, result_in
from numbertable.flow.sitting import Sitting
from numbertable.games.factor_friends.coach.daily import bank
from numbertable.storage.days import SECONDS, Moment, start_of
from numbertable.storage.open_game import OpenSave
from numbertable.storage.people import FIRST, PROGRESS
from numbertable.words import Catalogue
from support.games import SAMPLES
from support.puzzling import winning_turns
from support.stores import Browser

DAY = 359
NOON = Moment(start_of(DAY) + SECONDS // 2, 0)
PUZZLES = tasks()[:3]
NAMES = ("Ann", "Bo", "Cy", "Di")


def later(hours):
    return NOON._replace(time=NOON.time + hours * 3600)


def test_a_day_has_three_puzzles_easy_first_and_a_deal():
    assert [task.name for task in tasks()] == ["easy", "medium", "hard", "cyclic"]


def test_a_days_tasks_never_change():
    pinned = json.loads((SAMPLES / "days-1.json").read_bytes())
    for day, wanted in pinned["days"].items():
        found = [", ".join(map(str, puzzle_of(int(day), task).moves)) for task in PUZZLES]
        assert [*found, deal_of(int(day), "cyclic", NAMES, "").options["deal"]] == wanted
    assert zlib.crc32(" ".join(bank()[:730]).encode()) == pinned["the first 730"]


@pytest.mark.parametrize("day", [1, DAY, 730])
def test_each_puzzle_is_won_by_few_moves_and_by_as_many_when_it_comes_round_turned(day):
    for task in PUZZLES:
        tables = [puzzle_of(day + lap * 730, task) for lap in (0, 1, 6)]
        (count,) = {len(winning_turns(open_view(table))) for table in tables}
        assert 1 <= count <= len(tables[0].legal_moves()) / 4
        assert len({table.moves for table in tables}) == 3


@pytest.mark.cpython_only
def test_every_puzzle_can_be_laid_and_no_two_are_alike():
    assert len({puzzle_of(day, task).moves for day in range(1, 731) for task in PUZZLES}) == 2190


def play_the_deal(browser, level, now=NOON, stop=None):
    bookmark = OpenSave(browser.shelf, sit_down(browser.shelf, DAY, "cyclic", NAMES, NOON, FIRST))
    sitting = Sitting(bookmark.read())
    while (seat := sitting.table.to_move) is not None and len(sitting.made) != stop:
        before, view = sitting.save, sitting.table.view(seat)
        sitting.play(nt.choose(view, sitting.table.players[seat].level or level, DAY))
        note_deal(browser.days, DAY, before, sitting.save, now)
    bookmark.write(sitting.save)
    return sitting.table


def test_the_deal_is_resumed_plays_alike_for_everyone_and_is_scored_by_its_first_win():
    one, other = Browser(), Browser()
    play_the_deal(one, "hard", stop=0)
    assert one.days.result(DAY, "cyclic") == Result()
    play_the_deal(one, "hard", stop=5)
    table = play_the_deal(one, "hard")
    assert table == play_the_deal(other, "hard") and (table.winner, len(one.tables())) == (0, 1)
    turns = sum(
        type(e).__name__ in ("Played", "Swapped") for e in table.view(0).events if e.seat == 0
    )
    result = one.days.result(DAY, "cyclic")
    assert result[:3] == (1, True, False) and result.turns in (turns, turns + 1)
    play_the_deal(one, "medium")
    assert (one.days.result(DAY, "cyclic"), len(one.tables())) == (result, 2)


def test_a_win_with_help_is_marked():
    browser = Browser()
    bookmark = OpenSave(browser.shelf, sit_down(browser.shelf, DAY, "cyclic", NAMES, NOON, FIRST))
    sitting = Sitting(bookmark.read())
    sitting.mark_assisted()
    bookmark.write(sitting.save)
    play_the_deal(browser, "hard")
    assert browser.days.result(DAY, "cyclic").helped


@pytest.mark.parametrize(("hours", "days"), [(0, 1), (13, 1), (-13, 1), (37, 0), (-2000, 0)])
def test_a_deal_begun_on_its_day_keeps_up_the_streak_if_it_ends_within_a_day(hours, days):
    browser = Browser()
    play_the_deal(browser, "hard", later(hours))
    assert browser.days.is_kept(DAY, "cyclic")
    assert len(browser.days.earned()) == days


def some_progress(chance):
    browser = Browser()
    for _ in range(8):
        day, task, move = (
            chance.randint(1, 2),
            chance.choice(("easy", "hard")),
            chance.choice("abc"),
        )
        news = Result(1, wrong=(move,)), Result(line=",".join(chance.sample("abc", 2))), Result(2)
        news += Result(helped=True), Result(begun=True), Result(chance.randint(1, 3), True)
        result = chance.choice(news)
        browser.days.note(day, task, result, Moment(start_of(day) + chance.randrange(9), 0))
    return browser.progress.read()


def test_progress_joins_alike_in_any_order_and_twice_over_and_loses_nothing():
    for seed in range(60):
        chance, ends = random.Random(seed), []
        devices = [some_progress(chance) for _ in range(3)]
        for order in permutations(devices):
            here = Browser()
            for fields in (*order, order[0], here.progress.read()):
                here.days.join(fields)
            ends.append(here.progress.read())
            for key, result in ends[-1]["days"].items():  # A win that is here is never replaced.
                each = (fields["days"].get(key) for fields in order)
                assert result == next((one for one in each if one and one["done"]), result)
        facts = [
            end | {"days": {k: r["done"] or r for k, r in end["days"].items()}} for end in ends
        ]
        assert all(each == facts[0] for each in facts)
        for key, result in ends[0]["days"].items():
            each = [fields["days"][key] for fields in devices if key in fields["days"]]
            if not any(one["done"] for one in each):
                wrong = {move for one in each for move in one.get("wrong", ())}
                assert set(result.get("wrong", ())) == wrong
                assert result["tries"] >= max(len(wrong), *(one["tries"] for one in each))


def test_puzzles_that_were_stored_half_done_open_as_they_were():
    browser = Browser()
    browser.store.texts |= json.loads((SAMPLES / "puzzles-1.json").read_bytes())
    half_done = Result(1, wrong=("pass",), line="1@b1,7@a1")
    assert browser.days.result(DAY, "easy") == half_done._replace(begun=True)
    assert result_in(json.loads(browser.store.texts[BEGUN])["begun"]["dbeb5613"]) == half_done


def test_progress_is_in_the_backup_and_is_joined_to_what_is_here():
    old, new = Browser(), Browser()
    new.take(old.backup())  # So both devices are one person's.
    old.progress.add(beaten={"cyclic/easy": True})
    new.progress.add(beaten={"cyclic/beginner": True})
    for browser, day in (old, DAY - 1), (new, DAY):
        now = later(24 * (day - DAY))
        browser.days.note(day, "easy", Result(1, True), now)
        browser.days.note(DAY, "hard", Result(tries=1, helped=browser is old), now)
    old.days.note(DAY, "easy", Result(helped=True), NOON)
    for _ in range(2):
        new.take(old.backup())
        joined = new.days
        assert set(new.progress.part("beaten")) == {"cyclic/beginner", "cyclic/easy"}
        assert streak(joined.earned(), NOON) == 2
        assert joined.result(DAY, "easy") == joined.result(DAY - 1, "easy") == Result(1, True)
        assert joined.result(DAY, "hard") == Result(1, False, True)


def test_progress_of_format_1_opens_whole_and_keeps_what_a_newer_version_adds():
    browser, stored = Browser(), json.loads((SAMPLES / "progress-1.json").read_bytes())
    browser.store.texts[PROGRESS] = json.dumps(stored | {"format": 2, "badges": [1]})
    assert browser.days.result(DAY, "cyclic") == Result(2, True, False, 9)
    assert (cups(browser.progress, "cyclic"), streak(browser.days.earned(), NOON)) == ({0}, 2)
    browser.progress.add(beaten={"cyclic/hard": True})
    kept = json.loads(browser.store.texts[PROGRESS])
    assert (kept["format"], kept["badges"], kept["days"]) == (2, [1], stored["days"])


@pytest.mark.parametrize(
    "text",
    ["{", "[]", '{"days": 3, "beaten": []}', '{"days": {"359/easy": 1}, "earned": {"x": 2}}'],
)
def test_damaged_progress_stops_nothing(text):
    browser = Browser()
    browser.store.texts[PROGRESS] = text
    Browser().take(browser.backup())
    assert (browser.days.earned(), cups(browser.progress, "cyclic")) == ({}, set())
    browser.days.note(DAY, "easy", Result(1, True), NOON)
    assert browser.days.result(DAY, "easy") == Result(1, True)


def test_a_shared_result_is_a_few_lines_with_no_card_in_them():
    results = (Result(1, True), Result(3, True, True), Result(2), Result(2, True, False, 9))
    lines = [Line(*task, "", each, each.done) for task, each in zip(tasks(), results, strict=True)]
    assert message(Catalogue("en"), "Day 359", lines, 4, "the link").splitlines() == [
        "Day 359",
        "✅ Puzzle: easy · Solved first time",
        "✅ Puzzle: medium · Solved, with help",
        "⬜ Puzzle: hard · 2 tries so far",
        "✅ Cyclic deal · Won in 9 turns, on try 2",
        "🔥 4 days in a row",
        "the link",
    ]
