"""What comes out of the printer."""

import math
import re

import pytest

from support.driving import speaking
from support.fitting import violations

PAGES = {"cards": 4, "pen": 1, "puzzles": 2, "wheels": 3}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
READY = "[data-action=print]:not([aria-disabled])"
PIXELS_IN_A_MM = 96 / 25.4
# The only faces that every test machine has, and among the widest.
WIDE_FACES = """document.documentElement.style.cssText =
    "--text: DejaVu Sans" """
# As a browser does that prints on the paper it has, whatever the page asks for.
IGNORE_PAPER_SIZE = """() => [...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
    .filter(rule => rule instanceof CSSPageRule).map(rule => rule.style.removeProperty("size"))"""
SPILLS = """() => [...document.querySelectorAll(".k-sheet")].flatMap(sheet => {
    const edge = sheet.getBoundingClientRect();
    const foot = sheet.querySelector(".k-footer").getBoundingClientRect();
    const parts = sheet.querySelectorAll("div:not(.k-wheel *, .k-footer, .k-ruler), p, li, b");
    return [...parts].filter(part => {
        const box = part.getBoundingClientRect();
        return box.left < edge.left - 1 || box.right > edge.right + 1 || box.bottom > foot.top
            || foot.bottom > edge.bottom + 1;
    }).map(part => part.textContent);
})"""
CRAMPED = """() => [...document.querySelectorAll(".k-sheet")].flatMap(sheet => {
    const parts = [...sheet.querySelectorAll("h3, li, .k-beside p, .k-puzzle > p, .k-friends p")];
    const reaches = (a, b) => a.left + 1 < b.right && a.top + 1 < b.bottom;
    const meet = (a, b) => reaches(a, b) && reaches(b, a);
    return parts.filter((part, n) => parts.slice(0, n)
        .some(other => meet(part.getBoundingClientRect(), other.getBoundingClientRect())));
}).map(part => part.textContent)"""
# The widest line and the most lines that a grade allows: puzzles as dealt seldom come near.
LONGEST_ANSWERS = """
from numbertable.games.factor_friends.draw import kits
from numbertable.games.factor_friends.rules import Place
longest = [Place(16, cell) for cell in range(11)] + [Place(n, 15) for n in range(9, 17)]
kits._puzzle = lambda *about, drawn=kits._puzzle: drawn(*about[:-1], about[-1] and longest)
"""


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


def test_the_sheets_alone_print_at_their_real_size(open_tab):
    count_prints = "window.prints = 0; window.print = () => { window.prints++ }"
    page = open_tab("#print", init_scripts=[count_prints]).page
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
        """wheels => wheels.map(wheel => [wheel, ...wheel.querySelectorAll("b")]
            .map(part => [part.textContent, part.getBoundingClientRect()])
            .map(([digit, box]) => [digit, box.x + box.width / 2, box.y + box.height / 2]))"""
    )
    assert len(wheels) == 4
    for (_, x, y), *digits in wheels:
        # From just before twelve o'clock.
        clockwise = sorted(digits, key=lambda d: (math.atan2(d[1] - x, y - d[2]) + 0.1) % math.tau)
        assert "".join(digit for digit, _, _ in clockwise) == "142857"

    page.locator("[value=cards]").evaluate("choice => choice.click()")
    assert millimetres(page.locator(".k-card")) == pytest.approx((40, 40), abs=0.3)
    assert millimetres(page.locator(".k-grid > div")) == pytest.approx((44, 44), abs=0.3)

    page.evaluate("location.hash = ''")
    page.wait_for_selector("[data-screen=home]")
    assert page.is_visible(".bar")
    assert page.evaluate("getComputedStyle(document.body).page") == "auto"


def test_spanish_in_the_dark_on_a_phone_fits_either_paper(open_tab):
    phone = {"width": 320, "height": 640}
    user = open_tab("#print", init_scripts=[speaking("es-MX")])
    page = user.page
    page.set_viewport_size(phone)
    page.emulate_media(color_scheme="dark")
    assert page.is_checked("[value=letter]")
    assert page.evaluate("document.documentElement.scrollWidth") == phone["width"]
    assert violations(page) == []

    user.run_python(LONGEST_ANSWERS)
    page.evaluate(WIDE_FACES)
    page.emulate_media(media="print")
    root = "getComputedStyle(document.documentElement).colorScheme"
    assert page.evaluate(root) == "light"
    page.locator("[value=yes]").evaluate("choice => choice.click()")
    for kit, count in PAGES.items():
        page.locator(f"[value={kit}]").evaluate("choice => choice.click()")
        page.wait_for_selector(READY, state="attached")
        assert page.evaluate(SPILLS) == []
        assert page.evaluate(CRAMPED) == []
        lines = page.locator(".k-name")  # On the puzzles, and not on their answers.
        assert lines.count() == (kit == "puzzles")
        assert not lines.count() or millimetres(lines)[0] >= 70
        assert printed(page, prefer_css_page_size=True) == pages_of("letter", count)

    assert len(page.evaluate(IGNORE_PAPER_SIZE)) == len(PAPERS)
    assert printed(page, format="A4") == pages_of("a4", PAGES["wheels"])
    page.locator("[value=a4]").evaluate("choice => choice.click()")
    assert printed(page, format="Letter") == pages_of("letter", PAGES["wheels"])
