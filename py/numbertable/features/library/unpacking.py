"""Reading what is imported: records, links in a message, or a backup that mail has folded."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from numbertable.engine.errors import RecordError
from numbertable.engine.records.lines import (
    GAME_LIMIT,
    Line,
    Part,
    decode,
    lines_of,
    split,
    unquoted,
)
from numbertable.engine.records.links import GAME_LINKS, is_link, read_link
from numbertable.engine.records.messages import addresses_in
from numbertable.engine.records.reading import load, read
from numbertable.engine.steps import Progress
from numbertable.engine.table import Table
from numbertable.engine.text import UNTYPESET
from numbertable.features.by_link.delivery import side_in
from numbertable.features.by_link.entry import SideEntry
from numbertable.storage.entry import Entry
from numbertable.storage.export import NOTES
from numbertable.storage.fields import Fields, count_in, fields_in, read_fields, time_in
from numbertable.storage.identity import identity_from, is_identity
from numbertable.storage.merging import Arrival
from numbertable.storage.people import FIRST
from numbertable.storage.save import new_seed, noted_save, write_save
from numbertable.words import Phrase

from .backup import BACKUP, FORMAT, UNREADABLE

MOST_PEOPLE = 1000  # With those who were removed.
TOLD_EVERY = 16  # Games, between two reports of progress.
_MARK = re.compile(r"#\s+(save|backup):\s*")
_NEXT = re.compile(r"#[\s|]|(number-table\s+\d+|game:\s+[\w-]+)\s*$")  # No fold starts so.
_STRING = re.compile(r'"(?:[^"\\]|\\\n*.)*+"?')
_CARDS = re.compile(r'"\d\d?(\s+\d\d?)+"')  # A half-picked hand.
_SET_UP = '"number-table'
# The JSON is written in ASCII, so these can only have been put in on the way.
_TYPESET = UNTYPESET | str.maketrans({"–": "-", "—": "--", "\u00ad": "", "\u200b": ""})
_GUESSES, _LONGEST = 2000, 2000  # In a file, and characters in a set-up. They bound the work.


class Parcel(NamedTuple):
    arrivals: list[Arrival]
    settings: Fields
    people: Fields  # By their keys there, each with their `progress`. Only a backup has any.
    faults: list[Phrase]  # What could not be read. A backup is not refused whole for that.


def unpack(data: str | bytes, progress: Progress | None = None, *, pasted: bool) -> Parcel:
    """Raises `RecordError`."""
    lines = restored(lines_of(decode(data)))
    backup = _backup_in(text := "\n".join(lines), parcel := Parcel([], {}, {}, []))
    if is_link(text):  # One whose escapes were undone looks like a record too.
        return _linked(text, RecordError(Phrase("record.bad-link")))
    try:
        title, records = split(lines)
    except RecordError as error:
        if error.reason.key != "record.no-first-line":
            raise
        if backup is None:
            return _linked(text, RecordError(Phrase("import.nothing")) if pasted else error)
        title, records = Part([], []), []

    # A lone record in a message is someone else's. A bare file may be an older backup.
    usual: Fields = {"guest": pasted and len(records) == 1 and backup is None}
    when = time.time()
    for index, record in enumerate(records):
        if progress and index % TOLD_EVERY == 0:
            progress(index / len(records))
        try:
            # Each is a little older than the one above it, so that the list keeps the file's order.
            when = _add_game(parcel, record, [] if index else title.lines, usual, when - 0.001)
        except RecordError as error:
            if backup is None or (index == len(records) - 1 and not parcel.arrivals):
                raise
            parcel.faults.append(error.message)
    if backup is not None:
        parcel.arrivals.extend(islice(_set_aside(text), GAME_LIMIT))
    if len(records) < (games := count_in(backup or {}, "games")):
        parcel.faults.append(Phrase("import.cut-short", found=len(records), total=games))
    return parcel


def _add_game(parcel: Parcel, record: Part, title: list[Line], usual: Fields, by: float) -> float:
    """It gives the time of the game's last move, which is `by` at the latest."""
    table, first = read(record.lines, title), record.lines[0].number
    notes, unread = fields_of(NOTES, record.comments)
    when = min(time_in(notes, "updated") or by, by)
    if not (arrival := side_in(notes, when)):
        unread += [first] * (notes.pop(SideEntry.note, None) is not None)
        arrival = _arrival(table, usual | notes, when)
    cut = arrival.entry.moves < count_in(notes, "moves")
    if unread and (cut or not arrival.entry.moves):  # The moves were in those notes.
        raise RecordError(Phrase("import.bad-game"), unread[0])
    if cut:
        raise RecordError(Phrase("import.cut-game"), first)
    parcel.arrivals.append(arrival)
    parcel.faults.extend(_at(line, "import.bad-notes") for line in unread[:1])
    return when


