"""The table's controller, with a game on this device."""

import asyncio

import pytest

import numbertable as nt
from numbertable.storage.numbers import GAME
from numbertable.storage.save import Save, write_save
from numbertable.words import Catalogue
from support import tour
from support.sittings import HANDS, NAMES, cyclic, match
from support.whole_games import names_the_result, play_to_the_end

START = match("pp", *HANDS)


def start(user):
    user.click('[type="submit"]')


def turn(user, move):
    user.reach_turn()
    user.move(move)


def test_a_hint_is_the_engines_and_is_there_only_when_the_table_allows_it(user):
    for table in tour.factor_friends(*tour.ROUND[:6], hints="on"), tour.full_rows(memory_aid="on"):
        user.open(table)
        user.reach_turn()
        user.press("hint")
        user.sees(".advised")
        say = Catalogue("en").naming(table.game, NAMES)
        assert user.text(".prompt .alert") == say.say(nt.hint(table.view(table.to_move)).phrase)
    for table in tour.factor_friends(*tour.ROUND[:6]), tour.full_rows(hints="on"):
        user.open(table)
        user.reach_turn()
        assert user.count('[data-action="hint"]') == 0


def test_a_dealt_match_with_open_hands_takes_two_taps_a_card_and_two_more_a_round(user):
    user.click('[data-together="factor-friends"]')
    user.check('[name="preset"][value="young"]')
    start(user)
    user.taps = 0
    while user.reach_turn() == "turn":
        table = user.table()
        assert user.count(".hand") == 2 and len(table.legal_moves()) > 1
        user.move(nt.choose(table.view(table.to_move), "medium"))
    cards = sum("@" in str(move) for move in user.table().moves)
    assert user.taps <= 2 * cards + 2 * 3
    assert "handover" not in user.shell.screens

    user.press("rematch")
    assert user.wait_for("turn") and user.count(".picker") == 0


def test_a_match_ends_on_its_own_score_and_winner(user):
    lost_last = (*tour.HANDS, "1@a1", "pass", "pass")
    user.open(
        match("pp", *tour.ROUND, *tour.ROUND_TWO[:2], "7@a1", "pass", "pass", *lost_last, first=2)
    )
    assert (user.text("#title"), user.text(".reason")) == (
        "Ann wins!",
        "Ann won more rounds: 2 to 1.",
    )
    assert user.texts(".side-of > b") in (["2", "1"], ["1", "2"])
    assert (user.text(".winner .name"), user.text(".winner > b")) == ("Ann", "2")
    assert (user.count(".running"), user.count(".plate.active")) == (1, 0)


def test_undoing_anothers_move_names_it_asks_them_and_says_what_happened(user):
    user.open(match("pp", HANDS[0]))
    user.proceed()
    user.tap("pick 7")
    user.press("undo")
    assert "Take back Ann’s move?" in user.text("#dialog") and user.count(".hand") == 0
    user.press("agree")
    assert (user.screen, user.text("#prompt .alert")) == (
        "handover",
        "Taken back: Ann picked a hand.",
    )
    user.proceed()
    assert user.texts(".hand b") == HANDS[0].split()[1:]
    user.tap("done")
    user.reload()
    assert (user.screen, user.count(".hand")) == ("handover", 0)
    user.proceed()
    assert (user.seat, user.texts(".hand .card")) == (1, ["7"])


def test_a_lone_player_switches_the_memory_aid_on_which_marks_the_game(user):
    user.open(cyclic("pccc", laid=3))
    assert user.count(".rows .face, [data-action=hint]") == 0
    user.press("aid")
    user.press("agree")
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
    assert (user.count(".slot .back"), user.count(".slot .face")) == (8, 0)
    user.press("cards")
    assert (user.count(".slot .back"), user.count(".slot .face")) == (0, 8)


def test_a_game_set_up_in_english_is_all_spanish_in_spanish(new_user):
    user = new_user(language="es")
    user.open(nt.new("cyclic", seed=1))
    assert user.text("#title") == "Pasa el dispositivo a Picas"
    assert not {"Spades", "Hearts"} & set(user.text("#page").split())


def test_a_tab_keeps_its_game_when_another_stores_a_different_one_under_its_number(user):
    user.open(START)
    user.store({f"{GAME}1": write_save(Save.of(cyclic("pppp")), 0)})
    user.hear_storage()
    assert user.address == "#game/2"
    turn(user, "6@b2")
    assert user.records() == {1: cyclic("pppp").record(), 2: START.play("6@b2").record()}


def test_a_game_on_the_table_outlives_cleared_storage(user):
    user.open(START)
    user.memory.texts.clear()
    turn(user, "6@b2")
    assert user.table() == START.play("6@b2")


