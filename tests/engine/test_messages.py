"""Records and links as mail and chat programs leave them."""

import textwrap
from urllib.parse import quote

import pytest

import numbertable as nt
from numbertable.engine.records.links import read_link, write_link
from support.games import GAMES, load_all, sample

CYCLIC = sample("cyclic-1")


def wrapped(text, width=72):
    return "\n".join(
        part for line in text.split("\n") for part in textwrap.wrap(line, width) or [""]
    )


def quoted(text, mark="> "):
    return "".join(f"{mark}{line}\n" for line in text.splitlines())


MAILED = {
    "quoted": quoted,
    "quoted twice": lambda text: quoted(quoted(text), ">"),
    "wrapped": wrapped,
    "wrapped narrowly": lambda text: wrapped(text, 44),
    "wrapped and quoted": lambda text: quoted(wrapped(text)),
    "quoted and wrapped": lambda text: wrapped(quoted(text)),
    "in a reply": lambda text: f"On Friday, Ann wrote:\n{quoted(text)}\nWell played!\nPS: again?",
    "signed": lambda text: f"Hello,\n\n{text}\n-- \nAnn\nPhone: 555 0100\n",
    "from a phone": lambda text: f"{text}\nSent from my iPhone\n",
    "fenced": lambda text: f"```text\n{text}```",
    "fenced tightly": lambda text: f"```{text.strip()}```",
    "copied from a chat": lambda text: f"[12:01, 31/01/2030] Ann: {text}",
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("change", MAILED.values(), ids=MAILED)
def test_a_mailed_record_reads_like_a_clean_one(game, change):
    clean = sample(f"{game}-1")
    assert nt.load(change(clean)).record() == clean


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (quoted(CYCLIC) + "declare", CYCLIC.count("\n") + 1, "outside the quoted record"),
        (CYCLIC + "--\nswap-back: banned", CYCLIC.count("\n") + 2, "or in a signature"),
        (CYCLIC.replace("player: ", "player: Ann\nof ", 1), 4, "end of the line above"),
        (CYCLIC.replace("player: ", "player: [hard] ", 1), 3, "cannot follow the computer’s level"),
    ],
    ids=["a move in the reply", "a key in the signature", "a wrapped name", "a level first"],
)
def test_what_is_ambiguous_is_refused_by_its_line(text, line, cause):
    with pytest.raises(nt.RecordError, match=f"^Line {line}: .*{cause}"):
        nt.load(text)


@pytest.mark.parametrize(
    ("written", "name", "level"),
    [
        *(
            (f"{red} {tag}", "Red", "hard")
            for red in ("Red", '"Red"')
            for tag in ("[computer hard] # me", "[computer hard", "[hard]", "[Hard computer]")
        ),
        ('"Red" # me', "Red", None),
        ('"Red [hard]"', "Red [hard]", None),
        ("Red (computer hard)", "Red (computer hard)", None),
        ("Red [2nd] #1", "Red [2nd] #1", None),
        ("Red [2nd] [computer easy]", "Red [2nd]", "easy"),
    ],
)
def test_a_player_is_read_as_meant(written, name, level):
    table = nt.load(f"number-table 1\ngame: factor-friends\nplayer: {written}")
    assert table.players[0] == nt.Player(name, level)


def folded(link):
    return "\n".join(textwrap.wrap(link, 70, break_on_hyphens=False))


SENT = {
    "after some words": "Your move: {}".format,
    "in a sentence": "Your move ({}). Good luck!".format,
    "in angle brackets": "Hello,\n\n<{}>\nBye".format,
    "before a greeting": "{}\nThanks\n".format,
    "folded": lambda link: f"Here:\n{folded(link)}\n\nBye",
    "folded and quoted": lambda link: quoted(f"Here it is\n{folded(link)}"),
    "with trackers": lambda link: link.replace("#", "?fbclid=Iw1#") + "?utm_source=chat",
}


@pytest.mark.parametrize("link", [write_link(nt.load(CYCLIC)), "#record=" + quote(CYCLIC)], ids=len)
@pytest.mark.parametrize("send", SENT.values(), ids=SENT)
def test_a_link_in_a_message_is_found(send, link):
    assert load_all(send(f"https://example.org/{link}")) == [nt.load(CYCLIC)]


def test_every_link_in_a_message_is_read():
    tables = [nt.load(sample(f"{game}-1")) for game in GAMES]
    for between in ("\n", " and ", "\n\nAnd this: "):
        assert load_all(between.join(f"https://a.b/{write_link(t)}" for t in tables)) == tables


def test_links_end_in_a_letter_or_digit_and_older_ones_survive_the_loss_of_their_ending():
    mended = 0
    for number in range(400):
        table = nt.new("factor-friends", [str(number * 7919)])
        link = write_link(table)
        assert link[-1].isalnum() and read_link(link + "/") == table
        if (older := link.removesuffix("AA")).endswith(("-", "_")):
            mended += 1
            assert read_link(older.rstrip("-_")) == table
    assert mended


def test_half_a_character_in_an_escaped_link_is_refused_like_any_damage():
    with pytest.raises(nt.RecordError):
        load_all("https://example.org/%23z=eNo\udc9c%0A")
