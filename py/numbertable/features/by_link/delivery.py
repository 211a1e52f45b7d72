"""Which stored game a letter, a rematch or a backup's side belongs to, and what it does to it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import finish
from numbertable.storage.entry import Entry
from numbertable.storage.fields import Fields, fields_in
from numbertable.storage.merging import Arrival, Fate
from numbertable.storage.shelf import Shelf
from numbertable.words import Phrase

from .correspondence import Correspondence, accept, invite
from .entry import SideEntry
from .letters import Letter, read_letter, rematch_id, steps_of
from .saving import OpenSide, copies_of, entries_of, key_of, read_side, shelve, write_side


class Delivery(NamedTuple):
    stored: OpenSide | None  # That of the letter's game, if it is here.
    since: int | None = None  # The step that the game stood at, if the letter has added to it.
    refusal: Phrase | None = None
    note: Phrase | None = None


def deliver(shelf: Shelf, text: str, seat: Seat, name: str, *, agreed: bool = False) -> Delivery:
    """Open a link for a seat. `name` is for an invitation. A refusal changes no game."""
    stored = None
    try:
        letter = read_letter(text)
        if not (stored := _nearest(shelf, letter, seat)):
            if seat == GUEST:
                return _joined(shelf, accept(letter, name))
            # The host's own game is not here. It can begin again, if the guest agrees.
            stored = shelve(shelf, Correspondence(letter.heading, HOST, steps_of(letter)[:1]))
        before, after = stored.side, stored.side.receive(letter, agreed=agreed)
    except RecordError as error:
        return Delivery(stored, refusal=error.message)
    if after is before:
        shelf.restore(stored.entry.key)
        return Delivery(stored)
    stored.write(after)
    return Delivery(stored, since=before.shared_with(after.steps) - 1)


def _nearest(shelf: Shelf, letter: Letter, seat: Seat) -> OpenSide | None:
    """A finished copy comes first: its player has seen both hands, so no other may go on."""

    def nearness(copy: OpenSide) -> tuple[bool, int, bool]:
        shared = copy.side.shared_with(steps_of(letter))
        return bool(copy.side.verdict), shared, shared == len(copy.side.steps)

    if copies := copies_of(shelf, letter.heading.id, seat):
        return max(copies, key=nearness)
    # One that is here, and does not open, raises its reason.
    here = (entry for entry in entries_of(shelf, letter.heading.id) if entry.seat == seat)
    return next((OpenSide(shelf, entry.key) for entry in here), None)


def _joined(shelf: Shelf, guest: Correspondence) -> Delivery:
    """If both have asked for a rematch, the last guest's counts, so that the start moves on."""
    stem, inviter = guest.heading.id[:-1], guest.heading.id[-1]
    note = None
    for stored in copies_of(shelf, stem + bytes([inviter ^ 1]), HOST):
        own = stored.side
        if own.is_unanswered and not (own.brought or shelf.is_deleted(stored.entry.key)):
            note = Phrase("link.both-asked")
            if inviter == HOST and own.has_letter:
                return Delivery(stored, note=Phrase("link.both-asked.own"))
            shelf.delete(stored.entry.key)
            if not (own.secrets or own.spare):  # It holds nothing, and no link to it has gone.
                finish(shelf.purging([stored.entry]))
    for stored in copies_of(shelf, guest.heading.id, GUEST, looked_at=True):
        if stored.side.letter.lines != guest.letter.lines:
            stored.write(guest)
        return Delivery(stored, note=note)
    return Delivery(shelve(shelf, guest), note=note)


def rematch_of(shelf: Shelf, side: Correspondence) -> OpenSide:
    """The one that is under way, whoever asked for it, or else a new one."""
    own, theirs = (rematch_id(side.heading.id, seat) for seat in (side.seat, 1 - side.seat))
    invited = copies_of(shelf, theirs, GUEST) or copies_of(shelf, theirs, GUEST, looked_at=True)
    if found := invited + copies_of(shelf, own, HOST):
        if played := next((each.side for each in found if each.side.verdict), None):
            return rematch_of(shelf, played)
        stored = min(found, key=lambda each: shelf.is_deleted(each.entry.key))
        shelf.restore(stored.entry.key)
        return stored
    heading, names = side.heading, (side.name, side.heading.names[1 - side.seat])
    return shelve(shelf, invite(heading.game, heading.table.options, names, own))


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
