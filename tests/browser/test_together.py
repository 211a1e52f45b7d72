"""The doors at home, playing together, and what the table says to its players."""

import numbertable as nt
from support import tour
from support.driving import User
from support.sittings import HANDS, cyclic, match

pytest_plugins = ["support.shared_tab"]

NOTE_SCREENS = """() => {
    const root = document.documentElement;
    window.seen = new Set();
    const title = () => document.querySelector("#title")?.textContent;
    new MutationObserver(() => seen.add(`${root.dataset.screen}: ${title()}`))
        .observe(root, { subtree: true, attributes: true, characterData: true });
}"""


def start(user):
    user.click('[type="submit"]')


def test_a_tile_plays_the_computer_at_the_level_above_its_button(user):
    user.page.check('[name="solo/cyclic"][value="hard"]')
    user.click('a[href="#play/cyclic"]')
    user.wait_for("turn")
    assert [player.level for player in user.table().players] == [None, "hard", "hard", "hard"]
    assert (user.text("#title"), user.text(".near .you")) == ("Your turn", "You")
    for page in ("#games", "#"):
        user.go(page)
        assert user.count(".entry") == 0
    levels = user.page.locator(".level :checked")
    assert [each.input_value() for each in levels.all()] == ["beginner", "hard"]


def test_three_people_leave_the_fourth_seat_to_the_computer(user):
    user.click('a[href="#setup/cyclic"]')
    assert user.count('[name^="option/"]') == 0
    user.page.check('[name="people"][value="3"]')
    for seat, name in enumerate(("Ann", "Bo", "Cy")):
        user.page.fill(f'[name="name/{seat}"]', name)
    user.page.keyboard.press("Enter")
    user.wait_for("handover")
    assert list(map(str, user.table().players)) == [
        "Ann",
        "Bo",
        "Cy",
        "Diamonds [computer beginner]",
    ]


def test_two_players_of_one_name_can_be_told_apart(user):
    user.click('a[href="#setup/factor-friends"]')
    user.page.fill('[name="name/0"]', "Red")
    start(user)
    assert user.text("#title") == "Pass the device to Red 1"
    user.proceed()
    user.tap("suggest", "done")
    assert user.text("#title") == "Pass the device to Red 2"


def test_a_dealt_match_with_open_hands_takes_two_taps_a_card_and_two_more_a_round(user):
    user.click('a[href="#setup/factor-friends"]')
    user.press("options")
    user.page.check('[name="dealt"][value="yes"]')
    user.page.check('[name="option/hands"][value="open"]')
    user.page.evaluate(NOTE_SCREENS)
    start(user)
    user.taps = 0
    while user.reach_turn() == "turn":
        table = user.table()
        assert user.count(".hand") == 2 and len(table.legal_moves()) > 1
        user.move(nt.choose(table.view(table.to_move), "medium"))
    cards = sum("@" in str(move) for move in user.table().moves)
    assert user.taps <= 2 * cards + 2 * 3
    seen = user.page.evaluate("[...seen]")
    assert not [each for each in seen if each.startswith("handover")]
    assert any("Nothing fits, so" in each for each in seen)
    assert "had no card that fits" in user.text(".moves")

    user.press("rematch")
    assert user.wait_for("turn") and user.count(".picker") == 0


def test_a_match_ends_on_its_own_score_and_winner(user):
    lost_last = (*tour.HANDS, "1@a1", "pass", "pass")
    user.open(
        match("pp", *tour.ROUND, *tour.ROUND_TWO[:2], "7@a1", "pass", "pass", *lost_last, first=2)
    )
    assert (user.text("#title"), user.text(".detail")) == ("Ann wins!", "By 2 rounds to 1.")
    assert user.page.locator(".side-of > b").all_text_contents() in (["2", "1"], ["1", "2"])
    assert (user.text(".winner .name"), user.text(".winner > b")) == ("Ann", "2")
    assert (user.count(".rounds li"), user.count(".count, .plate.active")) == (3, 0)


