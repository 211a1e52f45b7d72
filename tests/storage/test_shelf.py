"""Stored games: the list, failing storage, damage, and two tabs."""

import json
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.engine.steps import finish
from numbertable.engine.table import noting, rewound
from numbertable.storage import export
from numbertable.storage.numbers import GAME, NUMBER
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save, write_save
from numbertable.storage.shelf import PURGED
from support.games import load_all, played
from support.sittings import HANDS, cyclic, match
from support.stores import Browser, MemoryStore, new_tab

SAVE = Save.of(match("pp", *HANDS))


def after(*moves):
    return replace(SAVE, table=played(SAVE.table, *moves))


def tables(shelf, deleted=False):
    return {entry.number: entry.open().table for entry in shelf.sorted_out()[deleted]}


def backup_of(shelf):
    browser = Browser()
    browser.shelf = shelf
    return browser.backup()


def opened(store, number=1):
    bookmark = OpenSave(new_tab(store), number)
    bookmark.read()
    return bookmark


@pytest.fixture(params=["as the first release stored it", "as it is stored now"])
def store(request):
    """It holds one game, numbered 1, at `store.key`."""
    store = MemoryStore()
    if "release" in request.param:
        store.texts[f"{GAME}1"] = write_save(SAVE, 10)
    else:
        new_tab(store).start(SAVE)
    store.key = new_tab(store).at(1).key
    return store


def test_a_game_is_there_in_another_tab_to_the_last_move(store):
    opened(store).write(after("6@b2"))
    assert OpenSave(new_tab(store), 1).read() == after("6@b2")


def test_the_list_has_the_latest_game_first(store):
    store.texts[f"{GAME}2"] = write_save(SAVE, 5)
    store.texts[f"{GAME}3"] = write_save(SAVE, 1)
    store.texts |= {"another-site/game/4": "{}", f"{GAME}notes": "{}"}
    assert [entry.number for entry in new_tab(store).entries()] == [1, 2, 3]


def test_a_deleted_game_can_be_brought_back_and_its_number_is_not_taken(store):
    shelf = new_tab(store)
    shelf.delete(store.key)
    assert (tables(shelf), tables(new_tab(store), deleted=True)) == ({}, {1: SAVE.table})
    assert shelf.start(after("6@b2")) == 2
    shelf.restore(store.key)
    assert tables(shelf)[1] == SAVE.table


def test_a_game_that_is_removed_for_good_leaves_only_its_checksum(store):
    shelf = new_tab(store)
    shelf.delete(store.key)
    assert finish(shelf.purging([shelf.entry(store.key)])) == {store.key}
    assert list(store.texts) == [PURGED]


def test_a_note_that_no_feature_here_knows_is_kept_through_play_and_backup():
    one, other, notes = Browser(), Browser(), {"later": {"who": [3]}}
    bookmark = OpenSave(one.shelf, one.shelf.start(replace(SAVE, notes=notes)))
    bookmark.write(replace(bookmark.read(), table=SAVE.table.play("6@b2")))
    other.take(one.backup())
    assert other.shelf.entries()[0].open().notes == notes


def test_without_storage_play_goes_on_in_memory_and_can_be_exported():
    store = MemoryStore()
    store.denied = True
    shelf = new_tab(store)
    assert not shelf.cannot_save
    bookmark = OpenSave(shelf, shelf.start(SAVE))
    bookmark.read()
    assert not bookmark.write(after("6@b2"))
    assert shelf.cannot_save
    assert load_all(backup_of(shelf)) == [after("6@b2").table]


def test_full_storage_keeps_its_old_copy_and_catches_up_when_there_is_room(store):
    shelf = new_tab(store)
    shelf.start(Save.of(cyclic("pppp")))
    store.room, bookmark = store.used - 20, OpenSave(shelf, 1)
    bookmark.read()
    bookmark.write(after("6@b2"))
    assert shelf.cannot_save
    assert (tables(shelf)[1], tables(new_tab(store))[1]) == (after("6@b2").table, SAVE.table)
    key = shelf.at(2).key
    shelf.delete(key)
    finish(shelf.purging([shelf.entry(key)]))
    assert not shelf.cannot_save
    assert tables(new_tab(store)) == {1: after("6@b2").table} and key not in str(store.texts)


def test_a_game_that_waits_in_memory_is_stored_with_the_next_that_can_be(store):
    shelf, store.room = new_tab(store), 0
    shelf.start(after("6@b2"))
    store.room = 10**6
    shelf.start(after("8@b2"))
    assert not shelf.cannot_save
    assert len(tables(new_tab(store))) == 3


def test_catching_up_never_writes_over_what_another_tab_has_stored_since(store):
    shelf, store.room = new_tab(store), 0
    shelf.put(store.key, write_save(after("6@b2"), 0))
    store.room = 10**6
    opened(store).write(after("8@a1"))
    shelf.storage.catch_up()
    assert tables(new_tab(store))[1] == after("8@a1").table


def test_a_game_whose_storage_was_cleared_is_stored_again_by_its_next_move(store):
    bookmark = opened(store)
    store.texts.clear()
    assert not bookmark.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}


def test_a_game_that_is_played_on_leaves_the_bin(store):
    bookmark = opened(store)
    new_tab(store).delete(store.key)
    bookmark.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}


