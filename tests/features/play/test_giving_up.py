"""Giving up, starting again, and finishing a match that is decided."""

import json
import re

import pytest

import numbertable as nt
from numbertable.features.daily.deal import day_address
from numbertable.features.daily.results import Days
from numbertable.features.daily.tasks import puzzle_of, tasks
from numbertable.storage.save import Save
from support import far_apart
from support.games import GAMES, played
from support.puzzling import puzzle_link
from support.sittings import HANDS, cyclic, match
from support.twins import twins

CARDS = ".hand, .held, .picker, .face, .catch-up"
# The first seat wins two rounds, once the last pass is made.
ALMOST = (*HANDS, "1@b2", "pass", "pass", *HANDS, "1@b2", "2@d4", "pass")
FALSE = re.compile(r"drawn|thinking|your turn|more rounds|more cards", re.IGNORECASE)


def own(user, table):
    """Open a game as one that was begun on this device."""
    user.go(f"#game/{user.shell.shelf.start(Save.of(table))}")


def give_up(user, seat=0):
    user.press("give-up")
    user.press("resign", seat)


def start_again(user):
    user.press("restart")
    user.press("agree")
    user.wait_for("turn", "handover", "waiting")


def shelved(user):
    return [[entry.record for entry in each] for each in user.shell.shelf.sorted_out()]


@pytest.mark.parametrize(
    ("table", "title"),
    [
        (match("pc"), "Bo wins!"),
        (match("pc", HANDS[0]), "Bo wins!"),
        (match("pc", *HANDS, "6@b2", rounds=1), "Bo wins!"),
        (match("pc", *HANDS, "1@b2", "pass", "pass"), "Bo wins!"),
        (cyclic("pccc"), "You gave up"),
        (cyclic("pccc", first=2), "You gave up"),
        (cyclic("pccc", "swap S1 H1", laid=6), "You gave up"),
        (cyclic("pccc", "declare", laid=6), "You gave up"),
    ],
)
def test_one_person_gives_up_at_any_moment_and_every_page_says_only_that(user, table, title):
    own(user, table)
    give_up(user)
    user.wait_until_still()
    assert user.table() == table.play("resign 1")
    assert (user.screen, user.text("#title"), user.count(".confetti")) == ("over", title, 0)
    assert user.text("#news") == user.latest_move() == "You gave up."
    assert not user.count('[data-action="give-up"], [data-action="restart"]')
    assert not FALSE.search(" ".join(user.texts("#prompt, .result")))

    user.go("#replay/1")
    for seat in ("", "0", "1"):
        user.fill(".tools select", seat)
        for step in (len(table.moves), len(table.moves) + 1):
            user.fill(".stepper input", str(step))
            assert (user.text("#title") == title) == (step > len(table.moves))
    user.go("#review/1")
    user.press("figures")
    user.fill(".stepper input", str(len(table.moves) + 1))
    assert user.text("#title") == title
    user.go("#games")
    assert "You gave up" in user.text(".entry") and "Drawn" not in user.text(".entry")


def test_it_asks_first_and_can_be_undone_at_the_cost_of_any_undo(user):
    own(user, table := match("pc", *HANDS))
    user.press("give-up")
    user.click("#dialog .button[data-closes]")
    assert (user.screen, user.table()) == ("turn", table)
    give_up(user)
    assert user.texts(".actions .button, .tool") == ["Review", "Rematch", "Moves"]
    user.review("undo")
    user.press("agree")
    assert (user.screen, user.table().moves) == ("turn", table.moves)
    assert (user.table().options["assisted"], user.count(".far-hand")) == ("yes", 0)


@pytest.mark.parametrize("action", ["give-up", "restart"])
def test_a_question_goes_if_the_computer_ends_the_game_meanwhile(user, action):
    own(user, cyclic("pccc", laid=5, first=3).play("play 7S 6"))  # Clubs has a row to declare.
    user.press(action)
    user.wait_for("turn", "over")
    assert (user.screen, user.count("#dialog button")) == ("over", 0)


def test_either_of_two_people_gives_up_from_the_privacy_screen(user):
    user.open(match("pp", *HANDS))
    assert user.screen == "handover"
    user.press("give-up")
    assert user.texts('[data-action="resign"]') == ["Ann gives up", "Bo gives up"]
    user.press("resign", 1)
    assert (user.text("#title"), user.text(".result")) == ("Ann wins!", "Bo gave up.")
    user.review("undo")
    assert "Ann and Bo have to agree" in user.text("#dialog")
    user.press("agree")
    assert (user.screen, user.count(CARDS)) == ("handover", 0)