def test_the_table_says_its_goal_and_unusual_rules_and_nothing_idle(user):
    user.open(match("pc", *HANDS, rounds=1, neighbours="diagonal", discards="hidden"))
    assert user.text(".goal") == "Goal: place the most cards Corners touch Hidden discards"
    assert user.count('[data-action="share"], [data-action="moves"]:visible') == 0
    assert "0 rounds" not in user.page.inner_html("#page")


def test_undoing_anothers_move_names_it_asks_them_and_says_what_happened(user):
    user.open(match("pp", HANDS[0]))
    user.proceed()
    user.tap("pick 7")
    user.press("undo")
    assert "Take back Ann’s move?" in user.text("#dialog") and user.count(".hand") == 0
    user.press("agree")
    assert (user.screen, user.text("#prompt .alert")) == ("handover", "Ann’s move was taken back.")
    user.proceed()
    assert user.page.locator(".hand b").all_text_contents() == HANDS[0].split()[1:]
    user.tap("done")
    user.reload()
    assert (user.screen, user.count(".hand")) == ("handover", 0)
    user.proceed()
    assert (user.seat, user.text(".hand")) == (1, "7")


def test_a_lone_player_switches_the_memory_aid_on_which_marks_the_game(user):
    user.open(cyclic("pccc", laid=3))
    assert user.count(".rows .face, [data-action=hint]") == 0
    user.press("aid")
    user.press("aid-on")
    assert (user.count(".rows .face"), user.table().options["memory-aid"]) == (3, "on")
    user.press("aid")
    assert (user.count(".rows .face"), user.table().options["assisted"]) == (0, "yes")
    user.press("aid")  # There is nothing left to warn of.
    assert (user.count(".rows .face"), user.count("dialog[open]")) == (3, 0)
    user.open(cyclic("ppcc", laid=3))
    assert user.count("[data-action=aid], [data-action=cards]") == 0


def test_whoever_watches_four_computers_may_see_the_cards(user):
    user.open(cyclic("cccc", laid=2))
    user.press("pause")
    assert user.count(".slot .back") >= 6 or user.screen != "waiting"
    user.press("cards")
    assert user.count(".slot .back") == 0 and user.count(".slot .face") >= 8


def test_the_players_row_is_the_largest_and_lies_next_to_their_hand(user):
    user.open(cyclic("cpcc", "play 4S 2", laid=1))
    wells = [user.page.locator(f".row.suit-{seat} .well").first.bounding_box() for seat in range(4)]
    assert sorted(range(4), key=lambda seat: wells[seat]["y"]) == [2, 3, 0, 1]
    assert wells[1]["width"] > 1.25 * wells[0]["width"]


def test_a_game_set_up_in_english_is_all_spanish_in_spanish(open_page):
    user = User(open_page(locale="es"))
    user.open(nt.new("cyclic", seed=1))
    assert user.text("#title") == "Pasa el dispositivo a Picas"
    assert not {"Spades", "Hearts"} & set(user.page.inner_text("#page").split())


def test_a_lost_card_is_told_and_home_offers_the_game_again(user):
    user.open(match("pc", *HANDS, "6@b2", "3@b3", discards="hidden"))
    assert user.text(".detail") == "Bo placed 3 on b3. Your 3 was discarded."
    user.go("#")
    assert user.count(".carry-on a") == 1
    user.click("#resume-factor-friends a")
    assert (user.wait_for("turn"), user.address) == ("turn", "#game/1")


def test_a_hint_turns_the_wheel_to_the_number_that_it_names(user):
    table = cyclic("pccc", laid=4, memory_aid="on")
    user.open(table)
    user.tap("wheel", "wheel")
    user.press("hint")
    user.sees(".advised")
    assert user.text(".tape") == nt.hint(table.view(0)).phrase.data["number"] != "285714"
