"""Merging games from elsewhere into the shelf, so that no move is lost and no game is doubled."""

import time
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from numbertable.engine.table import Table, noting
from numbertable.storage.course import Course
from numbertable.storage.entry import Entry
from numbertable.storage.identity import identity_from, is_original
from numbertable.storage.people import FIRST
from numbertable.storage.save import Save, write_save
from numbertable.storage.shelf import Shelf


class Arrival(NamedTuple):
    """A game that has been read, and waits to be stored."""

    entry: Entry  # Its key is its identity, or empty if it came without one.
    source: object = None  # The seed of the stored copy that it was exported from.


class Fate(Enum):
    ADDED = "added"  # Or taken out of the bin.
    ADVANCED = "advanced"  # It was here, with fewer moves.
    PARTED = "parted"  # It is here with other moves, and both are kept.
    KNOWN = "known"
    UNSTORED = "unstored"  # The browser would not take it.


def take_link(shelf: Shelf, table: Table, playing: str = FIRST) -> int:
    """The number of a game that stands just as the linked one does, or is played on to there."""
    record, date, (kept, deleted) = table.record(), table.options["date"], shelf.sorted_out()
    identity = identity_from(record)
    for entry in (*kept, *deleted):
        shown = entry.key == identity or not entry.untouched
        if entry.record == record and shown and entry.whole and not entry.fault:
            shelf.restore(entry.key)
            return entry.number
    save = replace(Save.of(table), guest=not shelf.was_own(record), people=(playing,))
    linked = Entry("", write_save(save, time.time()))
    # Only a game that was begun on the page has a date. Others are often just examples.
    dated = (e for e in kept if date and date in e.record and e.moves and not e.untouched)
    stages = sorted((e for e in dated if _can_merge(e, linked)), key=lambda entry: -entry.moves)
    if behind := next((entry for entry in stages if entry.moves <= linked.moves), None):
        _merge(shelf, behind, linked, waits=True)
        return behind.number
    # A past position of a game that is here is only looked at, until somebody plays on from it.
    text = write_save(replace(save, untouched=bool(stages)), time.time())
    return shelf.add(text, identity).number


def _can_merge(stored: Entry, arrived: Entry) -> bool:
    return stored.agrees_with(arrived) and _is_sound(stored, arrived)


def _is_sound(stored: Entry, arrived: Entry) -> bool:
    return stored.whole and not stored.fault and (stored.record == arrived.record or stored.loads)


def _merge(shelf: Shelf, stored: Entry, new: Entry | None, *, waits: bool = False) -> Fate:
    """`new` agrees with the stored game. With None, there is nothing to take from it."""
    returns = shelf.is_deleted(stored.key)
    further = new and new.course and not new.course.leads_to(stored.course)
    if new and (further or (stored.guest and not new.guest)):
        ours = stored.open()
        save = replace(new.open(), seed=ours.seed, undos=ours.undos) if further else ours
        if ours.table.options["assisted"] == "yes":
            save = replace(save, table=noting(save.table, "assisted", "yes"))
        save = replace(save, guest=stored.guest and new.guest, notes=stored.notes | new.notes)
        save = replace(save, people=new.people if stored.guest else stored.people)
        shelf.put(stored.key, write_save(save, (new if further else stored).updated), waits=waits)
    shelf.restore(stored.key, waits=waits)
    return Fate.ADDED if returns else Fate.ADVANCED if further else Fate.KNOWN


class Merger:
    """It takes the games of one file, after it has been told of each that is on the shelf."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._keys: dict[str, str] = {}  # By identity.
        # Each of these stands for one arrival at most: two games in a file are two games.
        self._unmatched: dict[Course | None, dict[str, Entry]] = {}
        self._bare: set[str] = set()  # The games that have come without an identity.

    def note(self, entry: Entry) -> None:
        self._keys[entry.identity] = entry.key
        if entry.is_local and not entry.untouched:
            self._unmatched.setdefault(_opening(entry), {})[entry.key] = entry

    def take(self, arrival: Arrival) -> Fate:
        """Raises `OSError` if the game cannot be stored."""
        new = arrival.entry
        identity = new.key or identity_from(new.record)
        if identity in self._bare:
            return Fate.KNOWN
        if new.guest and self._shelf.was_own(new.record):
            new = Entry(new.key, write_save(replace(new.open(), guest=False), new.updated))
        fate = self._store(new, identity, arrival.source)
        if not new.key:
            self._bare.add(identity)
        return fate

    def _store(self, new: Entry, identity: str, source: object) -> Fate:
        # Read afresh, since another tab may be taking in the same file.
        twin = self._shelf.entry(self._keys.get(identity, identity))
        if twin and (twin.untouched or not twin.is_local):
            twin = None
        if twin and _can_merge(twin, new):
            return self._match(twin, new)
        if twin and twin.seed == source and _is_sound(twin, new):
            return self._match(twin, None)  # It is a past of this very copy, whatever was undone.
        for other in self._like(new, strange=is_original(identity) and not twin):
            if (stored := self._shelf.entry(other.key)) and _can_merge(stored, new):
                return self._match(stored, new)
        key = identity_from(identity + new.record) if twin else identity
        self._shelf.add(new.text, key, importing=True)
        return Fate.PARTED if twin and not twin.fault else Fate.ADDED

    def _like(self, new: Entry, *, strange: bool) -> list[Entry]:
        """Those that may be it under another identity, the likeliest first."""
        alike = self._unmatched.get(_opening(new), {}).values()
        found = (e for e in alike if not (strange and is_original(e.identity)))
        agreeing = (entry for entry in found if entry.agrees_with(new))
        return sorted(agreeing, key=lambda entry: abs(entry.moves - new.moves))

    def _match(self, stored: Entry, new: Entry | None) -> Fate:
        fate = _merge(self._shelf, stored, new)
        self._unmatched.get(_opening(stored), {}).pop(stored.key, None)
        return fate


def _opening(entry: Entry) -> Course | None:
    """The set-up and the first move, which all stages of a begun game share."""
    return entry.course and entry.course._replace(moves=entry.course.moves[:1])
