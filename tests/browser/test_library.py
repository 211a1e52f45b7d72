"""The list of games, replay, export and import."""

import base64
import zlib

import pytest

import numbertable as nt
from numbertable.engine.lines import FILE_LIMIT, RECORD_LIMIT
from numbertable.engine.links import write_link
from numbertable.engine.players import Player
from support.driving import link_to
from support.games import load_all, played, sample
from support.sittings import HANDS, cyclic, match

pytest_plugins = ["support.shared_tab"]

WON = match("pc", *HANDS, "6@b2", "pass", "pass", rounds=1)
UNFINISHED = cyclic("ppcc", laid=1)
NAMES = ('<img src=x onerror="x()">', "{player} [computer hard]", "# a\nb: 🎲", "\u202eمريم</p>")


def open_import(user):
    user.go("#games")
    user.press("import")


def paste(user, text):
    user.page.evaluate("(text) => { document.querySelector('#pasted').value = text; }", text)
    user.press("paste")


def choose(user, **files):
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    user.page.set_input_files("#files", chosen)


def test_the_list_resumes_games_and_counts_results(user):
    user.open(UNFINISHED)
    user.open(match("pc", *HANDS, "8@c3", "pass", "pass", rounds=1))
    assert user.text("#title") == "Ann wins!"  # A friend's link: it is not the reader's win.
    user.click('.bar a[href="#games"]')
    user.press("import")
    lost = match("cp", *WON.moves, rounds=1)
    choose(user, games=(WON.record() + lost.record() + sample("factor-friends-1")).encode())
    user.sees("#notices", "3 games imported")
    rows = user.page.locator(".sheet tbody tr")
    counts = [row.locator("td").all_text_contents() for row in rows.all()]
    assert counts == [["1", "0", "1", "0"], ["0", "0", "0", "1"]]
    assert user.text(".shelf:has-text('Finished')").count("You won") == 1
    user.click('#page a[href="#game/1"]')
    assert user.wait_for("handover") and user.table() == UNFINISHED


def test_a_replay_goes_forward_and_back_with_all_cards_or_as_one_seat_saw_it(user):
    user.open(sample("cyclic-1"))
    user.press("replay")
    user.wait_for("replay")
    for step in (1, 2, 3):
        user.press("step", step)
    assert user.count(".rows .face") == 3
    user.press("step", 2)
    assert user.count(".rows .face") == 2
    user.page.select_option('[name="seen/by"]', "1")
    assert (user.count(".rows .face"), user.count(".rows .back"), user.seat) == (1, 1, 1)
    assert (user.count(".hand .face"), user.count(".open-cards")) == (5, 0)
    user.page.locator('[data-shortcut="End"]').click()
    assert user.text("#title") == "Inés wins!"
    assert user.records() == {1: sample("cyclic-1")}


def test_one_game_or_all_are_exported_and_come_back_by_import(user):
    user.open(UNFINISHED)
    user.open(WON)
    user.go("#games")
    user.press("export", 2)
    assert user.count("#dialog .warning") == 0
    name, text = user.download("download")
    assert (name, nt.load(text)) == ("factor-friends-Ann-Bo.txt", WON)
    user.page.keyboard.press("Escape")
    _, everything = user.download("export-all")
    assert load_all(everything) == [WON, UNFINISHED]

    user.start_afresh()
    open_import(user)
    choose(user, games=everything.encode())
    user.sees("#notices", "2 games imported")
    assert set(user.records().values()) == {WON.record(), UNFINISHED.record()}
    user.press("import")
    choose(user, games=everything.encode(), again=everything.encode())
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
    user.page.dispatch_event('[data-action="purge-now"]', "click", {"detail": 2})  # A double tap.
    user.click("#dialog .button[data-closes]")
    assert user.records() == {1: WON.record()}
    user.press("purge", 1)
    user.press("purge-now")
    assert (user.records(), user.count(".entry")) == ({}, 0)


def test_files_as_notepad_saves_them_and_pasted_records_and_links_are_imported(user):
    typed = "My game\r\n" + sample("factor-friends-1").replace("\n", " \r\n")
    open_import(user)
    choose(user, wide=typed.encode("utf-16"), marked=WON.record().encode("utf-8-sig"))
    user.sees("#notices", "2 games imported")
    for text in (UNFINISHED.record(), user.page.url.partition("#")[0] + write_link(match("pp"))):
        user.press("dismiss")
        user.press("import")
        paste(user, text)
        user.sees("#notices", "1 game imported")
    expected = (nt.load(sample("factor-friends-1")), WON, UNFINISHED, match("pp"))
    assert user.records() == {n: table.record() for n, table in enumerate(expected, 1)}


