"""Every language says everything, and the code asks for nothing that is not there."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from numbertable.words import Catalogue, Phrase, entries, languages, seat_name

ROOT = Path(__file__).parents[2]
ENGLISH = entries("en")


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def arguments(entry):
    names = {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name}
    return names if isinstance(entry, str) else names | {"count"}


def test_english_and_spanish_are_shipped():
    assert {"en", "es"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_entry_with_the_same_arguments(language):
    words = entries(language)
    assert words.keys() == ENGLISH.keys()
    for key, entry in words.items():
        assert all(forms(entry)), key
        assert arguments(entry) == arguments(ENGLISH[key]), key
        assert isinstance(entry, str) or "other" in entry, key


def test_a_count_chooses_the_plural_form():
    say = Catalogue("es")
    assert [say("games.moves", count=n) for n in (0, 1, 2)] == [
        "0 jugadas",
        "1 jugada",
        "2 jugadas",
    ]


def test_a_category_that_an_entry_lacks_falls_back_to_other():
    assert Catalogue("en", lambda count: "few")("games.moves", count=3) == "3 moves"


def test_a_tuple_is_said_as_a_list():
    assert [Catalogue("en").say(n) for n in ((1,), (1, 2), (1, 2, 3))] == [
        "1",
        "1 and 2",
        "1, 2 and 3",
    ]


def test_a_name_is_never_read_as_a_template():
    say = Catalogue("en").naming("cyclic", ["{player} {0}"])
    assert say.say(Phrase("screen.wins", player=seat_name("cyclic", 0))) == "{player} {0} wins"


def source_nodes():
    for path in (ROOT / "py" / "numbertable").rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def markup_keys():
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    return set(re.findall(r'data-say(?:-label)?="([^"]+)"', page))


@pytest.mark.cpython_only
def test_every_key_in_the_code_exists_and_is_given_its_arguments():
    checked = 0
    for node in source_nodes():
        if not (isinstance(node, ast.Call) and node.args):
            continue
        called, key = getattr(node.func, "id", getattr(node.func, "attr", "")), node.args[0]
        if called in ("Phrase", "say") and isinstance(key, ast.Constant) and "." in key.value:
            given = {keyword.arg for keyword in node.keywords}
            assert key.value in ENGLISH
            assert None in given or arguments(ENGLISH[key.value]) <= given, key.value
            checked += 1
    assert checked > 200
    assert markup_keys() <= ENGLISH.keys()


@pytest.mark.cpython_only
def test_no_entry_is_left_unused():
    literal, patterns = markup_keys() | {"language.name"}, set()
    for node in source_nodes():
        if isinstance(node, ast.Constant):
            literal.add(node.value)
        elif isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
            parts = (getattr(part, "value", None) for part in node.values)
            patterns.add("".join(re.escape(p) if isinstance(p, str) else ".+" for p in parts))
    built = re.compile("|".join(pattern for pattern in patterns if "\\." in pattern))
    assert [key for key in ENGLISH if key not in literal and not built.fullmatch(key)] == []
