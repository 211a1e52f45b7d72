"""Backups, exports and links come back without losing a move or doubling a game."""

import json
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.engine.records.links import write_link
from numbertable.features.ladder.results import results
from numbertable.features.library.unpacking import unpack
from numbertable.flow.sitting import Sitting
from numbertable.storage import export
from numbertable.storage.merging import take_link
from numbertable.storage.numbers import GAME
from numbertable.storage.open_game import OpenSave
from numbertable.storage.people import KEY as PEOPLE
from numbertable.storage.save import Save
from numbertable.storage.settings import WARNED
from support.games import RELEASE, SAMPLES, played
from support.sittings import HANDS, cyclic, match
from support.stores import Browser

BEGUN = match("pc", *HANDS, rounds=1)
WON = played(BEGUN, "1@b2", "pass", "pass")
ONE_WIN = {("factor-friends", ""): {"won": 1}}


def browser_with(*tables):
    browser = Browser()
    for table in tables:
        browser.shelf.start(Save.of(table))
    return browser


def play(browser, number, *moves, undo=False):
    bookmark = OpenSave(browser.shelf, number)
    sitting = Sitting(bookmark.read())
    assert not undo or sitting.undo(agreed=True)
    for move in moves:
        sitting.play(move)
    bookmark.write(sitting.save)


def results_in(browser):
    return results(entry.listing for entry in browser.shelf.entries())


def test_a_backup_holds_games_in_their_order_with_their_looks_results_and_settings():
    old = browser_with(WON, cyclic("ppcc", laid=1), BEGUN)
    old.shelf.start(replace(Save.of(match("pp")), dealt=True, kept=("1 2", ""), shown=0))
    play(old, 2, "play 4S 2")
    old.settings["theme"], old.settings[WARNED] = "dark", "yes"
    new = Browser()
    assert new.take(old.backup()) == {"added": 4}

    def saves(browser):
        return [replace(entry.open(), seed=0) for entry in browser.shelf.entries()]

    assert saves(new) == saves(old) and results_in(new) == ONE_WIN
    assert (new.settings["theme"], new.settings[WARNED]) == ("dark", "")


def test_a_backup_does_not_change_what_has_been_chosen_here():
    old, new = Browser(), Browser()
    old.settings["theme"], old.settings["sound"], new.settings["theme"] = "dark", "off", "light"
    assert new.take(old.backup()) == {}
    assert (new.settings["theme"], new.settings["sound"]) == ("light", "off")


def test_twins_that_were_played_apart_stay_two_games():
    backup, new = browser_with(WON, WON).backup(), Browser()
    assert (new.take(backup), new.take(backup)) == ({"added": 2}, {"known": 2})


def test_export_delete_import_and_restore_leave_one_game():
    browser = browser_with(WON)
    backup, key = browser.backup(), browser.shelf.at(1).key
    browser.shelf.delete(key)
    assert browser.take(backup) == {"added": 1}
    browser.shelf.restore(key)
    assert (browser.tables(), results_in(browser)) == ([WON], ONE_WIN)


@pytest.mark.parametrize("bare", [False, True], ids=["with identities", "as first released"])
def test_an_older_file_leaves_no_twin_and_a_newer_one_brings_the_game_up_to_date(bare):
    phone, tablet = browser_with(BEGUN), Browser()

    def file():
        return phone.tables()[0].record() if bare else phone.backup()

    older = file()
    assert tablet.take(older) == {"added": 1}
    play(phone, 1, "1@b2", "pass", "pass")
    assert (phone.take(older), tablet.take(file())) == ({"known": 1}, {"advanced": 1})
    assert (tablet.take(older), tablet.take(file())) == ({"known": 1}, {"known": 1})
    assert phone.tables() == tablet.tables() == [WON]


def test_a_browsers_own_old_backup_does_not_bring_back_what_was_undone():
    browser = browser_with(played(BEGUN, "1@b2", "pass"))
    backup = browser.backup()
    play(browser, 1, "6@b2", undo=True)
    assert browser.take(backup) == {"known": 1}
    assert [str(table.moves[-1]) for table in browser.tables()] == ["6@b2"]


