"""Which stored game a letter belongs to, what opening it does, and which game is the rematch."""

from typing import NamedTuple

from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Seat
from numbertable.storage.shelf import Shelf
from numbertable.words import Phrase

from .correspondence import Correspondence, accept, invite, steps_of
from .letters import Letter, read_letter, rematch_id
from .saving import OpenSide, copies_of, invitations_to, readable, shelve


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
        if not (copies := copies_of(shelf, letter.heading.id, seat)):
            if seat == GUEST:
                return _joined(shelf, accept(letter, name))
            # The host's own game is not here. It can begin again, if the guest agrees.
            copies = [shelve(shelf, Correspondence(letter.heading, HOST, steps_of(letter)[:1]))]
        before = (stored := _nearest(copies, letter)).read()
        after = before.receive(letter, agreed=agreed)
    except RecordError as error:
        return Delivery(stored, refusal=error.message)
    if after is before:
        shelf.restore(stored.entry.key)
        return Delivery(stored)
    stored.write(after)
    return Delivery(stored, since=before.shared_with(after.steps) - 1)


def _nearest(copies: list[OpenSide], letter: Letter) -> OpenSide:
    """A finished copy comes first: its player has seen both hands, so no other may go on."""
    if len(copies) == 1:
        return copies[0]
    steps = steps_of(letter)

    def nearness(copy: tuple[OpenSide, Correspondence]) -> tuple[bool, int, bool]:
        shared = (side := copy[1]).shared_with(steps)
        return bool(side.verdict), shared, shared == len(side.steps)

    nearest = max(readable(copies), key=nearness, default=None)
    return nearest[0] if nearest else copies[0]


def _joined(shelf: Shelf, guest: Correspondence) -> Delivery:
    """If both have asked for a rematch, the last guest's counts, so that the start moves on."""
    stem, inviter = guest.heading.id[:-1], guest.heading.id[-1]
    note = None
    for stored, own in readable(copies_of(shelf, stem + bytes([inviter ^ 1]), HOST)):
        if own.is_unanswered and not (own.brought or shelf.is_deleted(stored.entry.key)):
            note = Phrase("link.both-asked")
            if inviter == HOST and own.has_letter:
                return Delivery(stored, note=Phrase("link.both-asked.own"))
            shelf.delete(stored.entry.key)
            if not (own.secrets or own.spare):  # It holds nothing, and no link to it has gone.
                shelf.purge(stored.entry.key)
    for stored, seen in readable(invitations_to(shelf, guest.heading.id)):
        if seen.letter.lines != guest.letter.lines:
            stored.write(guest)
        return Delivery(stored, note=note)
    return Delivery(shelve(shelf, guest), note=note)


def rematch_of(shelf: Shelf, side: Correspondence) -> OpenSide:
    """The one that is under way, whoever asked for it, or else a new one."""
    own, theirs = (rematch_id(side.heading.id, seat) for seat in (side.seat, 1 - side.seat))
    invited = copies_of(shelf, theirs, GUEST) or invitations_to(shelf, theirs)
    found = list(readable(invited + copies_of(shelf, own, HOST)))
    if played := next((again for _, again in found if again.verdict), None):
        return rematch_of(shelf, played)
    if found:
        stored = min((each for each, _ in found), key=lambda s: shelf.is_deleted(s.entry.key))
        shelf.restore(stored.entry.key)
        return stored
    heading, names = side.heading, (side.name, side.heading.names[1 - side.seat])
    return shelve(shelf, invite(heading.game, heading.table.options, names, own))