def test_a_bad_import_names_its_file_line_and_cause_and_stores_nothing(user):
    bad = match("pp", *HANDS, "6@b2").record() + "5@b1\n"
    line = bad.count("\n")
    open_import(user)
    choose(user, good=WON.record().encode(), bad=bad.encode())
    user.sees("#dialog .alert", f"bad: Line {line}: 5 cannot go next to the 6")
    paste(user, "")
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
    link = user.page.input_value("#link")
    user.page.keyboard.press("Escape")
    user.page.wait_for_selector("#link", state="detached")
    user.start_afresh()
    user.page.goto(link)
    assert user.wait_for("handover") and user.table() == UNFINISHED


@pytest.mark.parametrize("link", [link_to, write_link])
def test_a_link_never_overwrites_a_game_and_stays_in_neither_address_nor_history(user, link):
    user.go(link(UNFINISHED))
    user.proceed()
    user.move("play 4S 2")
    user.go("#")
    user.go(link(UNFINISHED))
    assert user.records() == {1: UNFINISHED.play("play 4S 2").record(), 2: UNFINISHED.record()}
    addresses = user.page.evaluate("navigation.entries().map((entry) => entry.url)")
    assert addresses[-1].endswith("#game/2")
    assert not [address for address in addresses if "=" in address]


def test_what_is_past_a_limit_is_refused_by_name(user):
    open_import(user)
    user.page.evaluate(
        """(size) => {
          const chosen = new DataTransfer(), field = document.querySelector("#files");
          chosen.items.add(new File([new Uint8Array(size)], "huge"));
          chosen.files[0].arrayBuffer = () => { throw new Error("It was read."); };
          field.files = chosen.files;
          field.dispatchEvent(new Event("input", { bubbles: true }));
        }""",
        FILE_LIMIT + 1,
    )
    user.sees("#dialog .alert", "the limit is 8 MB")
    endless = WON.record().encode() + b"pass\n" * RECORD_LIMIT
    user.go("#z=" + base64.urlsafe_b64encode(zlib.compress(endless, 9)).decode())
    assert "too long" in user.text("#notices")
    user.open(WON.record().replace("Ann", "n" * 101))
    assert "100 characters" in user.text("#notices")
    assert (user.address, user.records()) == ("", {})


def test_a_long_game_says_that_it_is_being_read_before_the_page_stands_still(user):
    record = cyclic("pppp", laid=6).record() + "swap S1 H1\nend\n" * 1000
    user.page.evaluate("""() => {
      window.said = [];
      const note = () => said.push(document.body.innerText);
      window.noting = new MutationObserver(note);
      noting.observe(document.body, { subtree: true, childList: true });
    }""")
    open_import(user)
    paste(user, record)
    user.sees("#notices", "1 game imported")
    user.go("#game/1")
    user.wait_for("handover")
    said = " ".join(user.page.evaluate("noting.disconnect() ?? said"))
    assert "Importing…" in said and "Opening a long game…" in said
    assert user.records() == {1: record}


def test_awkward_names_stay_text_on_every_page_and_in_files(user):
    def holds_names_as_text(*names):
        text = user.text("#page")
        return all(name in text for name in names) and user.count("#page img") == 0

    game = nt.load(sample("cyclic-1"))
    table = played(nt.new("cyclic", map(Player, NAMES), deal=game.options["deal"]), *game.moves)
    user.open(table)
    assert holds_names_as_text(*NAMES)
    user.press("share")
    name, text = user.download("download")
    assert (name, nt.load(text)) == ("cyclic-img-src-x-on-player-compu-a-b-مريم-p.txt", table)
    for page in ("#replay/1", "#games"):
        user.go(page)
        assert holds_names_as_text(*NAMES)

    user.go("#setup/factor-friends")
    for seat in (0, 1):
        user.page.fill(f'[name="name/{seat}"]', NAMES[seat])
    user.click('[type="submit"]')
    user.proceed()
    user.type(HANDS[0])
    assert NAMES[1] in user.text("#title") and NAMES[0] in user.text("#news")
    assert user.table().players == (Player(NAMES[0]), Player(NAMES[1]))
    user.go("#")
    assert holds_names_as_text(*NAMES[:2])
