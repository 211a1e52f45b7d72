"""Importing: `unpack` reads records, links in a message or a backup, and `take_in` stores them."""

import re
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from numbertable.engine.errors import RecordError
from numbertable.engine.records.lines import GAME_LIMIT, Part, decode, split
from numbertable.engine.records.links import GAME_LINKS, is_link, read_link
from numbertable.engine.records.messages import addresses_in
from numbertable.engine.records.reading import read
from numbertable.engine.steps import Steps, between
from numbertable.engine.table import Table
from numbertable.features.by_link.merging import bring_in
from numbertable.features.by_link.saving import read_side, write_side
from numbertable.storage.entry import Entry
from numbertable.storage.export import BACKUP, FORMAT, NOTES
from numbertable.storage.fields import Fields, count_in, fields_in, read_fields, time_in
from numbertable.storage.identity import is_identity
from numbertable.storage.merging import Arrival, Fate, Merger
from numbertable.storage.save import new_seed, noted_save, write_save
from numbertable.storage.shelf import Shelf
from numbertable.words import Phrase

_FOLDED = r"(?m)^# (?:save|backup):(?:(?!.*\}$).*\n(?!#|number|game:)){1,400}+.*\}"


class Parcel(NamedTuple):
    arrivals: list[Arrival]
    settings: Fields
    progress: Fields
    faults: list[Phrase]  # Those of a backup, which is not refused whole for one bad game.


def unpack(data: str | bytes, *, pasted: bool) -> Steps[Parcel]:
    """Raises `RecordError`."""
    text, parcel = _unwrapped(re.sub("\r\n?", "\n", decode(data))), Parcel([], {}, {}, [])
    backup = _backup_in(text)
    try:
        title, records = yield from between(0, 0.1, split(text))
    except RecordError as error:
        if error.reason.key != "record.no-first-line" and not is_link(text):
            raise
        if backup.get("games") != 0:
            nothing = RecordError(Phrase("import.nothing")) if pasted else error
            return (yield from _linked(text, nothing))
        title, records = Part([], []), []
    if is_link(text):  # One whose escapes were undone looks like a record too.
        return (yield from _linked(text, RecordError(Phrase("record.bad-link"))))

    # A lone record in a message is someone else's. A bare file may be an older backup.
    usual = {"guest": pasted and len(records) == 1 and not backup}
    when, share = time.time(), 0.9 / (len(records) or 1)
    for index, (lines, comments) in enumerate(records):
        start, above = 0.1 + index * share, [] if index else title.lines
        try:
            table = yield from between(start, start + share, read(lines, above))
            notes = usual | _fields(NOTES, (line.text for line in comments))
            # Each is a little older than the one above it, so that the list keeps the file's order.
            when = min(time_in(notes, "updated") or when, when - 0.001)
            arrival = _by_link(notes, when) or _arrival(table, notes, when)
            if arrival.entry.moves < count_in(notes, "moves"):
                raise RecordError(Phrase("import.cut-game"), lines[0].number)
        except RecordError as error:
            if not backup or (index == len(records) - 1 and not parcel.arrivals):
                raise
            parcel.faults.append(error.message)
        else:
            parcel.arrivals.append(arrival)
        yield start + share
    if isinstance(games := backup.get("games"), int) and len(records) < games:
        parcel.faults.append(Phrase("import.cut-short", found=len(records), total=games))
    parcel.settings.update(fields_in(backup, "settings"))
    parcel.progress.update(fields_in(backup, "progress"))
    return parcel


def _linked(text: str, otherwise: RecordError) -> Steps[Parcel]:
    links = addresses_in(text, *GAME_LINKS)
    if is_link(text) and len(links) == 1 and "%" not in links[0]:
        links = [text]
    if not links:
        raise otherwise
    if len(links) > GAME_LIMIT:
        raise RecordError(Phrase("record.many-games", limit=GAME_LIMIT))
    arrivals: list[Arrival] = []
    for link in links:
        arrivals.append(_arrival(read_link(link), {"guest": True}, time.time()))
        yield len(arrivals) / len(links)
    return Parcel(arrivals, {}, {}, [])


def _unwrapped(text: str) -> str:
    """A mail program folds a backup's long comments. Each is joined up, if that makes it whole."""

    def joined(found: re.Match[str]) -> str:
        mark, _, folded = found[0].partition(":")
        whole = f"{mark}: {''.join(folded.splitlines()).strip()}"
        # Blank lines stand in for the folds, so that a fault is still named by its own line.
        return whole + "\n" * found[0].count("\n") if _fields(f"{mark}: ", [whole]) else found[0]

    return re.sub(_FOLDED, joined, text)


def _backup_in(text: str) -> Fields:
    found = re.search(f"{BACKUP}.*", text)
    backup = _fields(BACKUP, [found[0]] if found else [])
    if isinstance(version := backup.get("format"), int) and version > FORMAT:
        raise RecordError(Phrase("import.newer"))
    return backup


def _fields(mark: str, comments: Iterable[str]) -> Fields:
    """Damage to a comment costs only what it held."""
    marked = (comment.removeprefix(mark) for comment in comments if comment.startswith(mark))
    return {name: value for text in marked for name, value in read_fields(text).items()}


def _by_link(notes: Fields, when: float) -> Arrival | None:
    """None if it is no such game, or that part is damaged. A checked one still has its record."""
    if "post" in notes:
        with suppress(RecordError):
            side = replace(read_side(fields_in(notes, "post")), brought=True)
            return Arrival(Entry("", write_side(side, new_seed(), when)), notes.get("seed"))
    return None


def _arrival(table: Table, notes: Fields, when: float) -> Arrival:
    """Each stored copy has a seed of its own, by which it knows its own exports."""
    save = replace(noted_save(table, notes), seed=new_seed(), untouched=False)
    identity = str(notes["id"]) if is_identity(notes.get("id")) else ""
    return Arrival(Entry(identity, write_save(save, when)), notes.get("seed"))


def take_in(shelf: Shelf, arrivals: Sequence[Arrival]) -> Steps[Counter[Fate]]:
    merger = Merger(shelf)
    for entry in (yield from between(0, 0.2, shelf.reading())):
        merger.note(entry)
        yield 0.2
    fates: Counter[Fate] = Counter()
    for arrival in arrivals:
        by_link = arrival.entry.post is not None
        fates[bring_in(shelf, arrival) if by_link else merger.take(arrival)] += 1
        yield 0.2 + 0.8 * fates.total() / len(arrivals)
    return fates
