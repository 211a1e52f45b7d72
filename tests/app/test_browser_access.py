"""WCAG 2.2 AA on every screen, and the sizes that every screen must fit."""

from support import tour
from support.driving import QUICK, speaking
from support.fitting import CRAMPED, OVERFLOW, UNSAFE, faults_on, violations

SMALL_TARGETS = """() => {
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("a, button, input:not(#move), select, summary")]
        .filter((target) => target.checkVisibility())
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML.slice(0, 90));
}"""
# 640×360 is also a laptop at 200% zoom.
SIZES = [(320, 568), (360, 553), (568, 320), (740, 340), (640, 360), (768, 1024), (2560, 1440)]
# An iPhone on its side, and upright with the page on its home screen.
NOTCHED = {
    (844, 340): {"top": 0, "right": 47, "bottom": 21, "left": 47},
    (390, 844): {"top": 47, "right": 0, "bottom": 34, "left": 0},
}


def test_every_screen_fits_every_device_and_axe_finds_no_violation(open_tab):
    user = open_tab(init_scripts=[QUICK, speaking("es")])  # Spanish has the longer words.
    page = user.page
    page.emulate_media(reduced_motion="reduce")
    session = page.context.new_cdp_session(page)

    def faults(screen):
        for (width, height), insets in NOTCHED.items():
            page.set_viewport_size({"width": width, "height": height})
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            yield from ((width, fault) for fault in faults_on(page) + page.evaluate(UNSAFE, insets))
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            yield from ((width, fault) for fault in faults_on(page))
        for theme, size in ("dark", tour.DESKTOP), ("light", tour.PHONE):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size(size)
            if screen == "set-up":  # From under its sticky footer.
                page.evaluate("scrollTo(0, document.body.scrollHeight)")
            yield from ((theme, fault) for fault in faults_on(page) + violations(page))
        yield from page.evaluate(SMALL_TARGETS)

    found = [(screen, list(faults(screen))) for screen in tour.everything(user)]
    assert len(found) > 25
    assert [each for each in found if each[1]] == []


def test_with_large_text_nothing_is_lost_or_overlaps(open_tab):
    user = open_tab(init_scripts=[QUICK])
    page = user.page
    page.set_viewport_size({"width": 375, "height": 667})
    page.emulate_media(reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert page.evaluate("matchMedia('(max-width: 12em)').matches")
    faults = [
        (screen, fault)
        for screen in tour.everything(user)
        for fault in [*page.evaluate(CRAMPED), *["too wide"] * page.evaluate(OVERFLOW)[0]]
    ]
    assert faults == []


def test_owners_differ_by_shape_and_states_by_outline_in_forced_colours(user):
    page = user.page
    page.emulate_media(forced_colors="active")
    user.open(tour.factor_friends(*tour.ROUND[:5]))
    user.reach_turn()
    user.tap("card 7")

    def style(selector, name, part=None):
        read = "(element, [name, part]) => getComputedStyle(element, part)[name]"
        return page.locator(selector).first.evaluate(read, [name, part])

    shapes = [style(f".cell .owner-{seat}", "clipPath", "::before") for seat in (0, 1)]
    assert shapes[0] != shapes[1]
    assert style(".cell.fits", "borderStyle") != style(".cell:not(.fits)", "borderStyle")
    assert style('[aria-pressed="true"] .card', "outlineWidth") == "4px"
