"""Merging games from elsewhere into the shelf, so that no move is lost and no game is doubled."""

import time
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from numbertable.engine.table import Table, noting
from numbertable.storage.entry import Entry
from numbertable.storage.identity import identity_from, is_original, leads_to, line_of_play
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


def take_link(shelf: Shelf, table: Table) -> int:
    """The number of a game that stands just as the linked one does, or is played on to there."""
    record, (kept, deleted) = table.record(), shelf.sorted_out()
    for entry in (*kept, *deleted):
        if entry.record == record and entry.checked and not (entry.untouched or entry.fault):
            shelf.restore(entry.key)
            return entry.number
    linked = Entry("", write_save(replace(Save.of(table), guest=True), time.time()))
    # Only a game that was begun on the page has a date. Others are often just examples.
    begun = [e for e in kept if e.moves and not e.untouched] if table.options["date"] else []
    for entry in sorted(begun, key=lambda entry: -entry.moves):
        if entry.moves < linked.moves and _can_merge(entry, linked):
            _merge(shelf, entry, linked)
            return entry.number
    return shelf.add(linked.text, identity_from(record)).number


def _opening(record: str) -> tuple[str, str]:
    """The set-up and the first move, which all stages of a begun game share."""
    set_up, _, moves = line_of_play(record).partition("\n\n")
    return set_up, moves.partition("\n")[0]


def _are_one_game(one: Entry, other: Entry) -> bool:
    return leads_to(one.record, other.record) or leads_to(other.record, one.record)


def _can_merge(stored: Entry, arrived: Entry) -> bool:
    return _are_one_game(stored, arrived) and _is_sound(stored, arrived)


def _is_sound(stored: Entry, arrived: Entry) -> bool:
    return stored.checked and not stored.fault and (stored.record == arrived.record or stored.loads)


def _merge(shelf: Shelf, stored: Entry, new: Entry | None) -> Fate:
    """`new` is on the same line of play. With None, there is nothing to take from it."""
    returns = shelf.is_deleted(stored.key)
    further = new and not leads_to(new.record, stored.record)
    if new and (further or (stored.guest and not new.guest)):
        ours = stored.open()
        save = replace(new.open(), seed=ours.seed, undos=ours.undos) if further else ours
        if ours.table.options["assisted"] == "yes":
            save = replace(save, table=noting(save.table, "assisted", "yes"))
        save = replace(save, guest=stored.guest and new.guest)
        shelf.put(stored.key, write_save(save, (new if further else stored).updated))
    shelf.restore(stored.key)
    return Fate.ADDED if returns else Fate.ADVANCED if further else Fate.KNOWN


class Merger:
    """It takes the games of one file, after it has been told of each that is on the shelf."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._keys: dict[str, str] = {}  # By identity.
        # Each of these stands for one arrival at most: two games in a file are two games.
        self._unmatched: dict[tuple[str, str], dict[str, Entry]] = {}
        self._bare: set[str] = set()  # The records that have come without an identity.

    def note(self, entry: Entry) -> None:
        self._keys[entry.identity] = entry.key
        if not entry.untouched:
            self._unmatched.setdefault(_opening(entry.record), {})[entry.key] = entry

    def take(self, arrival: Arrival) -> Fate:
        new = arrival.entry
        if not new.key:
            if new.record in self._bare:
                return Fate.KNOWN
            self._bare.add(new.record)
        identity = new.key or identity_from(new.record)
        # Read afresh, since another tab may be taking in the same file.
        twin = self._shelf.entry(self._keys.get(identity, identity))
        if twin and _can_merge(twin, new):
            return self._match(twin, new)
        if twin and twin.seed == arrival.source and _is_sound(twin, new):
            return self._match(twin, None)  # It is a past of this very copy, whatever was undone.
        for other in self._like(new, strange=is_original(identity) and not twin):
            if (stored := self._shelf.entry(other.key)) and _can_merge(stored, new):
                return self._match(stored, new)
        key = identity_from(identity + new.record) if twin else identity
        self._shelf.add(new.text, key, just_read=True)
        return Fate.PARTED if twin and not twin.fault else Fate.ADDED

    def _like(self, new: Entry, *, strange: bool) -> list[Entry]:
        """Those that may be it under another identity, the likeliest first."""
        length = len(line_of_play(new.record))
        alike = self._unmatched.get(_opening(new.record), {}).values()
        found = (e for e in alike if not (strange and is_original(e.identity)))
        on_its_line = (e for e in found if _are_one_game(e, new))
        return sorted(on_its_line, key=lambda e: abs(len(line_of_play(e.record)) - length))

    def _match(self, stored: Entry, new: Entry | None) -> Fate:
        self._unmatched.get(_opening(stored.record), {}).pop(stored.key, None)
        return _merge(self._shelf, stored, new)