def test_a_game_that_went_two_ways_on_two_devices_is_kept_both_ways_and_only_once():
    phone, tablet = browser_with(BEGUN), Browser()
    tablet.take(phone.backup())
    play(phone, 1, "1@b2")
    play(tablet, 1, "6@b2")
    assert phone.take(tablet.backup()) == {"parted": 1}
    play(tablet, 1, "pass")
    assert (phone.take(tablet.backup()), phone.take(tablet.backup())) == (
        {"advanced": 1},
        {"known": 1},
    )
    assert set(phone.tables()) == {played(BEGUN, "1@b2"), played(BEGUN, "6@b2", "pass")}


def test_a_game_that_was_helped_here_stays_marked_when_it_is_brought_up_to_date():
    browser = browser_with(match("pc", *HANDS, rounds=1, assisted="yes"))
    assert browser.take(WON.record()) == {"advanced": 1}
    assert results_in(browser) == {("factor-friends", ""): {"assisted": 1}}


SHOWN = {
    "a link": lambda friend, mine: take_link(mine.shelf, WON),
    "a link in a message": lambda friend, mine: mine.take(f"Look: https://a.b/{write_link(WON)}"),
    "a pasted record": lambda friend, mine: mine.take(WON.record(), pasted=True),
    "one game's file": lambda friend, mine: mine.take(export.one_game(friend.shelf.at(1)).text),
}


@pytest.mark.parametrize("show", SHOWN.values(), ids=SHOWN)
def test_a_game_that_is_shown_counts_for_nobody_else_until_its_backup_comes(show):
    friend, mine = browser_with(WON), Browser()
    show(friend, mine)
    show(friend, friend)
    assert (mine.tables(), results_in(mine), results_in(friend)) == ([WON], {}, ONE_WIN)
    assert mine.take(friend.backup()) == {"known": 1}
    assert results_in(mine) == ONE_WIN


def test_a_linked_game_that_is_finished_here_counts():
    browser = Browser()
    play(browser, take_link(browser.shelf, BEGUN), "1@b2", "pass", "pass")
    assert results_in(browser) == ONE_WIN


def test_a_link_opens_its_own_position_and_takes_a_deleted_game_out_of_the_bin():
    browser = browser_with(WON)
    browser.shelf.delete(browser.shelf.at(1).key)
    assert [take_link(browser.shelf, table) for table in (WON, BEGUN, BEGUN)] == [1, 2, 2]
    assert browser.tables() == [BEGUN, WON]


def test_a_game_that_goes_back_and_forth_by_link_stays_one_game():
    table, browser = match("pp", *HANDS, date="2030-01-31"), Browser()
    for move in ("6@b2", "3@b3", "pass"):
        table = table.play(move)
        assert (take_link(browser.shelf, table), browser.tables()) == (1, [table])


def test_a_friends_win_does_not_become_ones_own_by_undoing_it():
    browser = Browser()
    play(browser, take_link(browser.shelf, WON), "pass", undo=True)
    assert browser.shelf.at(1).over and results_in(browser) == {}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_backup_that_mail_has_folded_reads_whole(line_end):
    old, new = browser_with(WON, BEGUN), Browser()
    old.settings["theme"] = "dark"
    lines = old.backup().splitlines()
    folded = line_end.join(line[at : at + 50] for line in lines for at in range(0, len(line), 50))
    assert (new.take(folded, pasted=True), new.take(old.backup())) == ({"added": 2}, {"known": 2})
    assert (results_in(new), new.settings["theme"]) == (ONE_WIN, "dark")


def test_a_file_without_identities_keeps_its_order_and_its_stages_of_one_game():
    tables, browser = [WON, cyclic("pppp"), BEGUN], Browser()
    file = "\n".join(table.record() for table in [*tables, WON])
    assert (browser.take(file), browser.take(file)) == ({"added": 3, "known": 1}, {"known": 4})
    assert browser.tables() == tables


