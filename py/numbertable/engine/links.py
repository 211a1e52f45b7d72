"""Games in links: `#record=` with the text percent-encoded, or `#z=` with it compressed."""

import binascii
import re
import zlib
from contextlib import suppress

from numbertable.engine.errors import RecordError
from numbertable.engine.lines import RECORD_LIMIT, check_file_size, unquoted
from numbertable.engine.record import load
from numbertable.engine.table import Table
from numbertable.words import Phrase

_PREFIXES = ("#record=", "#z=")
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_BARE_PERCENT = rb"%(?![0-9A-Fa-f]{2})"  # As in a name, where a browser has undone the escapes.
_BARE_LIMIT = 1000
_LINK = r"#(?:record|z)="
_TRACKER = rb"[?&](?:fbclid|gclid|igshid|utm_[a-z]+)=[-\w.=&%]*$"
_NOT_BASE64 = bytes(b for b in range(256) if not (bytes([b]).isalnum() or b in b"-_+/"))
# Chat programs take these for punctuation at the end of a link, and leave them out.
_LOST_ENDINGS = (b"", b"-", b"_", b"--", b"-_", b"_-", b"__")


def is_link(text: str) -> bool:
    """Whether text is an address, or its fragment, that holds a game."""
    address, mark, fragment = text.strip().partition("#")
    is_address = not address or address.split(maxsplit=1) == [address]
    return is_address and (mark + fragment[:10]).startswith(_PREFIXES)


def links_in(message: str) -> list[str]:
    """The fragments of the links in a message, which may be quoted and have its lines wrapped.

    >>> links_in("Your move: <https://example.org/#z=eNo\\n> rLk>. Bye!")
    ['#z=eNorLk']
    """
    links: list[str] = []
    unfinished = False
    for line in message.splitlines():
        words = unquoted(line)[0].split()
        starts = [word[found.start() :] for word in words if (found := re.search(_LINK, word))]
        if starts:
            links += starts
        elif unfinished and words and _goes_on(links[-1], words[0]):
            links[-1] += words[0]
        else:
            unfinished = False
            continue
        unfinished = len(links[-1]) < RECORD_LIMIT and links[-1].endswith(words[-1].split("#")[-1])
    return [re.split(r'[>"]|\)[.,!]*$', link)[0].rstrip(".,!") for link in links]


def _goes_on(link: str, word: str) -> bool:
    """A compressed record knows its own end. A plain one may be whole after any line of it."""
    return link.startswith("#z=") or "%" in word or not link.upper().endswith("%0A")


def write_link(table: Table) -> str:
    """The fragment, `#` included. It ends in a letter or a digit."""
    packed = zlib.compress(table.record().encode(), 9)
    if _base64(packed).endswith(("-", "_")):
        packed += b"\0"  # Readers stop at the end of the compressed data.
    return "#z=" + _base64(packed)


def _base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).decode().rstrip("=")


def read_link(link: str) -> Table:
    """The game in an address or its fragment. Raises `RecordError`."""
    check_file_size(len(link))
    if not is_link(link):
        raise RecordError(Phrase("record.bad-link"))
    kind, _, text = link.strip().partition("#")[2].partition("=")
    payload = text.encode(errors="replace")
    tracker = re.search(_TRACKER, payload[-1000:])
    payload = payload[: -len(tracker[0])] if tracker else payload
    return load(_inflate(payload) if kind == "z" else _unescape(payload))


def _unescape(payload: bytes) -> bytes:
    # Every record has a space. Where none is written as one, a form encoder wrote them as `+`.
    if b"%20" not in payload and b" " not in payload:
        payload = payload.replace(b"+", b" ")
    payload, bare = re.subn(_BARE_PERCENT, b"%25", payload, count=_BARE_LIMIT)
    if bare == _BARE_LIMIT:
        raise RecordError(Phrase("record.bad-link"))
    # Quoted-printable is percent-encoding with another sign, and its decoder is written in C.
    return binascii.a2b_qp(payload.replace(b"=", b"=3D").replace(b"%", b"="))


def _inflate(payload: bytes) -> bytes:
    most = 4 * RECORD_LIMIT  # A character takes up to four bytes.
    letters = payload.translate(None, _NOT_BASE64)
    for ending in _LOST_ENDINGS:  # The checksum tells which, if any, is right.
        whole = (letters + ending).translate(_FROM_URL)
        whole = whole[:-1] if len(whole) % 4 == 1 else whole  # One letter alone holds no byte.
        inflater = zlib.decompressobj()
        with suppress(zlib.error):
            data = inflater.decompress(binascii.a2b_base64(whole + b"=="), most)
            if len(data) == most:
                raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
            if inflater.eof:
                return data
    raise RecordError(Phrase("record.bad-link"))
