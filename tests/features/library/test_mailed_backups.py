"""A backup that mail or chat has changed reads as the clean one, or says what it has lost."""

import json
import re
import textwrap

import pytest

import numbertable as nt
from numbertable.features.library.unpacking import unpack
from numbertable.flow import seating
from numbertable.storage.numbers import GAME
from numbertable.storage.save import Save
from numbertable.storage.settings import OWN_NAME
from support import far_apart
from support.games import SAMPLES
from support.sittings import HANDS, cyclic, match
from support.stores import Browser

pytestmark = pytest.mark.cpython_only


def todays_backup():
    ann, _ = far_apart.after(*far_apart.ROUND[:5])
    for table in (
        match("pc", *HANDS, "6@b2", "3@b3", "pass", "pass", rounds=1),
        cyclic("ppcc", laid=1),
    ):
        ann.shelf.start(Save.of(table))
        seating.remember(ann.settings, Save.of(table))
    ann.settings[OWN_NAME] = "Ann Lee O'Hara"
    year = {f"{day}/easy": {"tries": 1, "done": True} for day in range(365)}
    ann.progress.add(beaten={"cyclic/frog": True}, days=year)
    return ann.backup()


def wrapped(text, width, quote="", **how):
    lines = (textwrap.wrap(line, width, **how) or [""] for line in text.split("\n"))
    return "\n".join(quote + piece for pieces in lines for piece in pieces)


def curly(text):
    return re.sub(r'(?<![\w.])"', "“", text).replace('"', "”").replace("'", "’")


CHANGES = {
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": curly,
    "typeset dashes": lambda text: text.replace("--", "—"),
    "quoted": lambda text: "Here it is\n\n" + re.sub("(?m)^", "> ", text),
    "wrapped": lambda text: wrapped(text, 76),
    "wrapped at spaces": lambda text: wrapped(
        text, 76, break_long_words=False, break_on_hyphens=False
    ),
    "wrapped and quoted": lambda text: wrapped(text, 76, "> "),
    "wrapped twice": lambda text: wrapped(wrapped(text, 76, "> "), 72, "> "),
    "double-spaced": lambda text: wrapped(text, 76).replace("\n", "\r\n\r\n"),
    "all at once": lambda text: curly(wrapped(text, 72, "> ")).replace(" ", "\u00a0"),
}


def contents(text):
    parcel = unpack(text, pasted=True)
    games = [json.loads(each.entry.text) | {"seed": each.source} for each in parcel.arrivals]
    return games, parcel.settings, parcel.people, parcel.faults


SAMPLED = "release-2/backup.txt", "backup-1.txt", "backup-1-unspaced.txt"


@pytest.fixture(scope="module", params=["today's", *SAMPLED])
def backup(request):
    made = request.param == "today's"
    return todays_backup() if made else (SAMPLES / request.param).read_text(encoding="utf-8")


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_backup_that_was_changed_on_the_way_reads_as_the_clean_one(backup, change):
    clean = contents(backup)
    assert contents(change(backup)) == clean and clean[0] and clean[1] and not clean[3]


def test_a_backup_reads_whole_wherever_its_lines_are_folded(backup):
    clean = contents(backup)
    assert all(contents(wrapped(backup, width)) == clean for width in range(68, 81))


@pytest.mark.parametrize(
    ("damage", "start", "words", "games"),
    [
        (('"progress":', '"progress"'), "# backup", "settings, cups and daily results", 3),
        (("rounds:\\u00201", "rounds:\\u00200"), "# backup", "remembered set-up", 3),
        (('{"post":', '{"post"'), '# save: {"post', "game by link is damaged", 2),
        (('"moves":6', '"moves"6'), '"moves"6', "only its players and moves", 3),
    ],
)
def test_a_comment_that_cannot_be_read_is_named_by_its_line(damage, start, words, games):
    text = todays_backup().replace(*damage)
    line = next(number for number, line in enumerate(text.splitlines(), 1) if start in line)
    found, _, _, (fault,) = contents(text)
    assert len(found) == games and re.match(f"Line {line}: .*{words}", str(fault))


def test_games_of_a_newer_version_come_back_from_a_backup_and_open_once_they_can():
    old, _ = far_apart.after(*far_apart.ROUND[:5])
    old.shelf.start(Save.of(begun := match("pp", *HANDS)))
    for name in [name for name in old.store.texts if name.startswith(GAME)]:
        old.store.texts[name] = old.store.texts[name].replace("rounds", "jokers: on\\nrounds")
    old.store.texts[f"{GAME}9"] = "{"
    backup, alike, newer = old.backup(), Browser(), Browser()
    assert (alike.take(backup), alike.take(backup)) == ({"added": 3}, {"known": 3})
    assert sorted(each.listing.newer for each in alike.shelf.entries()) == [False, True, True]
    with pytest.raises(nt.RecordError, match="newer version"):
        old.stored.read()
    newer.take(re.sub(r"#\| jokers: on\n|jokers: on\\n", "", alike.backup()))
    readable = {each.moves: each for each in newer.shelf.entries() if not each.fault}
    assert readable[2].open().table == begun and readable[4].post["secrets"]


def test_a_name_whose_apostrophe_was_typeset_makes_no_second_game():
    old, new = Browser(), Browser()
    old.shelf.start(Save.of(nt.new("factor-friends", ["Ann O'Hara"]).play(HANDS[0])))
    assert (new.take(curly(old.backup())), new.take(old.backup())) == ({"added": 1}, {"known": 1})


def test_a_backups_comments_are_still_json_and_its_games_still_records():
    text = todays_backup()
    assert json.loads(text.splitlines()[0].split(" ")[2])["settings"]["link/name"].count(" ") == 2
    assert nt.load("number-table 1" + text.split("\nnumber-table 1")[1]).game == "cyclic"
