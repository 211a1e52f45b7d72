"""Programs and files from the releases, 64cd0c5 and e5a734a. Never change their samples."""

import doctest
import pickle
import re

import pytest

import numbertable as nt
from release import program
from support.games import RELEASE, SECOND_RELEASE


def text_of(name):
    return (RELEASE / name).read_text(encoding="utf-8")


def test_a_program_written_for_the_release_prints_what_it_did_there():
    """Once it has followed CHANGELOG.md: a key no longer names its game."""
    game = r"\bff\.|(?:(?<=hint)|(?<=review)|(?<=seat)|(?<=unreadable))\.(?:cyclic|factor-friends)"
    assert program.output().splitlines() == re.sub(game, "", text_of("program.txt")).splitlines()


@pytest.mark.cpython_only
@pytest.mark.parametrize("release", [RELEASE, SECOND_RELEASE], ids=["first", "second"])
def test_the_examples_in_a_released_manual_still_run(release):
    text = re.sub(r"(?m)^```.*$", "", (release / "python.md").read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "python.md", 0)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.IGNORE_EXCEPTION_DETAIL)
    assert runner.run(examples) == (0, text.count(">>> "))


@pytest.mark.parametrize(("protocol", "count"), [(0, 4), (4, 5)])
def test_the_releases_pickled_tables_load_whole(protocol, count):
    tables = pickle.loads((RELEASE / f"tables-protocol-{protocol}.pickle").read_bytes())
    records = re.split(r"\n(?=number-table 1)", text_of("pickled-tables.txt"))[:count]
    assert [table.record() for table in tables] == records
    for table, again in zip(tables, map(nt.load, records), strict=True):
        assert (table, hash(table), table.view(1)) == (again, hash(again), again.view(1))
        for move in again.legal_moves()[:1]:
            assert table.play(move).view(0) == again.play(move).view(0)


def test_the_second_releases_pickled_tables_load_whole():
    tables = pickle.loads((SECOND_RELEASE / "tables.pickle").read_bytes())
    assert tables and tables == [nt.load(table.record()) for table in tables]
    assert {table.game for table in tables if table.moves} == {"cyclic", "factor-friends"}
