"""Stored games: the list, failing storage, damage, and two tabs."""

import json
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.engine.record import load_all
from numbertable.engine.table import noting, rewound
from numbertable.flow import export
from numbertable.flow.save import Save, write_save
from numbertable.flow.shelf import GAME, Bookmark
from support.games import played
from support.sittings import HANDS, cyclic, match
from support.stores import MemoryStore, new_tab

SAVE = Save.of(match("pp", *HANDS))


def after(*moves):
    return replace(SAVE, table=played(SAVE.table, *moves))


def tables(shelf, **which):
    return {entry.number: entry.open().table for entry in shelf.entries(**which)}


def opened(store, number=1):
    bookmark = Bookmark(new_tab(store), number)
    bookmark.read()
    return bookmark


@pytest.fixture
def store():
    """It holds one game, numbered 1."""
    store = MemoryStore()
    new_tab(store).add(SAVE)
    return store


def test_a_game_is_there_in_another_tab_to_the_last_move(store):
    opened(store).write(after("6@b2"))
    assert Bookmark(new_tab(store), 1).read() == after("6@b2")


def test_the_list_has_the_latest_game_first(store):
    store.texts[f"{GAME}2"] = write_save(SAVE, 5)
    store.texts[f"{GAME}3"] = write_save(SAVE, 1)
    store.texts |= {"another-site/game/4": "{}", f"{GAME}notes": "{}"}
    assert [entry.number for entry in new_tab(store).entries()] == [1, 2, 3]


def test_a_deleted_game_can_be_brought_back_and_its_number_is_not_taken(store):
    shelf = new_tab(store)
    shelf.delete(1)
    assert (tables(shelf), tables(new_tab(store), deleted=True)) == ({}, {1: SAVE.table})
    assert shelf.add(after("6@b2")) == 2
    shelf.restore(1)
    assert tables(shelf)[1] == SAVE.table


def test_only_a_deleted_game_is_removed_for_good(store):
    shelf = new_tab(store)
    shelf.purge(1)
    assert tables(shelf) == {1: SAVE.table}
    shelf.delete(1)
    shelf.purge(1)
    assert store.texts == {}


def test_importing_never_overwrites_and_does_not_double(store):
    shelf, later = new_tab(store), after("6@b2").table
    assert list(shelf.take_in([later, SAVE.table, later, cyclic("pppp")])) == [2, 1, 2, 3]
    assert tables(shelf) == {1: SAVE.table, 2: later, 3: cyclic("pppp")}


def test_an_import_passes_over_a_number_that_another_tab_takes_meanwhile(store):
    importing = new_tab(store).take_in([cyclic("pppp"), cyclic("pccc")])
    assert (next(importing), new_tab(store).add(SAVE), next(importing)) == (2, 3, 4)


def test_an_import_does_not_list_the_store_again_for_each_game(store, monkeypatch):
    listings = []
    monkeypatch.setattr(store, "names", lambda: listings.append(1) or list(store.texts))
    games = [match("pp", rounds=rounds) for rounds in range(1, 41)]
    assert len(set(new_tab(store).take_in(games))) == 40
    assert len(listings) < 10


def test_without_storage_play_goes_on_in_memory_and_can_be_exported():
    store = MemoryStore()
    store.denied = True
    shelf = new_tab(store)
    assert not shelf.cannot_save
    bookmark = Bookmark(shelf, shelf.add(SAVE))
    bookmark.read()
    assert not bookmark.write(after("6@b2"))
    assert shelf.cannot_save
    assert load_all(export.all_games(shelf.entries()).text) == [after("6@b2").table]


def test_full_storage_keeps_its_old_copy_and_catches_up_when_there_is_room(store):
    shelf = new_tab(store)
    shelf.add(Save.of(cyclic("pppp")))
    store.room, bookmark = store.used - 20, Bookmark(shelf, 1)
    bookmark.read()
    bookmark.write(after("6@b2"))
    assert shelf.cannot_save
    assert (tables(shelf)[1], tables(new_tab(store))[1]) == (after("6@b2").table, SAVE.table)
    shelf.delete(2)
    shelf.purge(2)
    assert not shelf.cannot_save
    assert (tables(new_tab(store)), len(store.texts)) == ({1: after("6@b2").table}, 1)


def test_a_game_that_waits_in_memory_is_stored_with_the_next_that_can_be(store):
    shelf, store.room = new_tab(store), 0
    shelf.add(after("6@b2"))
    store.room = 10**6
    shelf.add(after("8@b2"))
    assert not shelf.cannot_save
    assert len(tables(new_tab(store))) == 3


def test_catching_up_never_writes_over_what_another_tab_has_stored_since(store):
    shelf, store.room = new_tab(store), 0
    shelf.put(1, write_save(after("6@b2"), 0))
    store.room = 10**6
    opened(store).write(after("8@a1"))
    shelf.catch_up()
    assert tables(new_tab(store))[1] == after("8@a1").table


def test_a_game_whose_storage_was_cleared_is_stored_again_by_its_next_move(store):
    bookmark = opened(store)
    store.texts.clear()
    assert not bookmark.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}


def test_a_game_that_is_played_on_leaves_the_bin(store):
    bookmark = opened(store)
    new_tab(store).delete(1)
    bookmark.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}


