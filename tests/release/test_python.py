"""Programs and files from the first release, commit 64cd0c5. Never change its samples."""

import doctest
import pickle
import re

import pytest

import numbertable as nt
from release import program
from support.games import RELEASE


def text_of(name):
    return (RELEASE / name).read_text(encoding="utf-8")


def test_a_program_written_for_the_release_prints_what_it_did_there():
    assert program.output().splitlines() == text_of("program.txt").splitlines()


@pytest.mark.cpython_only
def test_the_examples_in_the_released_manual_still_run():
    text = re.sub(r"(?m)^```.*$", "", text_of("python.md"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "python.md", 0)
    assert doctest.DocTestRunner(verbose=False).run(examples) == (0, text.count(">>> "))


@pytest.mark.parametrize(("protocol", "count"), [(0, 4), (4, 5)])
def test_the_releases_pickled_tables_load_whole(protocol, count):
    tables = pickle.loads((RELEASE / f"tables-protocol-{protocol}.pickle").read_bytes())
    records = re.split(r"\n(?=number-table 1)", text_of("pickled-tables.txt"))[:count]
    assert [table.record() for table in tables] == records
    for table, again in zip(tables, map(nt.load, records), strict=True):
        assert (table, hash(table), table.view(1)) == (again, hash(again), again.view(1))
        for move in again.legal_moves()[:1]:
            assert table.play(move).view(0) == again.play(move).view(0)
