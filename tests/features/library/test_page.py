"""The list of games, export and import."""

import json

import numbertable as nt
from numbertable.storage.numbers import GAME
from numbertable.storage.save import Save, write_save
from support.games import load_all, sample
from support.sittings import HANDS, cyclic, match

WON = match("pc", *HANDS, "6@b2", "pass", "pass", rounds=1)
UNFINISHED = cyclic("ppcc", laid=1)
START = match("pp", *HANDS)


def open_import(user):
    user.go("#games")
    user.press("import")


def test_the_list_resumes_games_and_counts_results(user):
    user.open(UNFINISHED)
    user.open(match("pc", *HANDS, "8@c3", "pass", "pass", rounds=1))
    assert user.text("#title") == "Ann wins!"  # A friend's link: it is not the reader's win.
    user.click('.bar a[href="#games"]')
    user.press("import")
    lost = match("cp", *WON.moves, rounds=1)
    user.choose_files(games=(WON.record() + lost.record() + sample("factor-friends-1")).encode())
    user.sees("#notices", "3 games imported")
    assert user.texts(".sheet td") == ["1", "0", "1", "1"]
    assert user.text(".shelf:-soup-contains('Finished')").count("You won") == 1
    user.click('#page a[href="#game/1"]')
    assert user.wait_for("handover") and user.table() == UNFINISHED


def test_one_game_or_all_are_exported_and_come_back_by_import(user):
    user.open(UNFINISHED)
    user.open(WON)
    user.go("#games")
    user.press("export", 2)
    assert user.count("#dialog .warning") == 0
    name, text = user.download("download")
    assert (name, nt.load(text)) == ("factor-friends-Ann-Bo.txt", WON)
    user.escape()
    _, everything = user.download("export-all")
    assert load_all(everything) == [WON, UNFINISHED]

    user.start_afresh()
    open_import(user)
    user.choose_files(games=everything.encode())
    user.sees("#notices", "2 games imported")
    assert set(user.records().values()) == {WON.record(), UNFINISHED.record()}
    user.press("import")
    user.choose_files(games=everything.encode(), again=everything.encode())
    user.sees("#notices", "4 games were already here")
    assert len(user.records()) == 2


def test_a_deleted_game_comes_back_and_goes_for_good_only_after_a_warning(user):
    user.open(WON)
    user.go("#games")
    user.press("delete", 1)
    assert user.count('a[href="#replay/1"]') == 0
    user.click('#notices [data-action="restore"]')
    assert user.count('a[href="#replay/1"]') == 1
    user.press("delete", 1)
    user.press("purge", 1)
    assert user.count('[data-action="purge-now"][data-weighty]') == 1  # So no double tap does it.
    user.click("#dialog .button[data-closes]")
    assert user.records() == {1: WON.record()}
    user.press("purge", 1)
    user.press("purge-now")
    assert (user.records(), user.count(".entry")) == ({}, 0)


def test_a_bad_import_names_its_file_line_and_cause_and_stores_nothing(user):
    bad = match("pp", *HANDS, "6@b2").record() + "5@b1\n"
    line = bad.count("\n")
    open_import(user)
    user.choose_files(good=WON.record().encode(), bad=bad.encode())
    user.sees("#dialog .alert", f"bad: Line {line}: 5 cannot go next to the 6")
    user.press("paste")
    user.sees("#dialog .alert", "no game in this text")
    user.open(bad)
    assert (user.screen, user.address) == ("home", "")
    assert f"Line {line}: " in user.text("#notices")
    assert user.records() == {}


def test_a_link_to_an_unfinished_game_comes_with_a_warning_and_opens_it(user):
    user.open(UNFINISHED)
    user.go("#games")
    user.press("export", 1)
    assert "hidden cards" in user.text("#dialog .warning")
    user.press("make-link")
    link = user.value("#link")
    user.escape()
    user.start_afresh()
    user.go("#" + link.partition("#")[2])
    assert user.wait_for("handover") and user.table() == UNFINISHED


def test_damaged_and_newer_games_are_kept_named_and_exported_and_the_others_open(user):
    sound = write_save(Save.of(START), 1)
    illegal = START.record() + "9@a1\n"
    stored = {
        f"{GAME}1": sound,
        f"{GAME}2": sound[:80],
        f"{GAME}3": json.dumps(json.loads(sound) | {"format": 2}),
        f"{GAME}4": json.dumps(json.loads(sound) | {"record": illegal}),
    }
    user.store(stored)
    for number, message in (
        (2, "damaged"),
        (3, "newer version"),
        (4, "damaged"),
        (5, "not stored"),
    ):
        user.go(f"#game/{number}")
        assert user.screen == "home" and message in user.text("#notices")
    assert user.count("#first a, .resume a") == 1

    user.go("#games")
    assert user.text(".entries").count("damaged") == 2 and "newer version" in user.text(".entries")
    exported = []
    for number in (2, 3, 4):
        user.press("export", number)
        assert "hidden cards" in user.text("#dialog .warning") and not user.shell.sharing.files
        exported.append(user.download("download")[1])
        user.escape()
    assert exported == [sound[:80], START.record(), illegal]
    user.click('#page a[href="#game/1"]')
    user.wait_for("handover")
    assert stored.items() <= user.storage().items()
