"""Reading what someone imports: records, links in a message, or a backup. Nothing is stored."""

import json
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from numbertable.engine.errors import RecordError
from numbertable.engine.lines import GAME_LIMIT, Part, decode, split
from numbertable.engine.links import is_link, links_in, read_link
from numbertable.engine.record import read
from numbertable.engine.steps import Steps, between
from numbertable.engine.table import Table
from numbertable.flow.arrival import Arrival
from numbertable.flow.entry import Entry, time_in
from numbertable.flow.export import BACKUP, FORMAT, NOTES
from numbertable.flow.identity import is_identity
from numbertable.flow.save import count_in, new_seed, noted_save, write_save
from numbertable.words import Phrase

_FOLDED = r"(?m)^# (?:save|backup):(?:(?!.*\}$).*\n(?!#|number|game:)){1,400}+.*\}"


class Parcel(NamedTuple):
    arrivals: list[Arrival]
    settings: dict[str, object]
    progress: dict[str, object]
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
            return (yield from _linked(re.sub("(?i)(?:#|%23)z%3D", "#z=", text), nothing))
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
            when = min(time_in(notes) or when, when - 0.001)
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
    for name, part in ("settings", parcel.settings), ("progress", parcel.progress):
        if isinstance(found := backup.get(name), dict):
            part.update(found)
    return parcel


def _linked(text: str, otherwise: RecordError) -> Steps[Parcel]:
    links = links_in(text)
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


def _backup_in(text: str) -> dict[str, object]:
    found = re.search(f"{BACKUP}.*", text)
    backup = _fields(BACKUP, [found[0]] if found else [])
    if isinstance(version := backup.get("format"), int) and version > FORMAT:
        raise RecordError(Phrase("import.newer"))
    return backup


def _fields(mark: str, comments: Iterable[str]) -> dict[str, object]:
    """Damage to a comment costs only what it held."""
    fields: dict[str, object] = {}
    for comment in comments:
        try:
            found = json.loads(comment.removeprefix(mark)) if comment.startswith(mark) else None
        except (ValueError, RecursionError):
            continue
        if isinstance(found, dict):
            fields |= found
    return fields


def _by_link(notes: dict[str, object], when: float) -> Arrival | None:
    """None if it is no such game, or that part is damaged. A checked one still has its record."""
    if "post" in notes:
        from numbertable.flow.postbox import read_side, write_side

        with suppress(RecordError):
            text = write_side(read_side(notes["post"]), new_seed(), when)
            return Arrival(Entry("", text), notes.get("seed"))
    return None


def _arrival(table: Table, notes: dict[str, object], when: float) -> Arrival:
    """Each stored copy has a seed of its own, by which it knows its own exports."""
    save = replace(noted_save(table, notes), seed=new_seed(), untouched=False)
    identity = str(notes["id"]) if is_identity(notes.get("id")) else ""
    return Arrival(Entry(identity, write_save(save, when)), notes.get("seed"))
