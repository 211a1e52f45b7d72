from urllib.parse import quote, quote_plus

import pytest

import numbertable as nt
from numbertable.engine.records.links import is_link, read_link, write_link
from support.games import sample

RECORD = sample("cyclic-1").replace("Hearts", "C++ = 100% =41")
TABLE = nt.load(RECORD)
SHORT = write_link(TABLE)


@pytest.mark.parametrize(
    ("link", "record"), [("link-record", "factor-friends-1"), ("link-z", "cyclic-1")]
)
def test_links_that_people_have_kept_still_open(link, record):
    assert read_link(sample(link)).record() == sample(record)


def test_the_compressed_form_is_shorter_and_needs_no_escapes():
    assert SHORT.startswith("#z=") and quote(SHORT[3:], safe="") == SHORT[3:]
    assert len(SHORT) < len(quote(RECORD)) / 2


LINKS = {
    "percent-encoded": "#record=" + quote(RECORD, safe=""),
    "lower-case escapes": "#record=" + quote(RECORD).replace("%0A", "%0a"),
    "signs left as they are": "#record=" + quote(RECORD, safe="+=:/[]é"),
    "encoded as a form": "#record=" + quote_plus(RECORD),
    "escapes undone": "#record=" + RECORD,
    "compressed": SHORT,
    "in an address": f" https://example.org/a/index.html?b=c{SHORT}\n",
    "in an address without its scheme": f"example.org/{SHORT}",
    "padded": SHORT + "=" * (-len(SHORT[3:]) % 4),
    "at the end of a sentence": SHORT + ").",
    "folded by a mail program": f"{SHORT[:70]}\r\n{SHORT[70:]}",
}


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_a_link_opens_its_game(link):
    assert is_link(link) and read_link(link) == TABLE


@pytest.mark.parametrize(
    "text", ["", "#", "#rules", "https://example.org/", RECORD, f"Title\n#z=1\n{RECORD}"], ids=len
)
def test_other_text_is_not_a_link(text):
    assert not is_link(text)
    with pytest.raises(nt.RecordError, match="damaged"):
        read_link(text)


def test_a_compressed_link_that_is_cut_short_or_damaged_is_never_another_game():
    for end in range(3, len(SHORT) - 1):
        wrong = "B" if SHORT[end] == "A" else "A"
        for link in (SHORT[:end], SHORT[:end] + wrong + SHORT[end + 1 :]):
            try:
                table = read_link(link)
            except nt.RecordError as error:
                assert error.reason.key == "record.bad-link"
            else:
                assert table == TABLE and len(link) == len(SHORT)


def test_a_fault_in_a_linked_record_is_named_by_its_line():
    with pytest.raises(nt.RecordError, match=r"Line 2: .*chess"):
        read_link("#record=number-table%201%0Agame:%20chess")
