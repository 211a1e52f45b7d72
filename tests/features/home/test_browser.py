"""Home's warning goes by what the browser says of its storage."""

import pytest
from playwright.sync_api import Locator

import numbertable as nt
from support.driving import QUICK, User, speaking
from support.fitting import OVERFLOW
from support.games import GAMES
from support.sittings import HANDS, match

START = match("pp", *HANDS)
PROMISES = "StorageManager.prototype.persisted = async () => true;"
AS_SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });'
INSTALLED = "navigator.standalone = true;"


def play_and_go_home(user):
    user.open(START)
    user.reach_turn()
    user.move("6@b2")
    user.go("#")


def is_warned(user):
    """Once the page has had its answer from the browser."""
    user.page.evaluate("navigator.storage.persisted().then(() => new Promise(requestIdleCallback))")
    return bool(user.count("#advice .notice"))


def test_a_browser_that_promises_to_keep_storage_gives_no_warning(open_tab):
    user = open_tab(init_scripts=[QUICK, PROMISES])
    play_and_go_home(user)
    assert not is_warned(user)


def test_safari_is_not_believed_and_games_move_to_its_app_by_copy_and_paste(open_page, open_tab):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    safari = User(open_page(init_scripts=[QUICK, PROMISES, AS_SAFARI], **clipboard))
    safari.press("settings")
    safari.page.check('[name="setting/theme"][value="dark"]', force=True)
    safari.page.keyboard.press("Escape")
    play_and_go_home(safari)
    safari.press("keep")
    safari.press("copy-backup")
    safari.sees("#dialog", "Copied")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app = open_tab(init_scripts=[QUICK, AS_SAFARI, INSTALLED])
    app.click('#advice a[href="#games/import"]')
    app.page.fill("#pasted", copied)
    app.press("paste")
    app.sees("#notices", "1 game imported")
    assert app.page.get_attribute("html", "data-theme") == "dark"
    app.go("#")
    assert app.records() == safari.records() and not is_warned(app)


CONTROLS = """() => [...document.querySelectorAll("a, button, input, select")]
    .filter((each) => each.checkVisibility()).length"""


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_new_visitor_sees_few_controls_and_words_and_need_not_scroll(open_tab, locale):
    page = open_tab(init_scripts=[speaking(locale)]).page
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.get_attribute("html", "lang") == locale
    assert page.evaluate(CONTROLS) <= 11
    assert len(" ".join(page.locator(".pitch p").all_inner_texts()).split()) <= 25
    for size in ({"width": 390, "height": 844}, {"width": 320, "height": 568}):
        page.set_viewport_size(size)
        assert page.evaluate(OVERFLOW) == [False, False]


def test_home_has_at_most_twelve_controls_besides_faces_however_much_is_stored(open_tab):
    user = open_tab(init_scripts=[QUICK])
    for game in GAMES:
        user.open(nt.new(game, ["Ann", *nt.ladder(game)[0]], seed=1))
        user.reach_turn()
        user.move(user.table().legal_moves()[0])
    for sign in "#advice .notice", ".resume":
        user.go("#games")
        user.go("#")
        user.sees(sign)
        assert user.page.evaluate(CONTROLS) == 12
    for game in GAMES:
        alone, together = (user.page.locator(f'[data-{w}="{game}"]') for w in ("play", "together"))
        sizes = [
            (box["width"], box["height"]) for box in map(Locator.bounding_box, (alone, together))
        ]
        assert sizes[0] == pytest.approx(sizes[1], abs=1)
    user.go("#setup/cyclic")
    user.proceed()
    user.go("#")
    assert user.page.evaluate(CONTROLS) == 12 + user.count("#faces button") == 14


def test_enter_finishes_a_name(user):
    user.go("#people")
    user.press("add")
    user.page.fill('[name="name"]', "Bo")
    user.page.keyboard.press("Enter")
    user.page.wait_for_selector("#dialog:not([open])", state="attached")
    assert (user.address, user.text(".people > :nth-child(2)")) == ("#people", "Bo")


def test_the_other_ways_open_by_keyboard_and_back_from_one_is_home(user):
    user.page.focus('[data-opens="ways-cyclic"]')
    user.page.keyboard.press("Enter")
    user.page.focus('#ways-cyclic a[href="#setup/cyclic/solo"]')
    user.page.keyboard.press("Enter")
    assert user.wait_for("setup") and user.count("dialog[open]") == 0
    user.page.press('[name="preset"]:checked', "Enter")
    assert (user.screen, user.count("[type=submit]:focus")) == ("setup", 1)
    user.page.go_back()
    assert user.wait_for("home") and user.count("dialog[open]") == 0


CONTRASTS = """(felt) => {
    const luminance = (name) => {
        felt.style.color = `var(--${name})`;
        const [r, g, b] = getComputedStyle(felt).color.match(/\\d+/g).map((part) => part / 255)
            .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        felt.style.color = "";
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return ["chalk", "chalk-quiet", "amber"].flatMap((ink) =>
        ["felt", "felt-light", "felt-deep"].map((shade) => luminance(ink) / luminance(shade)));
}"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_game_has_its_own_felt_on_every_shade_of_which_words_can_be_read(user, theme):
    user.page.emulate_media(color_scheme=theme)
    felts = [tuple(felt.evaluate(CONTRASTS)) for felt in user.page.locator(".tile, #today").all()]
    assert len(set(felts)) == len(GAMES) + 1
    assert min(map(min, felts)) >= 4.5


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (1024, 768), (1440, 900)])
def test_home_fills_a_large_window_and_the_creatures_are_large(user, width, height):
    user.page.set_viewport_size({"width": width, "height": height})
    today = user.page.locator("#today").bounding_box()
    assert today["width"] > 0.9 * width and 0.9 * height < today["y"] + today["height"] < height
    faces = user.page.locator("[data-play] .portrait")
    widths = faces.evaluate_all("(all) => all.map((face) => face.clientWidth)")
    assert len(widths) == len(GAMES) and min(widths) >= 100
