"""Keeping games: the one warning, backups, moving to the installed app, and the share sheet."""

import json

import pytest

import numbertable as nt
from numbertable.engine.links import read_link
from support.driving import QUICK, User
from support.games import load_all
from support.sittings import HANDS, cyclic, match
from support.stores import Browser

pytest_plugins = ["support.shared_tab"]

START = match("pp", *HANDS)
PROMISES = "StorageManager.prototype.persisted = async () => true;"
AS_SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });'
INSTALLED = "navigator.standalone = true;"
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ url, files }) => {
    if (window.answer) throw new DOMException("No", answer);
    shared.push(url ?? await files[0].text());
};"""
WAKE_LOCK = """window.awake = 0;
const request = async () => (awake++, { release: async () => awake-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });"""


def play_and_go_home(user):
    user.open(START)
    user.reach_turn()
    user.move("6@b2")
    user.go("#")


def is_warned(user):
    """Once the page has had its answer from the browser."""
    user.page.evaluate("navigator.storage.persisted().then(() => new Promise(requestIdleCallback))")
    return bool(user.count("#advice .notice"))


def test_the_warning_comes_once_and_only_when_there_is_something_to_lose(user):
    user.go("#play/cyclic")
    user.open(START)
    user.go("#")
    assert not is_warned(user)
    play_and_go_home(user)
    user.sees("#advice", "may clear your games")
    user.press("keep")
    user.sees("#dialog", "starts empty")
    assert START.play("6@b2") in load_all(user.download("backup")[1])
    user.go("#games")
    user.go("#")
    assert not is_warned(user)


def test_a_browser_that_promises_to_keep_storage_gives_no_warning(open_page):
    user = User(open_page(init_scripts=[QUICK, PROMISES]))
    play_and_go_home(user)
    assert not is_warned(user)


def test_safari_is_not_believed_and_games_move_to_its_app_by_copy_and_paste(open_page):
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

    app = User(open_page(init_scripts=[QUICK, AS_SAFARI, INSTALLED]))
    app.click('#advice a[href="#games/import"]')
    app.page.fill("#pasted", copied)
    app.press("paste")
    app.sees("#notices", "1 game imported")
    assert app.page.get_attribute("html", "data-theme") == "dark"
    app.go("#")
    assert app.records() == safari.records() and not is_warned(app)


def test_on_a_phone_files_and_links_go_to_the_share_sheet(open_page):
    user = User(open_page(init_scripts=[QUICK, SHARE_SHEET], has_touch=True, is_mobile=True))
    page, downloads = user.page, []
    page.on("download", lambda file: downloads.append(file))
    user.open(START)
    user.go("#games")
    user.press("export-all")
    page.wait_for_function("() => shared.length === 1")
    user.press("export", 1)
    user.press("download")
    page.wait_for_function("() => shared.length === 2")
    user.press("make-link")
    backup, file, link = page.evaluate("shared")
    assert [*load_all(backup), nt.load(file), read_link(link)] == [START] * 3

    page.evaluate("answer = 'AbortError'")
    user.press("download")
    page.evaluate("answer = 'NotAllowedError'")
    assert nt.load(user.download("download")[1]) == START and len(downloads) == 1


def test_two_tabs_that_import_at_once_store_every_game_once(open_page):
    one = User(open_page("#games/import", init_scripts=[QUICK]))
    tabs = one, User(open_page("#games/import", context=one.page.context))
    games = [nt.new("cyclic", seed=seed).record() for seed in range(150)]
    for user, text in zip(tabs, ("".join(games[:100]), "".join(games[50:])), strict=True):
        user.page.fill("#pasted", text)
    go = "new BroadcastChannel('go')"
    for user in tabs:
        press = "document.querySelector('[data-action=paste]').click()"
        user.page.evaluate(f"() => {{ (window.go = {go}).onmessage = () => {press} }}")
    one.page.evaluate(f"{go}.postMessage(0)")
    for user in tabs:
        user.sees("#notices", "imported")
    count = "() => Object.keys(localStorage).filter((key) => key.includes('/game/')).length >= 150"
    one.page.wait_for_function(count)
    assert sorted(one.records().values()) == sorted(games)


def test_a_long_list_follows_what_another_tab_plays_and_deletes(open_page):
    many = Browser()
    many.take("".join(nt.new("cyclic", seed=seed).record() for seed in range(300)))
    listing = User(open_page(init_scripts=[QUICK]))
    listing.store(many.store.texts)
    listing.go("#games")
    playing = User(open_page("#game/7", context=listing.page.context))
    playing.proceed()
    playing.type(playing.table().legal_moves()[0])
    listing.sees('.entry:first-child:has(a[href="#game/7"])', "1 move")
    playing.go("#games")
    playing.press("delete", 7)
    listing.sees('[data-action="restore"][data-arg="7"]')


def test_another_tabs_many_writes_cost_few_drawings(user):
    user.run_python(
        "from numbertable.ui.pages.home_page import HomePage\n"
        "import js\n"
        "usual, js.heard = HomePage.on_stored, 0\n"
        "def count(page):\n"
        "    js.heard += 1\n"
        "    HomePage.on_stored = usual if js.heard > 1 else count\n"
        "HomePage.on_stored = count"
    )
    tell = "(n) => { while (n--) dispatchEvent(new StorageEvent('storage')) }"
    for heard, events in enumerate((1000, 1), 1):
        user.page.evaluate(tell, events)
        user.page.wait_for_function("(count) => heard >= count", arg=heard)
        assert user.page.evaluate("heard") == heard


def test_an_import_shows_progress_and_says_so_if_it_is_left(user):
    user.go("#games/import")
    text = "".join(nt.new("cyclic", seed=seed).record() for seed in range(100)) * 100
    user.page.evaluate("(text) => { document.querySelector('#pasted').value = text }", text)
    user.press("paste")
    user.page.wait_for_function("() => document.querySelector('#dialog progress')?.value > 0")
    user.go("#")
    assert "import stopped" in user.text("#notices") and user.records() == {}


def test_without_a_worker_a_review_shows_progress_and_can_be_left(open_page, host):
    host.files = {name: file for name, file in host.files.items() if "/worker" not in name}
    user = User(open_page(init_scripts=[QUICK], allow="404"))
    user.open(match("pp", *(*HANDS, "1@b2", "3@c2", "pass", "pass") * 9, rounds=9))
    user.go("#review/1")
    user.page.wait_for_function("() => document.querySelector('.working progress')?.value > 0")
    user.click("a.brand")
    assert user.wait_for("home")


def test_links_carry_no_tracker_and_a_puzzles_link_never_opens_another(open_page):
    user = User(open_page("?fbclid=Iw1#puzzle/easy", init_scripts=[QUICK]))
    user.wait_for("turn")
    user.press("share")
    link, board = user.page.input_value("#link"), user.text(".grid")
    assert "fbclid" not in link + user.page.url
    fragment = "#" + link.partition("#")[2]
    for address in (fragment + "/", fragment + "?utm_source=chat"):
        user.go("#")
        user.go(address)
        assert user.wait_for("turn") and user.text(".grid") == board
    for address in ("#puzzle/at", fragment[:-9], fragment.replace("/at/", "/a/")):
        user.go(address)
        assert user.wait_for("home") and "damaged" in user.text("#notices")


def test_the_screen_stays_lit_only_while_computers_are_watched(open_page):
    user = User(open_page(init_scripts=[WAKE_LOCK]))
    for step, awake in (
        (lambda: user.open(cyclic("cccc")), 1),
        (lambda: user.press("pause"), 0),
        (lambda: user.press("pause"), 1),
        (lambda: user.open(cyclic("cpcc")), 0),
    ):
        step()
        user.page.wait_for_function("(count) => awake === count", arg=awake)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_browsers_forced_dark_leaves_a_chosen_theme_as_it_is(open_page, theme):
    chosen = f"localStorage['number-table/settings'] = {json.dumps(json.dumps({'theme': theme}))}"
    user = User(open_page(init_scripts=[chosen], color_scheme="dark", reduced_motion="reduce"))
    user.open(cyclic("pppp", laid=3))
    user.proceed()
    user.page.mouse.move(0, 0)
    usual = user.page.locator(".felt").screenshot()
    session = user.page.context.new_cdp_session(user.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert user.page.locator(".felt").screenshot() == usual


def test_a_wake_lock_that_is_refused_after_the_pause_is_no_fault(open_page):
    refusing = (
        WAKE_LOCK
        + """navigator.wakeLock.request = () => new Promise((_, reject) => {
        window.refuse = () => reject(new DOMException("No", "NotAllowedError"));
    });"""
    )
    user = User(open_page(init_scripts=[QUICK, refusing]))
    user.open(cyclic("cccc"))
    user.page.wait_for_function("() => !!window.refuse")
    user.press("pause")
    user.page.evaluate("refuse()")
    user.press("pause")
    user.sees(".table:not(.paused)")