def test_the_first_releases_games_keep_their_numbers_and_know_its_export_and_their_own():
    browser, other = Browser(), Browser()
    browser.store.texts |= json.loads((RELEASE / "storage.json").read_bytes())
    before = dict(browser.store.texts)
    exported = (RELEASE / "exported.txt").read_bytes()
    assert browser.take(exported) == browser.take(browser.backup()) == {"known": 4}
    after = browser.store.texts
    assert {key for key in {*before, *after} if before.get(key) != after.get(key)} == {PEOPLE}
    assert len(browser.people.all()) == 1
    assert (other.take(exported), other.take(browser.backup())) == ({"added": 4}, {"known": 4})
    assert other.tables() == browser.tables() and browser.shelf.start(Save.of(WON)) == 6


def test_a_sound_backup_of_a_game_that_is_damaged_here_comes_in():
    browser = browser_with(WON)
    backup, name = browser.backup(), GAME + browser.shelf.at(1).key
    browser.store.texts[name] = browser.store.texts[name].replace("1@b2", "1@z9")
    assert sum(browser.take(backup).values()) == 1 and browser.shelf.at(2).open().table == WON


def test_a_damaged_or_cut_backup_gives_what_it_can_and_names_the_rest():
    backup = browser_with(WON, BEGUN, cyclic("pppp")).backup()
    damaged = unpack(backup.replace("1@b2", "1@z9"), pasted=False)
    line = backup.splitlines().index("1@b2") + 1
    assert len(damaged.arrivals) == 2 and str(damaged.faults[0]).startswith(f"Line {line}: ")
    cut = unpack(backup.rpartition("number-table 1")[0], pasted=False)
    assert len(cut.arrivals) == 2 and "2 of its 3 games" in str(cut.faults[0])
    with pytest.raises(nt.RecordError, match="lost its last moves"):
        Browser().take(browser_with(WON).backup().removesuffix("pass\n"))
    with pytest.raises(nt.RecordError, match="newer Number Table"):
        Browser().take(backup.replace('"format":1', '"format":2'))


@pytest.mark.parametrize(
    "notes", ["{", "[]", '{"id":"../bin/1"}', '{"id":7,"updated":"x","looked":[9],"undos":[]}']
)
def test_damage_to_a_games_notes_costs_nothing_else(notes):
    browser = Browser()
    assert browser.take(WON.record() + export.NOTES + notes) == {"added": 1}
    assert browser.tables() == [WON]


def test_one_games_file_is_a_record_with_lines_that_mail_leaves_whole():
    browser = Browser()
    browser.shelf.start(replace(Save.of(WON), dealt=True, seed=2**48 - 1))
    text, other = export.one_game(browser.shelf.at(1)).text, Browser()
    other.take(text)
    assert nt.load(text) == WON and max(map(len, text.splitlines())) <= 70
    assert other.shelf.at(1).open().dealt


def test_an_import_reads_the_whole_store_only_a_few_times(monkeypatch):
    browser, readings = Browser(), []
    everything = browser.store.everything
    monkeypatch.setattr(browser.store, "everything", lambda: readings.append(1) or everything())
    file = "".join(match("pp", rounds=rounds).record() for rounds in range(1, 41))
    assert browser.take(file) == {"added": 40} and len(readings) < 3


def test_a_backup_of_format_1_and_games_stored_under_their_identities_open_whole():
    restored, stored = Browser(), Browser()
    assert restored.take((SAMPLES / "backup-1.txt").read_bytes()) == {"added": 3}
    stored.store.texts |= json.loads((SAMPLES / "storage-2.json").read_bytes())
    for browser in (restored, stored):
        entries = browser.shelf.entries()
        assert [(e.open().table.game, e.moves, e.guest) for e in entries] == [
            ("cyclic", 37, True),
            ("factor-friends", 3, False),
            ("factor-friends", 5, False),
        ]
        assert (results_in(browser), browser.settings["theme"]) == (ONE_WIN, "dark")
    assert stored.shelf.at(1).open().table == WON
