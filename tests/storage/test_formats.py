"""What was once stored must always open. Never change its samples: add new ones beside them."""

import json
import pickle

import pytest

from numbertable.engine.players import Player
from numbertable.engine.table import new
from numbertable.flow.seating import against_computer, last_set_up
from numbertable.flow.sitting import Sitting
from numbertable.storage.entry import Entry
from numbertable.storage.export import file_name
from numbertable.storage.people import People
from numbertable.storage.save import read_save, write_save
from numbertable.storage.settings import KEY, Settings
from numbertable.storage.shelf import PURGED
from numbertable.storage.store import Storage
from support.games import SAMPLES, sample
from support.sittings import make, showing
from support.stores import MemoryStore, new_tab


def stored(name):
    return (SAMPLES / f"{name}-1.json").read_text(encoding="utf-8").strip()


def settings_from(text):
    store = MemoryStore()
    store.texts[KEY] = text
    return Settings(kept := Storage(store), People(kept)), store


@pytest.mark.parametrize("game", ["factor-friends", "cyclic", "dealt", "resigned", "ahead"])
def test_a_save_is_written_as_format_1_wrote_it(game):
    text = stored(f"save-{game}")
    assert write_save(read_save(text), json.loads(text)["updated"]) == text


def test_a_saves_optional_fields_are_read_and_damage_to_them_costs_nothing_else():
    save = read_save(stored("save-dealt"))
    assert (save.dealt, save.unasked, save.untouched, save.kept) == (
        True,
        (0,),
        True,
        ("", "1 2 7"),
    )
    for value in (None, "x", 7, [None, [1]], {}):
        damage = dict.fromkeys(("dealt", "unasked", "untouched", "kept"), value)
        again = read_save(json.dumps(json.loads(stored("save-dealt")) | damage))
        assert (again.table, again.seed, again.dealt, again.unasked) == (save.table, 12, False, ())


def test_a_stored_match_still_passes_for_the_rest_of_its_round():
    sitting = make(Sitting(read_save(stored("save-factor-friends"))), "12@b1")
    assert (str(sitting.table.moves[-1]), showing(sitting)) == ("pass", ("turn", 0, 0))


def test_a_stored_game_of_cyclic_still_owes_its_look():
    sitting = Sitting(read_save(stored("save-cyclic")))
    sitting.proceed()
    assert (showing(sitting), sitting.save.seed) == (("look", 1, 1), 142857)


def test_stored_settings_keep_their_choices_and_set_ups():
    settings, _ = settings_from(stored("settings"))
    names = ("language", "theme", "sound", "pace", "shortcuts", "lesson-offer")
    assert [settings[name] for name in names] == ["es", "dark", "off", "slow", "off", "declined"]
    assert last_set_up(settings, "cyclic", "set-up").options["memory-aid"] == "on"
    last = last_set_up(settings, "factor-friends", "solo")
    assert against_computer(last, "factor-friends", "A", "AB").players[1] == Player("Bo", "hard")


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"pace": 3}', '{"pace": ["fast"]}'])
def test_damaged_settings_fall_back_to_the_defaults_and_can_be_set_again(text):
    settings, store = settings_from(text)
    assert (settings["pace"], settings["lesson-offer"]) == ("normal", "")
    settings["pace"] = "fast"
    assert json.loads(store.texts[KEY]) == {"format": 1, "pace": "fast"}


def test_settings_from_a_newer_version_are_kept():
    settings, store = settings_from('{"format": 2, "theme": "sepia", "felt": [1]}')
    assert settings["theme"] == "auto"
    settings["sound"] = "off"
    kept = {"format": 2, "theme": "sepia", "felt": [1], "sound": "off"}
    assert json.loads(store.texts[KEY]) == kept


def test_settings_work_without_storage():
    settings, store = settings_from("{}")
    store.denied = True
    settings["theme"] = "dark"
    assert settings["theme"] == "dark"


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("Zoë", "Zoë-"),
        ("../../etc/x.exe", "etc-x-exe-"),
        ('<b>"a"</b>\n#', "b-a-b-"),
        ("\u202etxt.\0:*?|\\", "txt-"),
        ("مريم", "مريم-"),
        ("🂡🎲", ""),
        ("abcdefghijk " * 8, "abcdefghijk-"),
    ],
)
def test_a_name_cannot_make_a_path_or_an_extension_of_a_file_name(name, part):
    table = new("factor-friends", [name, "Bo"], date="2030-01-31")
    assert file_name(table) == f"factor-friends-{part}Bo-2030-01-31.txt"


def test_tables_pickled_as_records_load_whole():
    tables = pickle.loads((SAMPLES / "tables-2.pickle").read_bytes())
    assert [table.record() for table in tables] == [sample("factor-friends-1"), sample("cyclic-1")]


def test_a_game_that_was_deleted_for_good_is_still_known_for_ones_own():
    store = MemoryStore()
    store.texts[PURGED] = (SAMPLES / "purged-1.txt").read_text(encoding="utf-8")
    known = [new_tab(store).was_own(sample(name)) for name in ("factor-friends-1", "cyclic-1")]
    assert known == [True, False]


def test_a_game_that_was_given_up_is_listed_so_without_being_replayed():
    entry = Entry("", stored("save-resigned"))
    assert (entry.listing.over, entry.listing.winner, entry.listing.resigned) == (True, None, 0)
    assert entry.open().table.view(None).resigned == 0
