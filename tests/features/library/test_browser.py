"""Files, links and long imports, as a browser handles them."""

import base64
import json
import zlib

import pytest

import numbertable as nt
from numbertable.engine.players import Player
from numbertable.engine.records.lines import FILE_LIMIT, RECORD_LIMIT
from numbertable.engine.records.links import read_link, write_link
from support.driving import QUICK, User
from support.games import load_all, played, sample
from support.sittings import HANDS, cyclic, match
from support.stores import Browser
from support.tour import PHONE
from support.using import link_to

WON = match("pc", *HANDS, "6@b2", "pass", "pass", rounds=1)
UNFINISHED = cyclic("ppcc", laid=1)
NAMES = ('<img src=x onerror="x()">', "{player} [computer hard]", "# a\nb: 🎲", "\u202eمريم</p>")
START = match("pp", *HANDS)
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ url, files }) => {
    if (window.answer) throw new DOMException("No", answer);
    shared.push(url ?? await files[0].text());
};"""


def open_import(user):
    user.go("#games")
    user.press("import")


def paste(user, text):
    user.page.evaluate("(text) => { document.querySelector('#pasted').value = text; }", text)
    user.press("paste")


def choose(user, **files):
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    user.page.set_input_files("#files", chosen)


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
    def holds_names_as_text(*names, where="#page"):
        text = user.text(where)
        return all(name in text for name in names) and user.count("main img") == 0

    game = nt.load(sample("cyclic-1"))
    table = played(nt.new("cyclic", map(Player, NAMES), deal=game.options["deal"]), *game.moves)
    user.open(table)
    assert holds_names_as_text(*NAMES)
    user.review("share")
    name, text = user.download("download")
    assert (name, nt.load(text)) == ("cyclic-img-src-x-on-player-compu-a-b-مريم-p.txt", table)
    for page in ("#replay/1", "#games"):
        user.go(page)
        assert holds_names_as_text(*NAMES)

    people = {"first": {"name": NAMES[0]}, "p1": {"name": NAMES[1], "face": "moon"}}
    user.store({"number-table/people": json.dumps({"people": people})})
    for page in ("#", "#people", "#setup/factor-friends"):
        user.go(page)
        assert holds_names_as_text(*NAMES[:2], where="#faces" if page == "#" else "#page")
    user.click('[type="submit"]')
    user.proceed()
    user.type(HANDS[0])
    assert NAMES[1] in user.text("#title") and NAMES[0] in user.text("#news")
    assert user.table().players == (Player(NAMES[0]), Player(NAMES[1]))
    user.go("#")
    assert holds_names_as_text(*NAMES[:2], where="#first")


def test_on_a_phone_files_and_links_go_to_the_share_sheet(open_tab):
    user = open_tab(init_scripts=[QUICK, SHARE_SHEET], phone=PHONE)
    page, downloads = user.page, []
    page.on("download", lambda file: downloads.append(file))
    user.open(START)
    user.go("#games")
    user.press("export-all")
    page.wait_for_function("() => shared.length === 1")
    user.press("export", 1)
    user.press("download")
    page.wait_for_function("() => shared.length === 2")
    user.press("make-link")
    backup, file, link = page.evaluate("shared")
    assert [*load_all(backup), nt.load(file), read_link(link)] == [START] * 3

    page.evaluate("answer = 'AbortError'")
    user.press("download")
    page.evaluate("answer = 'NotAllowedError'")
    assert nt.load(user.download("download")[1]) == START and len(downloads) == 1


def test_two_tabs_that_import_at_once_store_every_game_once(open_page):
    one = User(open_page("#games/import", init_scripts=[QUICK]))
    tabs = one, User(open_page("#games/import", context=one.page.context))
    games = [nt.new("cyclic", seed=seed).record() for seed in range(60)]
    for user, text in zip(tabs, ("".join(games[:40]), "".join(games[20:])), strict=True):
        user.page.fill("#pasted", text)
    go = "new BroadcastChannel('go')"
    for user in tabs:
        press = "document.querySelector('[data-action=paste]').click()"
        user.page.evaluate(f"() => {{ (window.go = {go}).onmessage = () => {press} }}")
    one.page.evaluate(f"{go}.postMessage(0)")
    for user in tabs:
        user.sees("#notices", "imported")
    count = "() => Object.keys(localStorage).filter((key) => key.includes('/game/')).length >= 60"
    one.page.wait_for_function(count)
    assert sorted(one.records().values()) == sorted(games)


def test_an_import_waits_for_another_tabs_and_so_counts_only_its_own_games(user):
    user.go("#games/import")
    page, other = user.page, Browser()
    games = [nt.new("cyclic", seed=seed).record() for seed in range(3)]
    page.evaluate(
        """() => new Promise((held) => navigator.locks.request("number-table:import",
            () => new Promise((release) => held(void (window.release = release)))))"""
    )
    user.sees("#pasted")
    page.fill("#pasted", "".join(games))
    user.press("paste")
    page.evaluate(
        """async () => { while (!(await navigator.locks.query()).pending.length)
            await new Promise((wake) => setTimeout(wake, 20)); }"""
    )
    assert user.records() == {}
    other.take("".join(games[:2]))
    user.store(other.store.texts)
    page.evaluate("release()")
    user.sees("#notices", "1 game imported. 2 games were already here.")
    page.evaluate("navigator.locks.request('number-table:import', () => {})")  # It has let go.


def test_right_to_left_names_keep_their_places_in_the_list(user):
    user.open(START.record().replace("Ann", "שרה 1").replace("Bo", "ليلى"))
    user.go("#games")
    user.sees(".entry bdi")
    first, second = (name.bounding_box() for name in user.page.locator(".entry bdi").all())
    assert first["x"] + first["width"] <= second["x"]


def test_a_long_list_follows_what_another_tab_plays_and_deletes(open_page):
    many = Browser()
    many.take("".join(nt.new("cyclic", seed=seed).record() for seed in range(300)))
    listing = User(open_page(init_scripts=[QUICK]))
    listing.store(many.store.texts)
    listing.go("#games")
    playing = User(open_page("#game/7", context=listing.page.context))
    playing.proceed()
    playing.type(playing.table().legal_moves()[0])
    listing.sees('.entry:first-child:has(a[href="#game/7"])', "1 move")
    playing.go("#games")
    playing.press("delete", 7)
    listing.sees('[data-action="restore"][data-arg="7"]')


def test_an_import_shows_progress_and_says_so_if_it_is_left(user):
    user.go("#games/import")
    text = "".join(nt.new("cyclic", seed=seed).record() for seed in range(100)) * 100
    user.page.evaluate("(text) => { document.querySelector('#pasted').value = text }", text)
    user.press("paste")
    user.page.wait_for_function("() => document.querySelector('#dialog progress')?.value > 0")
    user.go("#")
    assert "import stopped" in user.text("#notices") and user.records() == {}
