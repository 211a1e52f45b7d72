"""Games in links: `#record=` with the text percent-encoded, or `#z=` with it compressed."""

import binascii
import zlib

from numbertable.errors import RecordError
from numbertable.record import RECORD_LIMIT, check_file_size, load
from numbertable.table import Table
from numbertable.words import Phrase

_PREFIXES = ("#record=", "#z=")
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_HEX = b"0123456789abcdefABCDEF"
_ESCAPES = {bytes((a, b)): bytes.fromhex(chr(a) + chr(b)) for a in _HEX for b in _HEX}


def is_link(text: str) -> bool:
    """Whether text is an address, or its fragment, that holds a game."""
    address, mark, fragment = text.strip().partition("#")
    is_address = not address or ("://" in address and len(address.split()) == 1)
    return is_address and (mark + fragment[:10]).startswith(_PREFIXES)


def write_link(table: Table) -> str:
    """The fragment, `#` included."""
    packed = binascii.b2a_base64(zlib.compress(table.record().encode(), 9), newline=False)
    return "#z=" + packed.translate(_TO_URL).decode().rstrip("=")


def read_link(link: str) -> Table:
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
    if payload.count(b"%") > 2 * RECORD_LIMIT:
        raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
    first, *rest = payload.split(b"%")
    return first + b"".join(_ESCAPES.get(part[:2], b"%" + part[:2]) + part[2:] for part in rest)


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
