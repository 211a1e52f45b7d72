"""Print and play: what is on the sheets, and what comes out of the printer."""

import math
import re
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.draw.kit_chooser import kits_of
from numbertable.draw.nodes import Node
from numbertable.draw.paper import Order, leaf
from numbertable.engine.table import open_view
from numbertable.words import Catalogue
from support.games import GAMES

ROOT = Path(__file__).parents[2]
KITS = {kit.name: kit for kit in kits_of(GAMES)}
PAGES = {"cards": 4, "pen": 1, "puzzles": 2, "wheels": 3}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
READY = "[data-action=print]:not([aria-disabled])"
PIXELS_IN_A_MM = 96 / 25.4
NUMBERS = [str(number) for number in range(1, 17)]

# The only faces that every test machine has, and among the widest.
WIDE_FACES = """document.documentElement.style.cssText =
    "--text: DejaVu Sans; --figures: DejaVu Sans; --display: DejaVu Serif" """
# As a browser does that prints on the paper it has, whatever the page asks for.
IGNORE_PAPER_SIZE = """() => [...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
    .filter(rule => rule instanceof CSSPageRule).map(rule => rule.style.removeProperty("size"))"""
SPILLS = """() => [...document.querySelectorAll(".k-sheet")].flatMap(sheet => {
    const edge = sheet.getBoundingClientRect();
    const foot = sheet.querySelector(".k-footer").getBoundingClientRect();
    return [...sheet.querySelectorAll("p, li, text, .k-picture")].filter(part => {
        const box = part.getBoundingClientRect();
        return box.left < edge.left - 1 || box.right > edge.right + 1 || box.bottom > foot.top
            || foot.bottom > edge.bottom + 1;
    }).map(part => part.textContent);
})"""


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
    return [words(text) for text in within(node, "text")]


def sheets(kit, language="en", friends="yes", puzzles=()):
    say, order = Catalogue(language), Order({"friends": friends, "grade": "easy"}, puzzles)
    return [leaf(say, KITS[kit].game, sheet, 1, 1) for sheet in KITS[kit].sheets(say, order)]


