"""Merging a backup's game by link into the shelf."""

from dataclasses import replace

from numbertable.storage.identity import leads_to
from numbertable.storage.merging import Arrival, Fate
from numbertable.storage.shelf import Shelf

from .saving import copies_of, key_of, read_side, readable


def bring_in(shelf: Shelf, arrival: Arrival) -> Fate:
    """Store a backup's game by link, unless it is here already, or further on."""
    new, parted = read_side(arrival.entry.post or {}), False
    for stored, ours in readable(copies_of(shelf, new.heading.id, new.seat)):
        key, known, lines = stored.entry.key, ours.letter.lines, new.letter.lines
        returns = shelf.is_deleted(key)
        if leads_to(known, lines) and (len(lines), new.sent) > (len(known), ours.sent):
            stored.write(replace(new.knowing(ours), brought=ours.brought))
            return Fate.ADDED if returns else Fate.ADVANCED
        if leads_to(lines, known) or stored.entry.seed == arrival.source:
            shelf.restore(key)
            return Fate.ADDED if returns else Fate.KNOWN
        parted = True
    shelf.add(arrival.entry.text, key_of(new), just_read=True)
    return Fate.PARTED if parted else Fate.ADDED
