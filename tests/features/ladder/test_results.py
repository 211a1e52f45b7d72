"""Results against each creature."""

import numbertable as nt
from numbertable.engine.players import Player
from numbertable.features.ladder.results import results
from numbertable.features.ladder.rungs import RUN, keeps_losing
from numbertable.storage.save import Save
from support.games import played, sample
from support.sittings import HANDS, cyclic, match
from support.stores import MemoryStore, new_tab

ROUND = (*HANDS, "1@b2", "pass", "pass")  # Its starter wins it.
EASY = ("factor-friends", "")


def results_of(*tables):
    shelf = new_tab(MemoryStore())
    for table in tables:
        shelf.start(Save.of(table))
    return results(entry.listing for entry in shelf.entries())


def test_a_game_counts_as_the_person_won_drew_or_lost_it():
    won, lost = match("pc", *ROUND, rounds=1), match("cp", *ROUND, rounds=1)
    drawn = match("pc", *ROUND, *ROUND, rounds=2)
    assert results_of(won, won, lost, drawn) == {EASY: {"won": 2, "lost": 1, "drawn": 1}}


def test_an_assisted_game_is_counted_apart():
    assert results_of(match("pc", *ROUND, rounds=1, assisted="yes")) == {EASY: {"assisted": 1}}


def test_only_finished_games_of_one_person_count():
    others = (match(seats, *ROUND, rounds=1) for seats in ("pp", "cc"))
    assert results_of(match("pc", *ROUND), *others) == {}


def test_the_first_creature_names_the_row_and_the_memory_aid_is_assistance():
    game = nt.load(sample("cyclic-1"))
    seats = [Player("A", "easy"), Player("B", "hard", "owl"), Player("C", "medium", "cat")]
    seats.insert(game.winner, Player("Ann"))
    tables = (
        played(nt.new("cyclic", seats, deal=game.options["deal"], memory_aid=aid), *game.moves)
        for aid in ("off", "on")
    )
    assert results_of(*tables) == {("cyclic", "Olga"): {"won": 1, "assisted": 1}}


def test_giving_up_is_a_loss_and_a_computer_that_gives_up_is_no_result():
    by_hand = match("pc", *HANDS, "resign 2"), cyclic("pccc", "resign 3")
    found = results_of(match("pc", "resign 1"), cyclic("cpcc", "resign 2"), *by_hand)
    assert found == {EASY: {"lost": 1}, ("cyclic", ""): {"lost": 1}}


def test_one_who_keeps_giving_up_keeps_losing():
    shelf, table = new_tab(MemoryStore()), cyclic("pccc", "resign 1", memory_aid="on")
    for count in range(1, RUN + 1):
        shelf.start(Save.of(table))
        assert keeps_losing(table, shelf.entries()) == (count == RUN)
