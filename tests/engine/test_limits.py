"""Past the limits a refusal is immediate, and below them work grows with length alone.

Work is counted in calls and bytes, never in seconds.
"""

import base64
import contextlib
import pickle
import re
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.engine.players import NAME_LIMIT
from numbertable.engine.records.lines import FILE_LIMIT, GAME_LIMIT, RECORD_LIMIT
from numbertable.engine.records.links import read_link, write_link
from support.games import load_all

HEAD = "number-table 1\ngame: factor-friends\n"
OPENING = """\
number-table 1
game: cyclic
deal: AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C
play AS 1
play 5H 3
"""


def long_game(moves):
    return OPENING + "swap S1 H3\n" * (moves - 2)


def compressed(data):
    return "#z=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def calls(read, text):
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(note)
    try:
        with contextlib.suppress(nt.RecordError):
            read(text)
    finally:
        sys.setprofile(None)
    return count


def peak_bytes(read, text):
    tracemalloc.start()
    try:
        with contextlib.suppress(nt.RecordError):
            read(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_limits_are_those_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    table = manual.partition("## Limits\n\n")[2].partition("\n\n")[0]
    assert re.findall(r"(?m)^\| (A \w+|Games).*\| ([\d,]+(?: MB)?)", table) == [
        ("A name", f"{NAME_LIMIT}"),
        ("A record", f"{RECORD_LIMIT:,}"),
        ("A file", f"{FILE_LIMIT / 1e6:g} MB"),
        ("Games", f"{GAME_LIMIT:,}"),
    ]


def test_a_table_too_long_for_a_record_can_still_be_pickled(monkeypatch):
    table = nt.load(long_game(100))
    monkeypatch.setattr("numbertable.engine.records.reading.RECORD_LIMIT", 500)
    with pytest.raises(nt.RecordError, match="too long"):
        nt.load(table.record())
    assert pickle.loads(pickle.dumps(table)) == table


def test_20_000_moves_fit_in_a_record_and_in_a_link():
    table = nt.load(long_game(20_000))
    assert len(table.view(0).events) == 20_000
    again = read_link(write_link(table))
    assert (again, hash(again)) == (table, hash(table))


@pytest.mark.parametrize("read", [nt.load, lambda text: load_all(text)[0]], ids=["one", "all"])
def test_a_record_may_be_exactly_as_long_as_the_limit(read):
    text = (HEAD + "#").ljust(RECORD_LIMIT, "é")
    assert read(text.encode()) == nt.new("factor-friends")
    with pytest.raises(nt.RecordError, match="too long"):
        read(text + "é")


def test_a_file_may_be_longer_than_a_record():
    assert len(load_all(((HEAD.upper() + "#").ljust(RECORD_LIMIT - 1, "é") + "\n") * 3)) == 3


def test_a_file_of_too_many_games_is_refused_before_any_is_read():
    with pytest.raises(nt.RecordError, match="Line 60001: This file has too many games"):
        load_all((HEAD + "no move\n") * (GAME_LIMIT + 1))


TOO_LONG = {
    "moves": (nt.load, lambda: long_game(100_000)),
    "bytes": (nt.load, lambda: long_game(100_000).encode("utf-16")),
    "a file": (load_all, lambda: HEAD * (FILE_LIMIT // len(HEAD) + 1)),
    "one game in a file": (load_all, lambda: long_game(700_000)),
    "the last game in a file": (load_all, lambda: long_game(50_000) * 3 + long_game(100_000)),
    "blank lines in a file": (load_all, lambda: "\n" * FILE_LIMIT),
    "a link": (read_link, lambda: "#record=" + "a" * FILE_LIMIT),
    "escapes": (read_link, lambda: "#record=" + "%0A" * 2_600_000),
    "a compressed link": (read_link, lambda: compressed(long_game(100_000).encode())),
    "a compressed bomb": (read_link, lambda: compressed(bytes(40_000_000))),
}


@pytest.mark.cpython_only
@pytest.mark.parametrize(("read", "make"), TOO_LONG.values(), ids=TOO_LONG)
def test_past_a_limit_the_refusal_is_immediate(read, make):
    text = make()
    with pytest.raises(nt.RecordError, match="the limit is"):
        read(text)
    assert calls(read, text) < 300
    assert peak_bytes(read, text) < 5 * FILE_LIMIT


SHAPES = {
    "moves": (nt.load, long_game),
    "games": (load_all, lambda n: HEAD * n),
    "first lines": (load_all, lambda n: "number-table 1\n" * n),
    "comments": (nt.load, lambda n: HEAD + "#\n" * n),
    "title lines": (nt.load, lambda n: "a:\n" * n + HEAD),
    "repeated keys": (nt.load, lambda n: HEAD + "first:1\n" * n),
    "players": (nt.load, lambda n: HEAD + "player:\n" * n),
    "a long hand": (nt.load, lambda n: HEAD + "hand" + " 1" * n),
    "a long deal": (nt.load, lambda n: OPENING.replace("7H /", "7H " * n + "/")),
    "brackets in a name": (nt.load, lambda n: HEAD + 'player: "' + "[" * n),
    "bare percent signs": (read_link, lambda n: "#record=" + "%" * n),
}


@pytest.mark.cpython_only
@pytest.mark.parametrize(("read", "make"), SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("cost", [calls, peak_bytes])
def test_no_shape_of_input_costs_the_square_of_its_length(read, make, cost):
    cost(read, make(10))  # Fills the caches.
    assert cost(read, make(2000)) < 20 * cost(read, make(200))
