"""Whole games by clicks, and the page's fixed handles."""

import pytest

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.games.cyclic.rules import DECLARE, END, ROWS, WHEEL, Play, Swap
from support.driving import CONTINUE
from support.games import sample
from support.sittings import HANDS, cyclic, match

pytest_plugins = ["support.shared_tab"]


NOTE_THINKING = """
import asyncio, gc, js
tasks = [each for each in gc.get_objects() if isinstance(each, asyncio.Task) and not each.done()]
waiting_on = [getattr(task.get_coro().cr_await, "__name__", "") for task in tasks]
js.thinking = waiting_on.count("_think")
"""


def towards_a_win_for_spades(table):
    """The test sees every card, which keeps a game with a random deal short."""
    position, legal = state_of(table), table.legal_moves()
    wanted = dict(zip(ROWS[0], WHEEL, strict=True))
    ranks = {slot: position.card_in(slot).rank for slot in position.layout.filled}
    wrong = [slot for slot, rank in wanted.items() if ranks.get(slot) != rank]
    if DECLARE in legal and table.to_move == 0 and not wrong:
        return DECLARE
    if END in legal:
        return END
    spare = sorted(slot for slot in ranks if ranks[slot] != wanted.get(slot))
    swaps = [Swap.of(a, b) for a in wrong for b in spare if a in ranks and ranks[b] == wanted[a]]
    plays = [move for move in legal if isinstance(move, Play)]
    fitting = [move for move in plays if move.card.rank == WHEEL[move.place]]
    return [*swaps, *fitting, *plays, Swap(*ROWS[3][:2])][0]


def play_to_the_end(user):
    """The most taps that one turn took, from taking the device to passing it on."""
    most, user.taps = 0, 0
    for _ in range(300):
        screen = user.wait_for("turn", "over", "handover", "look", "summary")
        if screen in ("handover", "over"):
            most, user.taps = max(most, user.taps), 0
        if screen == "over":
            return most
        if screen != "turn":
            user.proceed()
            continue
        table = user.table()
        assert user.seat == table.to_move
        if table.game == "cyclic":
            move = towards_a_win_for_spades(table)
        else:
            move = nt.choose(table.view(table.to_move), "easy", 1)
        user.move(move)
        assert user.table().moves[len(table.moves)] == move
    raise AssertionError("the game did not end")


def names_the_result(user):
    table = user.table()
    assert (table.to_move, user.seat) == (None, None)
    if table.winner is None:
        return "drawn" in user.text("#title")
    alone = [seat for seat, player in enumerate(table.players) if not player.level] == [
        table.winner
    ]
    return user.text("#title") == (
        "You win!" if alone else f"{table.players[table.winner].name} wins!"
    )


def set_up(user, game, *names, people=None):
    user.click(f'a[href="#setup/{game}"]')
    user.press("options")
    if people is not None:
        user.page.check(f'[name="people"][value="{people}"]')
    for seat, name in enumerate(names):
        user.page.fill(f'[name="name/{seat}"]', name)


def test_factor_friends_in_hot_seat_from_set_up_to_a_rematch(user):
    set_up(user, "factor-friends", "Ann", "Bo")
    user.page.fill('[name="option/rounds"]', "2")
    user.click('label:has([value="hidden"])')
    user.click('[type="submit"]')
    assert user.wait_for("handover") and "Ann" in user.text("#title")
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
    set_up(user, "cyclic", people=4)
    user.click('[type="submit"]')
    assert 3 <= play_to_the_end(user) <= 6
    assert names_the_result(user)
    assert "142857" in user.text(".result")


@pytest.mark.parametrize("game", ["factor-friends", "cyclic"])
def test_one_tap_from_home_starts_a_game_against_the_computer_with_no_handovers(user, game):
    user.click(f'a[href="#play/{game}"]')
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
    assert "declared wrongly." in user.text(".moves li >> nth=0")


def test_a_table_of_computers_can_be_paused_and_watched_to_its_end(user):
    user.open(match("cc", rounds=2))
    user.page.evaluate("""() => new Promise((done) => {
      const pause = () => done(document.querySelector("[data-action=pause]").click());
      new MutationObserver((_, noting) => (noting.disconnect(), pause()))
        .observe(document.querySelector("#news"), { childList: true });
    })""")
    assert (user.screen, user.text("#title"), user.count(".hand")) == ("waiting", "Paused", 0)
    # The computer has just moved, so it was under way. Now nothing is left that could move.
    paused = user.table()
    user.run_python(NOTE_THINKING)
    assert (user.page.evaluate("thinking"), user.table()) == (0, paused)
    user.press("pause")
    user.wait_for("over")
    assert names_the_result(user)


def test_a_set_up_that_cannot_be_played_says_why_and_stores_nothing(user):
    set_up(user, "factor-friends", "x" * 101)
    user.click('[type="submit"]')
    assert "100 characters" in user.text(".alert")
    user.page.fill('[name="name/0"]', "Ann")
    user.page.fill('[name="option/rounds"]', "100")
    user.click('[type="submit"]')
    assert user.text(".alert") == "Rounds: choose a whole number from 1 to 99."
    user.page.fill('[name="option/rounds"]', "5")
    assert user.text(".alert") == ""
    user.page.check('[name="option/hands"][value="open"]')
    user.page.check('[name="option/discards"][value="hidden"]')
    user.click('[type="submit"]')
    assert "cannot go with hidden discards" in user.text(".alert")
    assert (user.screen, user.records()) == ("setup", {})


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
    table = user.table()
    assert (user.screen, len(table.moves), table.options["assisted"]) == ("turn", 2, "yes")

    user.open(match("pc", *HANDS, "6@b2", "3@b3", "12@b1", "pass"))
    user.press("hint")
    user.page.wait_for_function("(key) => localStorage[key].includes('assisted')", arg=user.key(2))
    assert user.text("#prompt .alert")
