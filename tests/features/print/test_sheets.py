"""What is on the printed sheets."""

import re
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.draw.nodes import Node
from numbertable.draw.paper import Order
from numbertable.engine.table import open_view
from numbertable.features.print.draw import leaf
from numbertable.features.print.page import kits_of
from numbertable.words import Catalogue
from support.games import GAMES

KITS = {kit.name: kit for kit in kits_of(GAMES)}
NUMBERS = [str(number) for number in range(1, 17)]
ROOT = Path(__file__).parents[3]


def within(node, name):
    """The nodes with this tag or class."""
    found = []
    for child in node.children:
        if isinstance(child, Node):
            if name in (child.tag, *child.attributes.get("class", "").split()):
                found.append(child)
            found += within(child, name)
    return found


def words(node):
    return node if isinstance(node, str) else "".join(map(words, node.children))


def texts(node):
    return [node] if isinstance(node, str) else [t for child in node.children for t in texts(child)]


def sheets(kit, language="en", friends="yes", puzzles=()):
    say, order = Catalogue(language), Order({"friends": friends, "grade": "easy"}, puzzles)
    return [leaf(say, KITS[kit].game, sheet, 1, 1) for sheet in KITS[kit].sheets(say, order)]


def test_each_player_has_cards_1_to_16_and_a_shape_of_their_own():
    _, blue, red, _ = sheets("cards")
    for sheet, shape in ((blue, "owner-0"), (red, "owner-1")):
        cards = within(sheet, "k-card")
        assert [set(texts(card)) for card in cards] == [{number} for number in NUMBERS]
        assert [len(within(card, shape)) for card in cards] == [1] * 16


def test_the_table_of_friends_lists_factors_and_multiples():
    listed = texts(within(sheets("cards")[1], "k-friends")[0])[1:]
    friends = dict(zip(listed[::2], listed[1::2], strict=True))
    assert list(friends) == NUMBERS
    assert [friends[n] for n in ("1", "6", "13")] == ["any number", "1, 2, 3, 12", "1"]


@pytest.mark.parametrize("friends", ["yes", "no"])
def test_a_pairs_one_sheet_has_grids_both_strips_and_short_rules(friends):
    (sheet,) = sheets("pen", friends=friends)
    assert texts(sheet).count("a1") == texts(sheet).count("d4") == 3
    for owner in ("owner-0", "owner-1"):
        assert list(filter(None, map(words, within(sheet, owner)))) == NUMBERS * 3
    assert (len(within(sheet, "k-strip")), len(within(sheet, "li"))) == (2, 4)
    assert ("1, 2, 3, 12" in texts(sheet)) == (friends == "yes")


def test_a_worksheet_has_six_puzzles_and_on_another_page_every_answer():
    made = [nt.puzzle(seed, "easy") for seed in range(6)]
    asked, answers = sheets("puzzles", puzzles=[(open_view(p.table), p.solutions) for p in made])
    assert texts(asked).count("Your hand") == 6 and not any(" on " in t for t in texts(asked))
    listed = [text.split(" on ") for text in texts(answers) if " on " in text]
    assert sorted(
        f"{n}@{cell}" for numbers, cell in listed for n in numbers.split(" / ")
    ) == sorted(str(move) for puzzle in made for move in puzzle.solutions)


def test_each_suit_has_labels_1_to_6_in_its_shape():
    labels = within(sheets("wheels")[1], "label")
    found = [within(label, "use")[0].attributes["href"] + words(label) for label in labels]
    assert found == [f"#i-{suit}{slot}" for suit in "SHCD" for slot in range(1, 7)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kit", ["cards", "wheels"])
def test_the_printed_rules_are_those_of_the_dialog(kit, language):
    say, rules = Catalogue(language), sheets(kit, language)[-1]
    markup = (ROOT / "index.html").read_text(encoding="utf-8")
    dialog = re.search(rf'<details id="rules-{KITS[kit].game}".*?</details>', markup, re.S)[0]
    keys = re.findall(r'data-say="([\w-]+\.rules\.[^"]+)"', dialog)
    assert len(keys) > 9
    in_order = ".*".join(re.escape(say(key)) for key in keys)
    assert re.search(in_order, words(rules))
    (diagram,) = re.findall(r'class="diagram.*?</(?:div>\n<h3|ul>)', dialog, re.S)
    figures = [words(figure) for figure in within(rules, "b")]
    assert re.findall(r"<b>(\d+)</b>", diagram) == figures
    assert say(f"{KITS[kit].game}.print.needs.{kit}") in words(rules)


def test_the_printed_rules_spell_out_each_variant_and_name_no_setting_of_the_page():
    rules = words(sheets("cards")[-1]).lower()
    assert "touching at a corner counts" in rules and "discards it: they put it aside" in rules
    assert not re.search("choose|hidden discards|corners|open hands|work it out", rules)


@pytest.mark.parametrize(
    ("language", "said"), [("en", "all three rounds"), ("es", "las tres rondas")]
)
def test_a_pairs_one_sheet_says_that_every_round_is_played(language, said):
    assert said in words(sheets("pen", language)[0])


@pytest.mark.parametrize(("address", "kit"), [("#print", "pen"), ("#print/cyclic", "wheels")])
def test_a_games_own_address_opens_on_its_sheets(user, address, kit):
    user.go(address)
    user.wait_for("print")
    assert [each["value"] for each in user.find('[name="choose/kit"][checked]')] == [kit]
