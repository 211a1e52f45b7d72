"""Putting games from elsewhere on the shelf, so that no move is lost and no game is doubled."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from numbertable.engine.steps import Steps, between
from numbertable.engine.table import Table, noting
from numbertable.flow.arrival import Arrival, Fate
from numbertable.flow.entry import Entry
from numbertable.flow.identity import identity_from, is_original, line_of_play
from numbertable.flow.save import Save, write_save
from numbertable.flow.shelf import Shelf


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
        if entry.moves < linked.moves and _one_line(entry, linked):
            _merge(shelf, entry, linked)
            return entry.number
    key = shelf.free_key(identity_from(record))
    number = shelf.numbers.as_learnt(key)
    shelf.put(key, linked.text)
    return number


def take_in(shelf: Shelf, arrivals: Sequence[Arrival]) -> Steps[Counter[Fate]]:
    intake = _Intake(shelf)
    for entry in (yield from between(0, 0.2, shelf.reading())):
        intake.note(entry)
        yield 0.2
    fates: Counter[Fate] = Counter()
    for arrival in arrivals:
        fates[intake.take(arrival)] += 1
        yield 0.2 + 0.8 * fates.total() / len(arrivals)
    return fates


def _opening(record: str) -> tuple[str, str]:
    """The set-up and the first move, which all stages of a begun game share."""
    set_up, _, moves = line_of_play(record).partition("\n\n")
    return set_up, moves.partition("\n")[0]


def _one_line(one: Entry, other: Entry) -> bool:
    """Whether one is the other, perhaps played on, and the stored one can be trusted for that."""
    shorter, longer = sorted((line_of_play(one.record), line_of_play(other.record)), key=len)
    return longer.startswith(shorter) and _is_sound(one, other)


def _is_sound(stored: Entry, arrived: Entry) -> bool:
    return stored.checked and not stored.fault and (stored.record == arrived.record or stored.loads)


def _merge(shelf: Shelf, stored: Entry, new: Entry | None) -> Fate:
    """`new` is on the same line of play. With None, there is nothing to take from it."""
    returns = shelf.is_deleted(stored.key)
    further = new and len(line_of_play(new.record)) > len(line_of_play(stored.record))
    if new and (further or (stored.guest and not new.guest)):
        ours = stored.open()
        save = replace(new.open(), seed=ours.seed, undos=ours.undos) if further else ours
        if ours.table.options["assisted"] == "yes":
            save = replace(save, table=noting(save.table, "assisted", "yes"))
        save = replace(save, guest=stored.guest and new.guest)
        shelf.put(stored.key, write_save(save, (new if further else stored).updated))
    shelf.restore(stored.key)
    return Fate.ADDED if returns else Fate.ADVANCED if further else Fate.KNOWN


class _Intake:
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
        if new.post is not None:
            from numbertable.flow.postbox import bring_in  # Only those who play by link load it.

            return bring_in(self._shelf, arrival)
        if not new.key:
            if new.record in self._bare:
                return Fate.KNOWN
            self._bare.add(new.record)
        identity = new.key or identity_from(new.record)
        # Read afresh, since another tab may be taking in the same file.
        twin = self._shelf.entry(self._keys.get(identity, identity))
        if twin and _one_line(twin, new):
            return self.merge(twin, new)
        if twin and twin.seed == arrival.source and _is_sound(twin, new):
            return self.merge(twin, None)  # It is a past of this very copy, whatever was undone.
        for other in self._like(new, strange=is_original(identity) and not twin):
            if (stored := self._shelf.entry(other.key)) and _one_line(stored, new):
                return self.merge(stored, new)
        key = self._shelf.free_key(identity_from(identity + new.record) if twin else identity)
        self._shelf.numbers.as_learnt(key)
        self._shelf.put(key, new.text)
        return Fate.PARTED if twin and not twin.fault else Fate.ADDED

    def _like(self, new: Entry, *, strange: bool) -> Iterable[Entry]:
        """Those that may be it under another identity, the likeliest first."""
        line = line_of_play(new.record)
        alike = self._unmatched.get(_opening(new.record), {}).values()
        lines = (
            (line_of_play(e.record), e) for e in alike if not (strange and is_original(e.identity))
        )
        found = [(own, e) for own, e in lines if own.startswith(line) or line.startswith(own)]
        return [entry for own, entry in sorted(found, key=lambda f: abs(len(f[0]) - len(line)))]

    def merge(self, stored: Entry, new: Entry | None) -> Fate:
        self._unmatched.get(_opening(stored.record), {}).pop(stored.key, None)
        return _merge(self._shelf, stored, new)