@pytest.mark.parametrize("action", ["give-up", "restart"])
def test_in_cyclic_everyone_agrees_with_the_cards_covered(user, action):
    user.open(cyclic("ppcp", laid=1))
    user.proceed()
    user.press(action)
    assert (user.screen, user.count(CARDS)) == ("handover", 0)
    assert all("We all agree" in each for each in user.texts("#dialog .primary"))
    assert user.count("#dialog .primary") == (3 if action == "give-up" else 1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("action", ["give-up", "restart"])
def test_the_questions_are_the_same_in_twins(new_user, game, action):
    for seed in range(3):
        pages = []
        for table in twins(game, seed, seat=None)[:2]:
            (user := new_user()).open(table)
            if user.screen == "handover":
                user.proceed()
            user.press(action)
            pages.append(str(user.find("#page, #dialog")))
        assert pages[0] == pages[1]


def test_a_game_of_computers_offers_neither(user):
    user.open(match("cc"))
    assert not user.count('[data-action="give-up"], [data-action="restart"]')


@pytest.mark.parametrize(
    ("table", "typed", "refusal"),
    [
        (match("pc", *HANDS), "resign 2", "only for yourself"),
        (match("pp", *HANDS), "resign 2", "only for yourself"),
        (cyclic("pccc"), "Resign 3", "only for yourself"),
        (cyclic("ppcc"), "resign 1", "Everyone has to agree"),
        (cyclic("pccc"), "resign", "from 1 to 4"),
        (match("pp", *HANDS), "resign 1", ""),
        (cyclic("pccc"), "resign 1", ""),
    ],
)
def test_it_can_be_typed_only_for_oneself_and_where_nobody_must_agree(user, table, typed, refusal):
    user.open(table)
    user.reach_turn()
    user.type(typed)
    assert user.table() == (table if refusal else table.play(typed))
    assert refusal in user.text(".prompt .alert")


def test_puzzles_and_games_by_link_do_without(user):
    def is_refused():
        user.reach_turn()
        stored = user.storage()
        for seat in (1, 2):
            user.type(f"resign {seat}")
            user.wait_until_still()
            assert user.text(".prompt .alert") == "You cannot give up here."
        offered = user.count('[data-action="give-up"], [data-action="restart"]')
        return (user.screen, user.storage(), offered) == ("turn", stored, 0)

    puzzle = puzzle_of(1, tasks()[0])
    user.go(puzzle_link(puzzle))
    assert is_refused()
    user.go(puzzle_link(puzzle.play("resign 1")))
    assert "damaged" in user.text("#notices")
    ann, bo = far_apart.after(*far_apart.ROUND[:3])
    far_apart.seat(user, ann)
    user.go(bo.send())
    assert is_refused()


@pytest.mark.parametrize(
    "table",
    [
        match("pp", *HANDS, "7@b2", first=2, rounds=5, neighbours="diagonal", assisted="yes"),
        cyclic("cpcc", laid=1, first=2, swap_back="banned", memory_aid="on"),
    ],
)
def test_starting_again_lays_the_same_table_and_bins_the_old_game(user, table):
    own(user, table)
    start_again(user)
    new = user.table()
    assert (new.players, new.moves, new.options["assisted"]) == (table.players, (), "no")
    changed = {key for key, value in table.options.items() if new.options[key] != value}
    assert changed - {"assisted"} == {"date"} | (table.options.keys() & {"deal"})
    assert shelved(user) == [[new.record()], [table.record()]]
    user.go("#games")
    user.press("restore", 1)
    assert table.record() in shelved(user)[0]


@pytest.mark.parametrize("game", GAMES)
def test_learn_starts_learn_again(user, game):
    user.go(f"#learn/{game}")
    start = user.table()
    user.move(start.legal_moves()[0])
    start_again(user)
    assert (user.address, user.table(), user.count(".tip")) == ("#game/2", start, 1)
    assert len(shelved(user)[1]) == 1


def test_the_days_deal_goes_on_to_its_next_try_either_way(user):
    day = user.shell.clock.now().day
    user.go(day_address(day, "cyclic"))
    start = user.table()
    user.move(start.legal_moves()[0])
    start_again(user)
    assert (user.address, user.table()) == ("#game/2", start)
    give_up(user)  # It shows every card, so it is a try even with no card played.
    user.click(".actions .primary")
    user.wait_for("turn")
    assert (user.address, user.table()) == ("#game/3", start)
    result = Days(user.shell.progress).result(day, "cyclic")
    assert (result.tries, result.done) == (2, False)


def test_a_decided_match_is_finished_as_won_on_the_score_and_earns_its_cup(user):
    own(user, match("pc", *ALMOST))
    user.type("pass")
    assert (user.screen, user.text(".actions .primary")) == ("summary", "Finish the match")
    user.press("finish")
    assert (user.table().moves[-1:], user.text("#title")) == (
        match("pc", "resign 2").moves,
        "You win!",
    )
    assert "You won more rounds: 2 to 0." in user.text(".reason")
    assert user.shell.progress.part("beaten") == {"factor-friends/easy": True}
    said = user.text("#page") + user.text("#news")
    assert "You could not be caught" in said
    user.go("#games")
    assert "You won" in user.text(".entry") and "gave up" not in said + user.text("#page")


@pytest.mark.parametrize(("rounds", "finishes"), [(3, 1), (4, 0), (5, 0)])
def test_only_a_decided_match_can_be_finished_and_continue_plays_on(user, rounds, finishes):
    user.open(match("pp", *ALMOST, rounds=rounds))
    user.reach_turn()
    user.type("pass")
    assert (user.screen, user.count('[data-action="finish"]')) == ("summary", finishes)
    assert user.reach_turn() == "turn" and user.count(".picker")


def test_a_computer_that_is_made_to_resign_in_ones_own_game_gives_no_cup(user):
    table = played(
        nt.new("factor-friends", ["Ann", *nt.ladder("factor-friends")[0]], date="2030-01-31"),
        *HANDS,
    )
    own(user, table)
    user.open(table.play("resign 2"))
    (text,) = [each.text for each in user.shell.shelf.entries()]
    assert "guest" not in json.loads(text)
    assert (user.text(".result"), user.count(".cup"), user.text(".detail")) == (
        "Pip gave up.",
        0,
        "",
    )
    user.go("#games")
    user.press("room")
    user.press("clear")
    user.wait_until_still()
    assert not user.shell.progress.part("beaten")


def test_a_backup_carries_it_to_a_browser_that_has_the_game_unfinished(user, new_user):
    own(user, table := cyclic("pccc", laid=1))
    other = new_user()
    other.store(user.storage())
    give_up(user)
    user.go("#games")
    _, backup = user.download("export-all")
    other.go("#games/import")
    other.choose_files(backup=backup.encode())
    other.sees(".entry", "You gave up")
    assert other.records() == {1: table.play("resign 1").record()}
