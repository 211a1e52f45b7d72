"""Which page an address opens, whatever has happened to it, and whether opened or pasted."""

from urllib.parse import quote

import pytest

import numbertable as nt
from numbertable.engine.records.links import write_link
from support import far_apart
from support.sittings import HANDS, match
from support.using import link_to

SITE = "https://example.org/games/"
TABLE = match("pp", *HANDS, "6@b2").record().replace("Ann", "Añn 100%41 + #daily")


def test_an_address_that_leads_nowhere_says_so_at_home(user):
    addresses = ("game", "game/", "game/-1", "game/٣", "game/1/2", "game/" + "9" * 5000, "%00", "/")
    others = "nonsense", "Nonsense.", "play/chess", "setup", "learn/chess", "invite/cyclic"
    for address in (*addresses, *others, "replay/7", "z=", "record="):
        user.go(f"#{address}")
        assert (user.screen, user.address) == ("home", "") and user.text("#notices"), address
    assert user.records() == {}
    user.go("#")
    assert user.text("#notices") == ""


def addresses():
    """Each with a sign that its own page has opened."""
    ann, _ = far_apart.after(far_apart.HANDS[0])
    return {
        "#daily": "[href^='#daily/']",
        "#daily/2026-12-25/easy": ".hand",
        "#play/cyclic/easy": ".table.cyclic",
        "#table/factor-friends/rounds=1/seats=person-beginner": ".picker",
        "#puzzle/easy": ".hand",
        "#invite/factor-friends": ".picker",
        ann.send(): ".invited",
    }


def filtered(url):
    return f"https://filter.example/v1?url={quote(url, safe='')}&data=05%7C01&reserved=0"


def in_fragment(change):
    return lambda url: SITE + "#" + change(url.partition("#")[2])


# What reaches the page after the `#`.
OPENED = {
    "as it was": str,
    "at the end of a sentence": "{}.".format,
    "in brackets": "{}).".format,
    "with a tracker": "{}?utm_source=chat".format,
    "with its = escaped": lambda url: url.replace("=", "%3D"),
    "escaped": in_fragment(lambda text: quote(text, safe="")),
    "escaped twice": in_fragment(lambda text: quote(quote(text, safe=""))),
    "with a capital": in_fragment(lambda text: text[0].upper() + text[1:]),
}
PASTED = OPENED | {
    "with its # escaped": lambda url: url.replace("#", "%23", 1),
    "in a message": "Look, #fun: <{}>\nBye".format,
    "filtered": filtered,
    "filtered twice": lambda url: f"See ({filtered(filtered(url))}).",
}


def paste(user, text):
    user.go("#games/import")
    user.fill("#pasted", text)
    user.press("paste")


def opened(user, url):
    user.go("#" + url.partition("#")[2])


WAYS = {f"opened {name}": (opened, change) for name, change in OPENED.items()}
WAYS |= {f"pasted {name}": (paste, change) for name, change in PASTED.items()}


@pytest.mark.parametrize(("give", "change"), WAYS.values(), ids=WAYS)
def test_every_kind_of_link_opens(user, give, change):
    for address, sign in addresses().items():
        user.go("#")
        give(user, change(SITE + address))
        user.sees(f"#page {sign}")
        assert user.text("#notices") == "", address
        if address == "#puzzle/easy":
            shared = user.address
            give(user, change(SITE + shared))
            user.sees("#page .hand")
            assert user.address.startswith(shared)


@pytest.mark.parametrize(("give", "change"), WAYS.values(), ids=WAYS)
def test_a_linked_game_arrives_exactly(user, give, change):
    table = nt.load(TABLE)
    for address in (link_to(table), write_link(table)):
        user.start_afresh()
        give(user, change(SITE + address))
        user.sees("#notices .notice, .table")
        assert list(user.records().values()) == [table.record()]


def test_a_pasted_record_that_mentions_an_address_is_imported(user):
    paste(user, TABLE)
    user.sees("#notices", "1 game imported")