def test_a_tab_takes_over_what_another_has_played_marked_or_taken_back(store):
    one, other = opened(store), opened(store)
    moved = after("6@b2", "3@b3")
    undone = replace(SAVE, table=noting(rewound(moved.table, 3), "assisted", "yes"))
    for ours, theirs in ((SAVE, moved), (moved, undone)):
        other.write(theirs)
        assert one.stale
        assert one.follow(ours) == theirs
        assert not one.stale


def test_a_move_made_without_seeing_another_tabs_becomes_a_copy(store):
    one, other = opened(store), opened(store)
    other.write(after("6@b2"))
    assert one.write(after("8@a1"))
    assert not one.write(after("8@a1", "pass"))
    assert tables(new_tab(store)) == {1: after("6@b2").table, 2: after("8@a1", "pass").table}


def test_the_same_move_in_two_tabs_makes_no_copy(store):
    one, other = opened(store), opened(store)
    other.write(replace(after("6@b2"), shown=1))
    assert not one.write(after("6@b2"))


def test_of_two_moves_stored_in_the_same_instant_both_are_kept(store):
    one = opened(store)
    one.write(after("8@a1"))
    store.texts[f"{GAME}1"] = write_save(after("6@b2"), 0)
    assert one.follow(after("8@a1")) is None
    assert one.write(after("8@a1"))
    assert tables(new_tab(store)) == {1: after("6@b2").table, 2: after("8@a1").table}


def test_moves_held_in_memory_are_not_given_up_for_another_tabs_older_game(store):
    shelf, other = new_tab(store), opened(store)
    one, store.room = Bookmark(shelf, 1), 0
    one.read()
    one.write(after("6@b2"))
    store.room = 10**6
    other.write(replace(SAVE, shown=0))
    assert one.follow(after("6@b2")) is None
    assert one.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: SAVE.table, 2: after("6@b2").table}
    assert not shelf.cannot_save


@pytest.mark.parametrize("table", [cyclic("pppp"), match("pp")])
def test_another_game_under_the_same_number_is_neither_taken_over_nor_overwritten(store, table):
    one = opened(store)
    store.texts.clear()
    assert new_tab(store).add(Save.of(table)) == 1
    assert one.follow(SAVE) is None
    assert one.write(SAVE)
    assert tables(new_tab(store)) == {1: table, 2: SAVE.table}


def changed(**fields):
    return json.dumps(json.loads(write_save(SAVE, 0)) | fields)


def test_a_tab_does_not_write_over_what_a_newer_version_has_stored(store):
    one = opened(store)
    newer = store.texts[f"{GAME}1"] = changed(format=2)
    assert one.follow(SAVE) is None
    assert one.write(after("6@b2"))
    assert store.texts[f"{GAME}1"] == newer


RECORD = SAVE.table.record()
UNREADABLE = {
    "empty": ("", "save.damaged"),
    "cut short": (write_save(SAVE, 0)[:90], "save.damaged"),
    "a list": ("[1]", "save.damaged"),
    "nested": ("[" * 1000, "save.damaged"),
    "no format": (changed(format="1"), "save.damaged"),
    "no record": (changed(record=7), "save.damaged"),
    "a bad set-up": (changed(record=RECORD.replace("rounds: 3", "rounds: 0")), "save.damaged"),
    "an illegal move": (changed(record=RECORD + "9@a1\n"), "save.damaged"),
    "a newer save": (changed(format=2), "save.newer"),
    "a newer record": (changed(record=RECORD.replace("table 1", "table 2")), "save.newer"),
}


@pytest.mark.parametrize(("text", "message"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_game_is_kept_and_exported_and_harms_no_other(store, text, message):
    store.texts[f"{GAME}2"] = text
    shelf = new_tab(store)
    with pytest.raises(nt.RecordError) as refusal:
        Bookmark(shelf, 2).read()
    assert refusal.value.message.key == shelf.entry(2).fault.key == message
    assert Bookmark(shelf, 1).read() == SAVE
    assert shelf.add(after("6@b2")) == 3
    assert store.texts[f"{GAME}2"] == text

    kept = export.one_game(shelf.entry(2)).text
    assert kept == text or kept == json.loads(text)["record"]
    everything = export.all_games(shelf.entries()).text
    assert set(load_all(everything)) == {SAVE.table, after("6@b2").table}
    assert all(line in everything for line in kept.splitlines())


@pytest.mark.parametrize("value", [None, "x", -1, 1e999, [], [[9, 9]], [0, 99], {}, [[0]]])
@pytest.mark.parametrize(
    "field", ["looked", "shown", "seed", "passing", "updated", "moves", "to_move", "winner"]
)
def test_damage_to_the_notes_beside_a_record_does_not_cost_the_game(store, field, value):
    store.texts[f"{GAME}1"] = changed(**{field: value})
    (entry,) = new_tab(store).entries()
    assert (entry.open().table, entry.fault) == (SAVE.table, None)
    assert entry.listing.winner is None


def test_a_game_that_is_not_stored_is_named_as_missing(store):
    with pytest.raises(nt.RecordError, match="not stored in this browser"):
        Bookmark(new_tab(store), 2).read()
