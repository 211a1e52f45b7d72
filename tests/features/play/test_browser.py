"""The table in a browser: whole games by clicks, its handles and its layout."""

import json

import pytest

from support.driving import NEWCOMER, QUICK
from support.games import sample
from support.sittings import HANDS, cyclic, match
from support.using import CONTINUE
from support.whole_games import names_the_result, play_to_the_end

WAKE_LOCK = """window.awake = 0;
const request = async () => (awake++, { release: async () => awake-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });"""


def test_the_table_says_its_goal_and_unusual_rules_and_nothing_idle(user):
    user.open(match("pc", *HANDS, rounds=1, neighbours="diagonal", discards="hidden"))
    assert user.text(".goal") == "Goal: place the most cards Corners touch Hidden discards"
    assert user.count('[data-action="share"], .moves') == 0
    assert "0 rounds" not in user.page.inner_html("#page")


def test_the_players_row_lies_next_to_their_hand(user):
    user.open(cyclic("cpcc", "play 4S 2", laid=1))
    wells = [user.page.locator(f".row.suit-{seat} .well").first.bounding_box() for seat in range(4)]
    assert sorted(range(4), key=lambda seat: wells[seat]["y"]) == [2, 3, 0, 1]


def test_the_screen_stays_lit_only_while_computers_are_watched(open_tab):
    user = open_tab(init_scripts=[WAKE_LOCK])
    for step, awake in (
        (lambda: user.open(cyclic("cccc")), 1),
        (lambda: user.press("pause"), 0),
        (lambda: user.press("pause"), 1),
        (lambda: user.open(cyclic("cpcc")), 0),
    ):
        step()
        user.page.wait_for_function("(count) => awake === count", arg=awake)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_browsers_forced_dark_leaves_a_chosen_theme_as_it_is(open_tab, theme):
    chosen = f"localStorage['number-table/settings'] = {json.dumps(json.dumps({'theme': theme}))}"
    user = open_tab(init_scripts=[chosen], output=True)
    user.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    user.open(cyclic("pppp", laid=3))
    user.proceed()
    user.page.mouse.move(0, 0)
    usual = user.page.locator(".felt").screenshot()
    session = user.page.context.new_cdp_session(user.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert user.page.locator(".felt").screenshot() == usual


def test_a_wake_lock_that_is_refused_after_the_pause_is_no_fault(open_tab):
    refusing = (
        WAKE_LOCK
        + """navigator.wakeLock.request = () => new Promise((_, reject) => {
        window.refuse = () => reject(new DOMException("No", "NotAllowedError"));
    });"""
    )
    user = open_tab(init_scripts=[QUICK, refusing])
    user.open(cyclic("cccc"))
    user.page.wait_for_function("() => !!window.refuse")
    user.press("pause")
    user.page.evaluate("refuse()")
    user.press("pause")
    user.sees(".table:not(.paused)")


@pytest.mark.parametrize("game", ["factor-friends", "cyclic"])
def test_one_tap_from_home_starts_a_game_against_the_computer_with_no_handovers(user, game):
    user.play_the_computer(game)
    user.wait_for("turn")
    user.page.evaluate("""() => {
      const root = document.documentElement;
      window.screens = new Set();
      new MutationObserver(() => screens.add(root.dataset.screen))
        .observe(root, { attributeFilter: ["data-screen"] });
    }""")
    play_to_the_end(user)
    assert names_the_result(user)
    screens = set(user.page.evaluate("[...screens]"))
    assert "waiting" in screens and "handover" not in screens


def test_the_handles_follow_a_game_of_typed_moves(user):
    def handles():
        return user.screen, user.seat, user.count(CONTINUE), user.count("input#move")

    user.open(match("pp", *HANDS, "6@b2", "pass", rounds=2))
    assert handles() == ("handover", None, 1, 0)
    user.proceed()
    assert handles() == ("turn", 0, 0, 1)
    user.type("4@b1")
    assert "6 on b2" in user.text("#prompt .alert")
    user.type("pass")  # It is not confirmed, although a card fits.
    assert handles() == ("summary", None, 1, 0)
    user.reach_turn()
    user.type(HANDS[0])
    user.reach_turn()
    user.page.focus("input#move")
    user.page.keyboard.press("Control+z")
    assert (user.seat, user.page.input_value("input#move")) == (1, "")

    user.open(cyclic("pccc", laid=1))
    user.type("swap H1 S1")
    assert handles() == ("look", 0, 1, 0)
    user.open(sample("cyclic-1"))
    assert handles() == ("over", None, 0, 0)


def test_cells_show_their_names_for_the_keyboard_or_a_setting_and_not_for_a_tap(user):
    def names():
        return user.page.locator(".coordinate:visible").count()

    user.open(match("pc", *HANDS))
    user.tap("card 6")
    assert names() == 0
    user.page.keyboard.press("ArrowUp")
    assert names() == 16
    user.tap("card 8")
    assert names() == 0
    for value, count in ("on", 16), ("needed", 0):
        user.press("settings")
        user.click(f'label:has([name="setting/names"][value="{value}"])')
        user.click("#dialog [data-closes]")
        assert names() == count


@pytest.mark.parametrize("game", ["factor-friends", "cyclic"])
def test_at_320_px_a_first_game_is_played_by_keys_and_settings_is_in_reach(open_tab, game):
    user = open_tab(init_scripts=[NEWCOMER])
    page = user.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.focus(f'[data-play="{game}"]')
    page.keyboard.press("Enter")
    user.sees(".tip", "Tap one of your cards")
    moves = len(user.table().moves)
    for key in ("Enter", "ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert len(user.table().moves) > moves
    user.press("settings")
    user.click("#dialog [data-opens=rules]")
    user.sees(f"#rules[open] #rules-{game}[open]")
