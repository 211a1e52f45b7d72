"""The manual's pages on the Python interface and on records say what is so."""

import doctest
import re
from pathlib import Path

import pytest

import numbertable as nt

pytestmark = pytest.mark.cpython_only

DOCS = Path(__file__).parent.parent / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_python_examples_run():
    text = re.sub(r"(?m)^```.*$", "", page("python.md"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
    failed, tried = doctest.DocTestRunner(verbose=False).run(examples)
    assert (failed, tried) == (0, text.count(">>> "))


def test_every_public_name_is_described():
    members = [name for name in dir(nt.Table) if not name.startswith("_")]
    assert [name for name in (*nt.__all__, *members) if f"`{name}" not in page("python.md")] == []


def test_the_example_records_load_and_every_key_is_described():
    tables = [nt.load(text) for text in re.findall(r"(?s)```text\n(.*?)```", page("records.md"))]
    assert [(table.game, len(table.moves)) for table in tables] == [
        ("factor-friends", 5),
        ("cyclic", 5),
    ]
    keys = {key for table in tables for key in table.options}
    missing = [key for key in keys if f"| `{key}` |" not in page("records.md")]
    assert not missing, "give each a row in the table of keys in docs/records.md"