def test_a_tab_takes_over_what_another_has_played_marked_or_taken_back(store):
    one, other = opened(store), opened(store)
    moved = after("6@b2", "3@b3")
    undone = replace(SAVE, table=noting(rewound(moved.table, 3), "assisted", "yes"), undos=1)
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
    store.texts[GAME + store.key] = write_save(after("6@b2"), 0)
    assert one.follow(after("8@a1")) is None
    assert one.write(after("8@a1"))
    assert tables(new_tab(store)) == {1: after("6@b2").table, 2: after("8@a1").table}


def test_moves_held_in_memory_are_not_given_up_for_another_tabs_older_game(store):
    shelf, other = new_tab(store), opened(store)
    one, store.room = OpenSave(shelf, 1), 0
    one.read()
    one.write(after("6@b2"))
    store.room = 10**6
    other.write(replace(SAVE, shown=0))
    assert one.follow(after("6@b2")) is None
    assert not one.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}
    assert not shelf.cannot_save


def test_a_write_that_missed_a_move_is_not_taken_for_an_undo(store):
    one = opened(store)
    one.write(after("6@b2"))
    store.texts[GAME + store.key] = write_save(replace(SAVE, shown=0), 0)
    assert one.follow(after("6@b2")) is None
    assert not one.write(after("6@b2"))
    assert tables(new_tab(store)) == {1: after("6@b2").table}


@pytest.mark.parametrize("table", [cyclic("pppp"), match("pp")])
def test_another_game_under_the_same_number_is_neither_taken_over_nor_overwritten(store, table):
    one = opened(store)
    store.texts.clear()
    assert new_tab(store).start(Save.of(table)) == 1
    assert not one.stale and not one.write(SAVE)
    assert tables(new_tab(store))[one.number] == SAVE.table
    assert set(tables(new_tab(store)).values()) == {table, SAVE.table}


def changed(**fields):
    return json.dumps(json.loads(write_save(SAVE, 0)) | fields)


def test_a_tab_does_not_write_over_what_a_newer_version_has_stored(store):
    one = opened(store)
    newer = store.texts[GAME + store.key] = changed(format=2)
    assert one.follow(SAVE) is None
    assert one.write(after("6@b2"))
    assert store.texts[GAME + store.key] == newer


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
    "a newer option": (changed(record=RECORD.replace("first: 1", "ties: first")), "save.newer"),
    "a newer value": (changed(record=RECORD.replace("orthogonal", "knight")), "save.newer"),
    "a newer game": (changed(record=RECORD.replace("factor-friends", "primes")), "save.newer"),
    "a newer level": (changed(record=RECORD.replace("Bo", "Bo [computer best]")), "save.newer"),
    "a newer style": (changed(record=RECORD.replace("Bo", "Bo [computer easy yak]")), "save.newer"),
    "a newer kind of move": (changed(record=RECORD + "shuffle\n"), "save.newer"),
    "a newer record": (changed(record=RECORD.replace("table 1", "table 2")), "save.newer"),
}


@pytest.mark.parametrize(("text", "message"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_game_is_kept_and_exported_and_harms_no_other(store, text, message):
    store.texts[f"{GAME}2"] = text
    shelf = new_tab(store)
    with pytest.raises(nt.RecordError) as refusal:
        OpenSave(shelf, 2).read()
    assert refusal.value.message.key == shelf.at(2).fault.key == message
    assert OpenSave(shelf, 1).read() == SAVE
    assert shelf.start(after("6@b2")) == 3
    assert store.texts[f"{GAME}2"] == text

    kept = export.one_game(shelf.at(2)).text
    assert kept == text or kept == json.loads(text)["record"]
    everything = backup_of(shelf)
    assert set(load_all(everything)) == {SAVE.table, after("6@b2").table}
    assert all(line in everything for line in kept.splitlines())


@pytest.mark.parametrize("value", [None, "x", -1, 1e999, [], [[9, 9]], [0, 99], {}, [[0]]])
@pytest.mark.parametrize(
    "field",
    ["looked", "shown", "seed", "passing", "updated", "moves", "to_move", "winner", "undos"],
)
def test_damage_to_the_notes_beside_a_record_does_not_cost_the_game(store, field, value):
    store.texts[GAME + store.key] = changed(**{field: value})
    (entry,) = new_tab(store).entries()
    assert (entry.open().table, entry.fault) == (SAVE.table, None)
    assert entry.listing.winner is None


def test_a_game_that_is_not_stored_is_named_as_missing(store):
    with pytest.raises(nt.RecordError, match="not stored in this browser"):
        OpenSave(new_tab(store), 2).read()


def test_listing_the_games_writes_nothing_even_when_one_has_lost_its_number():
    store = MemoryStore()
    for seed in range(3):
        new_tab(store).start(Save.of(nt.new("cyclic", seed=seed)))
    del store.texts[f"{NUMBER}2"]
    before, shelf = dict(store.texts), new_tab(store)
    finish(shelf.reading())
    assert sorted(entry.number for entry in shelf.entries()) == [1, 3, 4]
    assert shelf.at(4) in shelf.entries() and store.texts == before
    assert OpenSave(new_tab(store), 4).number == 4 and f"{NUMBER}4" in store.texts