def test_factor_friends_in_hot_seat_from_set_up_to_a_rematch(user):
    user.set_up("factor-friends", "Ann", "Bo")
    user.fill('[name="option/rounds"]', "2")
    user.check('[value="hidden"]')
    user.click('[type="submit"]')
    assert user.wait_for("handover") and "Ann" in user.text("#title")
    user.press("skip-tips")  # Bo is new.
    play_to_the_end(user)
    assert names_the_result(user)
    finished = user.table()
    assert (finished.options["rounds"], finished.options["discards"]) == ("2", "hidden")

    user.press("rematch")
    user.wait_for("handover")
    again = user.table()
    assert (again.players, again.moves, again.options["first"]) == (finished.players, (), "2")
    assert user.records()[1] == finished.record()


def test_cyclic_in_hot_seat_from_set_up_takes_at_most_six_taps_a_turn(user):
    user.set_up("cyclic", people=4)
    user.click('[type="submit"]')
    assert 3 <= play_to_the_end(user) <= 6
    assert names_the_result(user)
    assert "142857" in user.text(".result")


def test_a_turn_with_a_catch_up_a_swap_and_then_a_wrong_declaration_takes_six_taps(user):
    user.open(cyclic("pppp", "swap S1 H1", "end", laid=6))
    user.taps = 0
    assert user.reach_turn() == "turn"
    user.move("swap H1 C1")
    assert (user.screen, user.count(".face")) == ("turn", 2)
    user.move("declare")
    assert (user.screen, user.seat, user.count(".face")) == ("summary", None, 6)
    user.proceed()
    assert (user.screen, user.count(".face"), user.taps) == ("handover", 0, 6)
    assert "declared wrongly." in user.latest_move()


def test_a_table_of_computers_can_be_paused_and_watched_to_its_end(user):
    user.open(match("cc", rounds=2))
    user.sees("#news", "picked")
    user.press("pause")
    assert (user.screen, user.text("#title"), user.count(".hand")) == ("waiting", "Paused", 0)
    assert not user.wait_a_step() and len(user.table().moves) == 1
    user.press("pause")
    user.wait_for("over")
    assert names_the_result(user)


def test_the_page_says_why_before_it_passes_for_someone_who_is_stuck(user):
    table = tour.factor_friends(*tour.ROUND[:-2], seats="cp")
    user.open(table)
    assert "Nothing fits, so" in user.text("#title") and user.table() == table
    user.sees("#news", "had no card that fits")


def test_a_move_is_stored_before_it_sounds_flies_and_is_announced(user):
    user.open(match("pc", *HANDS))
    stored_by_then = []
    user.shell.fly = lambda flights: stored_by_then.append(str(user.table().moves[-1]))
    user.move("6@b2")
    assert (stored_by_then, user.shell.sounds) == (["6@b2"], ["tick"])
    assert user.text("#news") == "You placed 6 on b2."


def test_the_computer_stands_still_while_the_tab_is_hidden(user):
    user.open(match("pc", *HANDS, "6@b2"))
    user.set_hidden(True)
    user.wait_until_still()
    assert (user.screen, len(user.table().moves)) == ("covered", 3)
    user.set_hidden(False)
    assert user.wait_for("turn") and len(user.table().moves) == 4


def test_code_that_cannot_be_downloaded_is_told_of_and_loses_no_move(user):
    async def offline(*_):
        raise OSError

    user.open(match("pc", *HANDS))
    user.shell.worker.run = offline
    user.move("6@b2")
    user.sees("#notices", "did not arrive")
    user.reload()
    assert user.wait_for("turn") and len(user.table().moves) == 4


def test_a_hand_can_be_suggested_or_repeated_and_a_stuck_player_can_pass_for_the_round(user):
    primes = "hand 5 7 9 10 11 13 14 15"
    user.open(match("pp", HANDS[0], primes, "1@a1", "pass", "pass"))
    user.proceed()
    user.tap("suggest", "done")
    user.proceed()
    user.tap("same", "done")
    assert str(user.table().moves[-1]) == primes

    moves = ("16@b2", "pass", "12@c4", "pass", "8@d2", "pass", "6@a4", "pass", "4@c1", "pass")
    user.open(match("pp", HANDS[0], primes, *moves, "2@a1", neighbours="diagonal"))
    user.proceed()
    user.tap("pass always")
    user.reach_turn()
    user.move("1@d4")
    assert (user.screen, user.seat, str(user.table().moves[-1])) == ("turn", 0, "pass")


