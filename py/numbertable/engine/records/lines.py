"""Finding the records in a file or a message, as editors, mail and chat programs leave it."""

import json
from typing import NamedTuple

from numbertable.engine.errors import RecordError
from numbertable.engine.text import keyword, tidy, whole_number
from numbertable.words import Phrase

RECORD_LIMIT = 1_000_000  # Characters in one game.
FILE_LIMIT = 8_000_000  # Bytes in a file, which may hold many games.
GAME_LIMIT = 20_000  # Games in a file.
_FENCE = "```"
_SIGNATURES = ("sent from ", "get outlook ", "enviado desde ")  # Phones add these by themselves.


class Line(NamedTuple):
    number: int
    text: str
    aside: bool = False  # It is the sender's own: outside a quoted record, or in a signature.


class Part(NamedTuple):
    """One record, or the title above the first. Blank lines are left out."""

    lines: list[Line]
    comments: list[Line]


def check_file_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise RecordError(Phrase("record.file-too-long", limit=FILE_LIMIT // 1_000_000))


def decode(data: str | bytes) -> str:
    """A file's text, in any of Unicode's forms. A guess at another would garble names."""
    check_file_size(len(data))
    try:
        return data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RecordError(Phrase("record.not-text")) from None


def lines_of(text: str) -> list[str]:
    """A long stretch in which no game can start is refused at once, and not line by line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    plain = text.encode("ascii", "replace").lower()  # One byte for each character.
    start, reach = 0, RECORD_LIMIT + 100  # A first line may be indented.
    while len(plain) - start > reach:
        if (start := plain.rfind(b"number", start + 1, start + reach)) < 0:
            raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
    return text.split("\n")


def unquoted(line: str) -> tuple[str, int]:
    """A line without a mail's quoting or a chat's code fence, and how deeply it was quoted.

    >>> unquoted("> > pass```")
    ('pass', 2)
    """
    text = line.lstrip("> \t\u00a0\ufeff")
    depth = line.count(">", 0, len(line) - len(text))
    if _FENCE in text and ":" not in text:
        text = text.strip().removeprefix(f"{_FENCE}text").strip("`")
    return text, depth


def version_in(line: str) -> int | None:
    name, _, version = keyword(line).rpartition("-")
    return whole_number(version) if name == "number-table" else None


def split(lines: list[str]) -> tuple[Part, list[Part]]:
    """The title, and each record."""
    parts, length, quoted, signed = [Part([], [])], 0, 0, False
    for number, written in enumerate(lines, 1):
        line, depth = unquoted(written) if written else ("", 0)
        plain = tidy(line) if line else ""
        if plain.startswith("number") and version_in(plain) is not None:
            if len(parts) == 2 and not any(":" in above.text for above in parts[1].lines):
                parts[0].lines.extend(parts.pop().lines)  # A title, such as "Number Table 2030".
            if len(parts) > GAME_LIMIT:
                raise RecordError(Phrase("record.many-games", limit=GAME_LIMIT), number)
            parts.append(Part([], []))
            length, quoted, signed = 0, depth, False
        length += len(written) + 1
        if length > RECORD_LIMIT + 1:
            raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT), number)
        signed = signed or plain == "--" or plain.startswith(_SIGNATURES)
        if plain:
            kept = parts[-1].comments if plain.startswith("#") else parts[-1].lines
            kept.append(Line(number, line, signed or depth < quoted))
    title, *records = parts
    return (title, records) if records else _after_a_senders_name(title)


def _after_a_senders_name(text: Part) -> tuple[Part, list[Part]]:
    """A chat program copies a message with "[12:01] Ann: " before its first line."""
    for index, line in enumerate(text.lines):
        if version_in(first := line.text.rpartition(":")[2]) is not None:
            lines = [Line(line.number, first), *text.lines[index + 1 :]]
            return Part(text.lines[:index], []), [Part(lines, text.comments)]
    raise RecordError(Phrase("record.no-first-line"), text.lines[0].number if text.lines else 1)