def unpacked(data: str | bytes, progress: Progress, *, pasted: bool) -> Parcel | RecordError:
    """The worker's job. If it raised, the page would do it all again."""
    try:
        return unpack(data, progress, pasted=pasted)
    except RecordError as error:
        return error


def _at(line: int, cause: str) -> Phrase:
    return Phrase("record.line", line=line, cause=Phrase(cause))


def _linked(text: str, otherwise: RecordError) -> Parcel:
    links = addresses_in(text, *GAME_LINKS)
    if is_link(text) and len(links) == 1 and "%" not in links[0]:
        links = [text]
    if not links:
        raise otherwise
    if len(links) > GAME_LIMIT:
        raise RecordError(Phrase("record.many-games", limit=GAME_LIMIT))
    arrivals = [_arrival(read_link(link), {"guest": True}, time.time()) for link in links]
    return Parcel(arrivals, {}, {}, [])


def _backup_in(text: str, parcel: Parcel) -> Fields | None:
    """None if it is no backup. Its settings and its people go into the parcel."""
    if not (found := re.search(f"{BACKUP}.*", text)):
        return None
    line = text.count("\n", 0, found.start()) + 1
    backup, unread = fields_of(BACKUP, [Line(line, found[0])])
    if count_in(backup, "format") > FORMAT:
        raise RecordError(Phrase("import.newer"))
    settings = fields_in(backup, "settings")
    parcel.settings.update({name: v for name, v in settings.items() if not is_damaged(v)})
    people = fields_in(backup, "people")
    if len(people) > MOST_PEOPLE:
        raise RecordError(Phrase("import.many-people", limit=MOST_PEOPLE))
    parcel.people.update({FIRST: None} | people)
    parcel.people[FIRST] = fields_in(people, FIRST) | {"progress": fields_in(backup, "progress")}
    if unread or parcel.settings != settings:
        parcel.faults.append(_at(line, "import.bad-head" if unread else "import.bad-set-up"))
    return backup


def _set_aside(text: str) -> Iterator[Arrival]:
    """The games that would not open when a backup was made. This version may know them."""
    mark = rf"(?m)^[> ]{{0,9}}{re.escape(UNREADABLE.strip())} ?"
    for block in re.finditer(rf"{mark}.*(?:\n{mark.removeprefix('(?m)')}.*)*+", text):
        remains = re.sub(mark, "", block[0])
        if remains.startswith("number-table"):
            remains = json.dumps({"format": 1, "record": f"{remains}\n"})
        entry = Entry(identity_from(remains), remains)
        if SideEntry.note not in entry.notes and entry.loads:
            yield _arrival(entry.open().table, {}, time.time())
        elif entry.set_up and (side := side_in(entry.notes, time.time())):
            yield side
        else:
            entry.blame(Phrase("save.damaged"))
            yield Arrival(entry)


def _arrival(table: Table, notes: Fields, when: float) -> Arrival:
    """Each stored copy has a seed of its own, by which it knows its own exports."""
    save = replace(noted_save(table, notes), seed=new_seed(), untouched=False)
    identity = str(notes["id"]) if is_identity(notes.get("id")) else ""
    return Arrival(Entry(identity, write_save(save, when)), notes.get("seed"))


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