def test_a_hint_or_an_undo_against_the_computer_marks_the_game_as_assisted(user):
    user.open(match("pc", *HANDS, "6@b2", "3@b3"))
    user.press("undo")
    user.press("agree")
    table = user.table()
    assert (user.screen, len(table.moves), table.options["assisted"]) == ("turn", 2, "yes")

    user.open(match("pc", *HANDS, "6@b2", "3@b3", "12@b1", "pass"))
    user.press("hint")
    user.press("agree")
    user.sees(".advised")
    assert user.text("#prompt .alert") and user.table().options["assisted"] == "yes"


def test_a_card_can_be_picked_up_while_the_computer_thinks_and_stays_so(user):
    user.open(match("pc", *HANDS, "6@b2"))
    user.tap("card 16")
    assert user.screen == "waiting"
    user.wait_for("turn")
    assert user.text('.held[aria-pressed="true"]') == "16"

    user.open(cyclic("pccc", "play AS 1"))
    user.tap("card 4S")
    user.reach_turn()
    user.tap("slot S2")
    assert str(user.table().moves[4]) == "play 4S 2"


def test_a_card_that_is_knocked_out_of_ones_hand_is_no_longer_held(user):
    user.shell.worker.run = lambda *_: asyncio.sleep(0, "3@b3")
    user.open(match("pc", *HANDS, "6@b2"))
    user.tap("card 3")
    user.wait_for("turn")
    assert (user.count('[aria-pressed="true"], .fits'), user.text(".twin")) == (0, "3")


def test_the_cells_that_are_shut_are_those_of_the_viewers_own_hand(user):
    user.open(match("pp", "hand 2 3 4 6 8 9 12 16", "hand 1 2 3 5 7 10 13 15", "6@d4", "13@a1"))
    assert user.count(".shut") == 0
    user.proceed()
    assert [each["data-arg"] for each in user.find(".shut")] == ["cell b1", "cell a2"]


def test_tools_keep_their_places_and_none_is_greyed_before_it_has_a_use(user):
    def tools():
        return [each.get("data-action") for each in user.find(".tool")]

    user.go("#play/cyclic/next")
    assert tools() == [None, None, None, "moves", "give-up", "restart"]
    assert not user.count(".tool[aria-disabled]")
    user.move(user.table().legal_moves()[0])
    user.reach_turn()
    user.press("aid")
    user.press("agree")
    user.move(user.table().legal_moves()[-1])
    assert tools() == ["undo", "aid", "hint", "again", "moves", "give-up", "restart"]


@pytest.mark.parametrize("laid", [2, 6])
def test_a_look_cannot_be_put_away_until_its_cards_have_turned(user, laid):
    user.open(cyclic("pccc", laid=laid))
    user.move("swap S1 H2")
    assert user.count(".actions .button") == user.count(".actions [aria-disabled]") > 0
    user.wait_a_step()
    assert user.count(".actions [aria-disabled]") == 0
    user.shell.browser.is_still = True  # Nothing turns, so nothing is waited for.
    user.open(cyclic("pccc", laid=laid - 1))
    user.move("swap S1 H1")
    assert user.count(".actions [aria-disabled]") == 0


def test_undo_takes_back_a_swap_with_the_end_of_its_turn_and_says_so(user):
    table = cyclic("pccc", laid=6)
    user.open(table)
    user.move("swap S1 H2")
    user.move("end")
    user.press("undo")
    user.press("agree")
    assert user.table().moves == table.moves
    assert user.text(".alert").startswith("Taken back: You swapped slots ♠\ufe0e1 and ♥\ufe0e2.")


@pytest.mark.parametrize("help_", ["hint", "undo"])
def test_help_asks_once_before_it_costs_the_cup(user, help_):
    table = match("pc", *HANDS, "6@b2", "3@b3", "12@b1", "14@d4")
    user.open(table)
    user.press(help_)
    user.wait_until_still()
    assert "earns no cup" in user.text("#dialog")
    user.click("#dialog .buttons [data-closes]")
    assert (user.table(), user.count(".advised")) == (table, 0)
    user.press(help_)
    user.press("agree")
    user.wait_until_still()
    assert user.table().options["assisted"] == "yes" and user.text(".alert")
    user.reload()
    for either in "hint", "undo":
        user.press(either)
        assert user.text("#dialog") == ""


def test_help_asks_nothing_where_there_is_no_cup_to_lose(user):
    user.open(cyclic("pccc", laid=3, memory_aid="on"))
    user.press("hint")
    user.sees(".advised")
    user.open(match("pp", *HANDS, hints="on"))
    user.reach_turn()
    user.press("hint")
    user.sees(".advised")


def test_a_hand_that_another_tab_has_picked_meanwhile_is_not_picked_again(new_user):
    one = new_user()
    one.go("#invite/factor-friends")
    one.tap("suggest")
    other = new_user(store=one.memory)
    other.go(one.address)
    one.tap("done")
    other.tap("done")
    assert (other.screen, other.shell.sounds) == ("send", [])