def printed(page, **options):
    """The size of each page of the PDF, in millimetres."""
    pdf = page.pdf(**options)
    boxes = re.findall(rb"/Type /Page\b.*?/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf, re.S)
    return [tuple(float(points) * 25.4 / 72 for points in box) for box in boxes]


def pages_of(paper, count):
    return [pytest.approx(PAPERS[paper], abs=0.5)] * count


def millimetres(locator):
    box = locator.first.evaluate("part => part.getBoundingClientRect().toJSON()")
    return box["width"] / PIXELS_IN_A_MM, box["height"] / PIXELS_IN_A_MM


def violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


def test_each_player_has_cards_1_to_16_and_a_shape_of_their_own():
    _, blue, red, _ = sheets("cards")
    for sheet, shape in ((blue, "circle"), (red, "path")):
        cards = within(sheet, "k-card")
        assert [set(texts(card)) for card in cards] == [{number} for number in NUMBERS]
        assert {card.children[0].tag for card in cards} == {shape}


def test_the_table_of_friends_lists_factors_and_multiples():
    listed = texts(sheets("cards")[1])[-32:]
    friends = dict(zip(listed[::2], listed[1::2], strict=True))
    assert list(friends) == NUMBERS
    assert [friends[n] for n in ("1", "6", "13")] == ["any number", "1, 2, 3, 12", "1"]


@pytest.mark.parametrize("friends", ["yes", "no"])
def test_a_pairs_one_sheet_has_grids_both_strips_and_short_rules(friends):
    (sheet,) = sheets("pen", friends=friends)
    assert texts(sheet).count("a1") == texts(sheet).count("d4") == 3
    for owner in ("owner-0", "owner-1"):
        assert list(filter(None, map(words, within(sheet, owner)))) == NUMBERS * 3
    assert (len(within(sheet, "k-cut")), len(within(sheet, "li"))) == (2, 4)
    assert ("1, 2, 3, 12" in texts(sheet)) == (friends == "yes")


def test_a_worksheet_has_six_puzzles_and_on_another_page_every_answer():
    made = [nt.puzzle(seed, "easy") for seed in range(6)]
    asked, answers = sheets("puzzles", puzzles=[(open_view(p.table), p.solutions) for p in made])
    assert texts(asked).count("Your hand") == 6 and not any(" on " in t for t in texts(asked))
    listed = [text.split(" on ") for text in texts(answers) if " on " in text]
    assert sorted(f"{n}@{cell}" for numbers, cell in listed for n in numbers.split(", ")) == sorted(
        str(move) for puzzle in made for move in puzzle.solutions
    )


def test_each_suit_has_labels_1_to_6_in_its_shape():
    labels = within(sheets("wheels")[1], "k-label")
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
    figures = [text for text in texts(rules) if text.isdigit()]
    assert re.findall(r"<b>(\d+)</b>", diagram) == figures
    assert say(KITS[kit].needs) in words(rules)


def test_the_sheets_alone_print_at_their_real_size(open_page):
    count_prints = "window.prints = 0; window.print = () => { window.prints++ }"
    page = open_page("#print", init_scripts=[count_prints])
    page.get_by_role("button", name="Print 1 page").click()
    page.wait_for_function("() => window.prints === 1")
    assert page.is_checked("[value=a4]")
    assert violations(page) == []
    for kit, count in PAGES.items():
        page.check(f"[value={kit}]")
        page.wait_for_selector(READY)
        assert printed(page, prefer_css_page_size=True) == pages_of("a4", count)

    page.emulate_media(media="print")
    assert page.inner_text("body") == page.inner_text(".k-preview")
    assert millimetres(page.locator(".k-ruler"))[0] == pytest.approx(50, abs=0.1)
    wheels = page.locator(".k-wheel").evaluate_all(
        """wheels => wheels.map(wheel => [...wheel.querySelectorAll("circle.k-cut, text")]
            .map(part => [part.textContent, part.getBoundingClientRect()])
            .map(([digit, box]) => [digit, box.x + box.width / 2, box.y + box.height / 2]))"""
    )
    assert len(wheels) == 4
    for (_, x, y), *digits in wheels:
        # From just before twelve o'clock.
        clockwise = sorted(digits, key=lambda d: (math.atan2(d[1] - x, y - d[2]) + 0.1) % math.tau)
        assert "".join(digit for digit, _, _ in clockwise) == "142857"

    page.locator("[value=cards]").evaluate("choice => choice.click()")
    grid = millimetres(page.locator(".k-frame"))
    cards = millimetres(page.locator(".k-cut"))
    for four_cells, four_cards in zip(grid, cards, strict=True):
        assert four_cards / 4 == pytest.approx(40, abs=0.3)
        assert 2 < (four_cells - four_cards) / 4 < 6

    page.evaluate("location.hash = ''")
    page.wait_for_selector("[data-screen=home]")
    assert page.is_visible(".bar")
    assert page.evaluate("getComputedStyle(document.body).page") == "auto"


def test_spanish_in_the_dark_on_a_phone_fits_either_paper(open_page):
    phone = {"width": 320, "height": 640}
    page = open_page("#print", locale="es-MX", color_scheme="dark", viewport=phone)
    assert page.is_checked("[value=letter]")
    assert page.evaluate("document.documentElement.scrollWidth") == phone["width"]
    assert violations(page) == []

    page.evaluate(WIDE_FACES)
    page.emulate_media(media="print")
    root = "getComputedStyle(document.documentElement).colorScheme"
    assert page.evaluate(root) == "light"
    page.locator("[value=yes]").evaluate("choice => choice.click()")
    for kit, count in PAGES.items():
        page.locator(f"[value={kit}]").evaluate("choice => choice.click()")
        page.wait_for_selector(READY, state="attached")
        assert page.evaluate(SPILLS) == []
        assert printed(page, prefer_css_page_size=True) == pages_of("letter", count)

    assert len(page.evaluate(IGNORE_PAPER_SIZE)) == len(PAPERS)
    assert printed(page, format="A4") == pages_of("a4", PAGES["wheels"])
    page.locator("[value=a4]").evaluate("choice => choice.click()")
    assert printed(page, format="Letter") == pages_of("letter", PAGES["wheels"])
