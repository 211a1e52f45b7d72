"""Home's warning goes by what the browser says of its storage."""

from support.driving import QUICK, User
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
