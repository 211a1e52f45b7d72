"""Games in links: `#record=` with the text percent-encoded, or `#z=` with it compressed."""

import binascii
import re
import zlib

from numbertable.engine.errors import RecordError
from numbertable.engine.record import RECORD_LIMIT, check_file_size, load
from numbertable.engine.table import Table
from numbertable.words import Phrase

_PREFIXES = ("#record=", "#z=")
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_BARE_PERCENT = rb"%(?![0-9A-Fa-f]{2})"  # As in a name, where a browser has undone the escapes.
_BARE_LIMIT = 1000


def is_link(text: str) -> bool:
    """Whether text is an address, or its fragment, that holds a game."""
    address, mark, fragment = text.strip().partition("#")
    is_address = not address or address.split(maxsplit=1) == [address]
    return is_address and (mark + fragment[:10]).startswith(_PREFIXES)


def write_link(table: Table) -> str:
    """The fragment, `#` included."""
    packed = binascii.b2a_base64(zlib.compress(table.record().encode(), 9), newline=False)
    return "#z=" + packed.translate(_TO_URL).decode().rstrip("=")


def read_link(link: str) -> Table:
    """The game in an address or its fragment. Raises `RecordError`."""
    check_file_size(len(link))
    if not is_link(link):
        raise RecordError(Phrase("record.bad-link"))
    kind, _, text = link.strip().partition("#")[2].partition("=")
    payload = text.encode(errors="replace")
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
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(binascii.a2b_base64(payload.translate(_FROM_URL) + b"=="), most)
    except (binascii.Error, zlib.error):
        raise RecordError(Phrase("record.bad-link")) from None
    if len(data) == most:
        raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
    if not inflater.eof:
        raise RecordError(Phrase("record.bad-link"))
    return data
