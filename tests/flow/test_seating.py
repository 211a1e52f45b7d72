"""New tables: a rematch, the last set-up, and straight in against the computer."""

import pytest

from numbertable.engine.players import Player
from numbertable.flow.seating import against_computer, begin, last_set_up, rematch, remember
from numbertable.storage.people import People
from numbertable.storage.settings import KEY, Settings
from numbertable.storage.store import Storage
from support.sittings import HANDS, NAMES, cyclic, match
from support.stores import MemoryStore


@pytest.fixture
def settings():
    return Settings(kept := Storage(MemoryStore()), People(kept))


@pytest.mark.parametrize(("first", "then"), [(1, "2"), (3, "4"), (4, "1")])
def test_a_rematch_moves_the_start_on_and_shuffles_again(first, then):
    table = cyclic("pcpc", laid=1, first=first, swap_back="banned", memory_aid="on")
    again = rematch(table)
    assert (again.players, again.moves, again.options["first"]) == (table.players, (), then)
    assert (again.options["swap-back"], again.options["memory-aid"]) == ("banned", "on")
    assert again.options["deal"] != table.options["deal"]


def test_a_rematch_starts_unassisted():
    again = rematch(match("pc", *HANDS, assisted="yes", rounds=5, first=2))
    assert [again.options[key] for key in ("assisted", "rounds", "first")] == ["no", "5", "1"]


def test_the_first_game_against_the_computer_is_at_the_lowest_level(settings):
    table = against_computer(last_set_up(settings, "cyclic", "solo"), "cyclic", "", NAMES)
    assert table.players == (Player("Ann"), *(Player(name, "beginner") for name in NAMES[1:]))
    assert table.options["memory-aid"] == "off"


def test_playing_the_computer_uses_the_last_set_up_that_had_one_person(settings):
    remember(settings, begin(match("cp", rounds=5)))
    remember(settings, begin(match("pp", rounds=7)))
    assert last_set_up(settings, "factor-friends", "set-up").options["rounds"] == "7"
    last = last_set_up(settings, "factor-friends", "solo")
    table = against_computer(last, "factor-friends", "Bo", "AB")
    assert (table.players, table.options["rounds"]) == (match("cp").players, "5")


def test_the_settings_do_not_hold_the_deal_of_a_game_in_play():
    store, table = MemoryStore(), cyclic("pccc")
    remember(Settings(kept := Storage(store), People(kept)), begin(table))
    assert "deal: " in store.texts[KEY]
    assert table.options["deal"] not in store.texts[KEY]


@pytest.mark.parametrize("text", ["nonsense", match("pc").record()])
def test_a_damaged_set_up_gives_way_to_the_usual_one(settings, text):
    settings["set-up/cyclic"] = text
    assert last_set_up(settings, "cyclic", "set-up").table is None
