"""Merging a backup's game by link into the shelf."""

from contextlib import suppress
from dataclasses import replace

from numbertable.engine.errors import RecordError
from numbertable.storage.entry import Entry
from numbertable.storage.fields import Fields, fields_in
from numbertable.storage.merging import Arrival, Fate
from numbertable.storage.shelf import Shelf

from .entry import SideEntry
from .saving import copies_of, key_of, read_side, write_side


def comparable(shelf: Shelf, entry: Entry) -> Entry:
    """A side that was stored without its known moves is stored again with them."""
    is_due = not (entry.whole or shelf.is_deleted(entry.key))
    if is_due and isinstance(entry, SideEntry) and "known" not in entry.post:
        with suppress(RecordError, OSError):  # With no room, no second copy can come either.
            text = write_side(read_side(entry.post), entry.updated, entry.seed)
            return shelf.put(entry.key, text, waits=False)
    return entry


def side_in(fields: Fields, when: float) -> Arrival | None:
    """None if a backup's game is none, or its note is damaged. A whole one still has its record."""
    with suppress(RecordError):
        side = replace(read_side(fields_in(fields, SideEntry.note)), brought=True)
        return Arrival(SideEntry("", write_side(side, when)), fields.get("seed"))
    return None


def bring_in(shelf: Shelf, arrival: Arrival) -> Fate:
    """Store a player's side, unless it is here already, or further on. Raises `OSError`."""
    new, parted = read_side(fields_in(arrival.entry.notes, SideEntry.note)), False
    for stored in copies_of(shelf, new.heading.id, new.seat):
        entry, ours, shared = stored.entry, stored.side, stored.side.shared_with(new.steps)
        returns = shelf.is_deleted(entry.key) or entry.untouched
        if shared == len(ours.steps) and (len(new.steps), new.sent) > (shared, ours.sent):
            side = replace(new.knowing(ours), brought=ours.brought)
            shelf.put(entry.key, write_side(side, arrival.entry.updated, entry.seed), waits=False)
            return Fate.ADDED if returns else Fate.ADVANCED
        if shared == len(new.steps) or entry.seed == arrival.source:
            shelf.restore(entry.key, waits=False)
            return Fate.ADDED if returns else Fate.KNOWN
        parted = True
    shelf.add(arrival.entry.text, key_of(new), importing=True)
    return Fate.PARTED if parted else Fate.ADDED
