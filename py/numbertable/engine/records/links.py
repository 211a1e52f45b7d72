"""Games in links: `#record=` with the text percent-encoded, or `#z=` with it compressed."""

import base64
import binascii
import re
import zlib
from contextlib import suppress

from numbertable.engine.addresses import Route, read_address
from numbertable.engine.errors import RecordError
from numbertable.engine.records.lines import RECORD_LIMIT, check_file_size
from numbertable.engine.records.reading import load
from numbertable.engine.table import Table
from numbertable.words import Phrase

GAME_LINKS = Route.RECORD, Route.COMPRESSED
# As in a name, where a browser has undone the escapes.
_BARE_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")
_BARE_LIMIT = 1000
_TRACKER = re.compile(rb"[?&](?:fbclid|gclid|igshid|utm_[a-z]+)=[-\w.=&%]*$")
_NOT_BASE64 = bytes(b for b in range(256) if not (bytes([b]).isalnum() or b in b"-_+/"))
# Chat programs take these for punctuation at the end of a link, and leave them out.
_LOST_ENDINGS = (b"", b"-", b"_", b"--", b"-_", b"_-", b"__")


def is_link(text: str) -> bool:
    """Whether text is an address, or its fragment, that holds a game."""
    return read_address(text)[0] in GAME_LINKS


def write_link(table: Table, route: Route = Route.COMPRESSED) -> str:
    """The fragment, `#` included. It ends in a letter or a digit."""
    packed = zlib.compress(table.record().encode(), 9)
    if base64.urlsafe_b64encode(packed).endswith((b"-", b"_")):
        packed += b"\0"  # Readers stop at the end of the compressed data.
    return route.at(base64.urlsafe_b64encode(packed).decode().rstrip("="))


def read_link(link: str) -> Table:
    """The game in an address or its fragment. Raises `RecordError`."""
    check_file_size(len(link))
    route, parts = read_address(link)
    if route not in GAME_LINKS:
        raise RecordError(Phrase("record.bad-link"))
    payload = parts.pop().encode(errors="replace")
    tracker = _TRACKER.search(payload[-1000:])
    payload = payload[: -len(tracker[0])] if tracker else payload
    return load(_inflate(payload) if route is Route.COMPRESSED else _unescape(payload))


def _unescape(payload: bytes) -> bytes:
    # Every record has a space. Where none is written as one, a form encoder wrote them as `+`.
    if b"%20" not in payload and b" " not in payload:
        payload = payload.replace(b"+", b" ")
    payload, bare = _BARE_PERCENT.subn(b"%25", payload, count=_BARE_LIMIT)
    if bare == _BARE_LIMIT:
        raise RecordError(Phrase("record.bad-link"))
    # Quoted-printable is percent-encoding with another sign. `urllib.parse` would add over 30 kB
    # to a first visit, and make a Python call for each escape of a link that is far too long.
    return binascii.a2b_qp(payload.replace(b"=", b"=3D").replace(b"%", b"="))


def _inflate(payload: bytes) -> bytes:
    most = 4 * RECORD_LIMIT  # A character takes up to four bytes.
    letters = payload.translate(None, _NOT_BASE64)
    for ending in _LOST_ENDINGS:  # The checksum tells which, if any, is right.
        whole = letters + ending
        whole = whole[:-1] if len(whole) % 4 == 1 else whole  # One letter alone holds no byte.
        inflater = zlib.decompressobj()
        with suppress(zlib.error):
            data = inflater.decompress(base64.urlsafe_b64decode(whole + b"=="), most)
            if len(data) == most:
                raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
            if inflater.eof:
                return data
    raise RecordError(Phrase("record.bad-link"))
