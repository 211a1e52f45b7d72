"""Reading the comments of a backup, whatever mail and chat programs have done to them."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from numbertable.engine.errors import RecordError
from numbertable.engine.records.lines import Line, unquoted
from numbertable.engine.records.reading import load
from numbertable.engine.text import UNTYPESET
from numbertable.storage.export import NOTES
from numbertable.storage.fields import Fields, read_fields

from .backup import BACKUP

_MARK = re.compile(r"#\s+(save|backup):\s*")
_NEXT = re.compile(r"#[\s|]|(number-table\s+\d+|game:\s+[\w-]+)\s*$")  # No fold starts so.
_STRING = re.compile(r'"(?:[^"\\]|\\\n*.)*+"?')
_CARDS = re.compile(r'"\d\d?(\s+\d\d?)+"')  # A half-picked hand.
_SET_UP = '"number-table'
# The JSON is written in ASCII, so these can only have been put in on the way.
_TYPESET = UNTYPESET | str.maketrans({"–": "-", "—": "--", "\u00ad": "", "\u200b": ""})
_GUESSES, _LONGEST = 2000, 2000  # In a file, and characters in a set-up. They bound the work.


def restored(written: list[str]) -> list[str]:
    """With each comment as it was written. Blank lines stand in for folds, to keep the numbers."""
    lines, guesses = [*written], iter(range(_GUESSES))
    for first, line in enumerate(lines):
        if "#" in line and (mark := _MARK.match(line := unquoted(line)[0])):
            pieces, end = [line[mark.end() :]], 1
            if not read_fields(pieces[0].translate(_TYPESET)):
                for index in range(first + 1, len(lines)):
                    if _NEXT.match(piece := unquoted(lines[index])[0]):
                        break
                    pieces.append(piece)
                    end = len(pieces) if piece.rstrip().endswith("}") else end
            whole = _joined("\n".join(pieces[:end]).translate(_TYPESET), guesses)
            start = BACKUP if mark[1] == "backup" else NOTES
            lines[first : first + end] = [start + whole, *[""] * (end - 1)]
    return lines


def _joined(folded: str, guesses: Iterator[int]) -> str:
    """A fold may have taken a space's place. Only older backups have any, in these two kinds."""

    def mended(string: re.Match[str]) -> str:
        pieces = string[0].split("\n")
        if _CARDS.fullmatch(string[0]):
            return " ".join(string[0].split())
        if " " in string[0] and len(string[0]) < _LONGEST and "".join(pieces).startswith(_SET_UP):
            for gaps, _ in zip(product(("", " "), repeat=len(pieces) - 1), guesses, strict=False):
                guess = "".join(map(str.__add__, pieces, (*gaps, "")))
                with suppress(ValueError):
                    if load(set_up := json.loads(guess)).record() == set_up:
                        return guess
        return string[0]

    return _STRING.sub(mended, folded).replace("\n", "") if "\n" in folded else folded


def fields_of(mark: str, comments: Iterable[Line]) -> tuple[Fields, list[int]]:
    """What the comments with that mark hold, and the numbers of those that cannot be read."""
    marked = (line for line in comments if line.text.startswith(mark))
    read = {line.number: read_fields(line.text.removeprefix(mark)) for line in marked}
    fields = {name: value for each in read.values() for name, value in each.items()}
    return fields, [number for number, each in read.items() if not each]


def is_damaged(setting: object) -> bool:
    """Whether it is a set-up that can no longer be read."""
    try:
        return json.dumps(setting).startswith(_SET_UP) and not load(str(setting))
    except RecordError:
        return True
