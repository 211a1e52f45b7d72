"""A game outlives the back button, a closed tab, a second tab and failing storage."""

import numbertable as nt
from support.driving import QUICK, User
from support.games import played
from support.sittings import HANDS, match
from support.using import link_to

START = match("pp", *HANDS)
COUNT_REQUESTS = """window.asked = 0;
StorageManager.prototype.persist = async () => ++window.asked > 0;"""
# As a frozen tab is, which hears nothing of what the others store.
DEAFEN = """window.deaf = false;
addEventListener("storage", (event) => deaf && event.stopImmediatePropagation());"""
DENY = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FILL = """() => {
  let ballast = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.ballast = ballast + "x".repeat(size);
      ballast += "x".repeat(size);
    } catch {}
  }
}"""


def turn(user, move):
    user.reach_turn()
    user.move(move)


def test_another_tabs_many_writes_cost_few_drawings(user):
    user.run_python(
        "from numbertable.features.home.page import HomePage\n"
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


def test_back_leaves_a_game_and_forward_finds_it_to_the_last_move(user):
    user.click('[data-together="factor-friends"]')
    user.click('[type="submit"]')
    user.reach_turn()
    user.type(HANDS[0])
    user.page.go_back()
    user.wait_for("setup")
    user.page.go_forward()
    assert user.wait_for("handover") and user.address == "#game/1"
    assert (len(user.table().moves), len(user.records())) == (1, 1)


def test_back_and_forward_do_not_start_another_game_against_the_computer(user):
    user.play_the_computer("cyclic")
    user.wait_for("turn")
    user.page.go_back()
    user.wait_for("home")
    assert user.count("#first a") == 0  # Nobody has moved in it.
    user.page.go_forward()
    user.wait_for("turn")
    assert list(user.records()) == [1]


def test_two_tabs_keep_each_others_moves_and_a_closed_tabs_game_is_there(open_page):
    one = User(open_page(link_to(START), init_scripts=[QUICK, DEAFEN, COUNT_REQUESTS]))
    other = User(open_page("#game/1", context=one.page.context))
    turn(one, "6@b2")
    other.sees("#notices", "played on in another tab")
    assert (other.screen, other.text('[data-arg="cell b2"] .card')) == ("handover", "6")

    one.page.evaluate("deaf = true")
    turn(other, "3@b3")
    one.page.wait_for_function("(key) => localStorage[key].includes('3@b3')", arg=one.key(1))
    turn(one, "2@a2")
    one.sees("#notices", "Both are kept")
    both = {1: played(START, "6@b2", "3@b3").record(), 2: played(START, "6@b2", "2@a2").record()}
    assert (one.address, one.records()) == ("#game/2", both)

    one.page.close()
    assert other.page.evaluate("asked") == 0  # Firefox would put its question over the table.
    other.go("#")
    other.page.wait_for_function("() => asked === 1")
    other.click('a.entry[href="#game/2"]')
    other.sees('[data-arg="cell a2"]', "2")
    assert other.records() == both


def test_where_storage_is_denied_play_goes_on_with_a_warning_and_export_works(open_tab):
    user = open_tab(link_to(START), init_scripts=[DENY, QUICK])
    turn(user, "6@b2")
    assert "cannot save" in user.text("#notices")
    assert nt.load(user.download("rescue")[1]) == START.play("6@b2")
    user.go("#")
    user.click("#first a")
    turn(user, "3@b3")
    user.go("#games")
    assert nt.load(user.download("export-all")[1]) == played(START, "6@b2", "3@b3")


def test_where_storage_is_full_play_goes_on_and_is_stored_once_there_is_room(user):
    user.open(match("pp"))
    user.page.evaluate(FILL)
    turn(user, HANDS[0])
    assert "cannot save" in user.text("#notices")
    assert user.table() == match("pp")
    assert nt.load(user.download("rescue")[1]) == match("pp", HANDS[0])
    user.page.evaluate("localStorage.removeItem('ballast')")  # As if in another tab.
    user.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    user.page.wait_for_selector("#notices:empty", state="attached")
    assert user.table() == match("pp", HANDS[0])
