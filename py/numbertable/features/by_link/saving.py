"""Storing games by link.

Such a game is an ordinary save with a note, `post`. Until it is checked, its record is only the
set-up, and the moves are in the letter that `post` holds.
"""

import re
import time
from contextlib import suppress
from dataclasses import replace

from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Seat
from numbertable.engine.table import Table
from numbertable.storage.export import File, file_name
from numbertable.storage.fields import Fields, count_in, fields_in
from numbertable.storage.identity import identity_from
from numbertable.storage.open_game import OpenGame
from numbertable.storage.save import Save, new_seed, write_save
from numbertable.storage.shelf import Shelf
from numbertable.words import Catalogue, Phrase, seat_name

from .correspondence import Correspondence
from .entry import SideEntry, sides_on
from .letters import read_letter, rematch_id, steps_of, write_letter


def write_side(side: Correspondence, updated: float, seed: object = None) -> str:
    """`seed` is that of the stored copy, if there is one."""
    seed = seed if isinstance(seed, int) else new_seed()
    verdict, due = side.verdict, side.transcript.due
    table = verdict if isinstance(verdict, Table) else side.heading.table
    untouched = len(side.steps) == 1 or not (side.secrets or side.spare)
    known = () if isinstance(verdict, Table) else side.transcript.known(side.seat, side.secrets)
    post = {
        "letter": write_letter(side.letter),
        "seat": side.seat,
        "secrets": [secret.hex() for secret in side.secrets],
        "sent": side.sent,
        "shown": side.shown,
        "assisted": side.assisted,
        "kept": side.kept,
        "spare": [secret.hex() for secret in side.spare],
        "brought": side.brought,
        # These let it be found, listed and compared without replaying it.
        "id": side.heading.id.hex(),
        "awaits": side.awaits,
        "known": [None if move is None else str(move) for move in known],
    }
    save = replace(Save.of(table), seed=seed, untouched=untouched, notes={SideEntry.note: post})
    return write_save(save, updated, moves=side.transcript.moves, to_move=due)


def read_side(fields: Fields) -> Correspondence:
    """From a save's `post`. Raises `RecordError`."""
    text, seat, sealed = str(fields.get("letter")), fields.get("seat"), fields.get("secrets")
    if not (isinstance(seat, int) and isinstance(sealed, list)):
        raise RecordError(Phrase("save.damaged"))
    try:
        letter = read_letter(text)
        steps, secrets = steps_of(letter), tuple(bytes.fromhex(str(each)) for each in sealed)
    except ValueError as error:
        newer = isinstance(error, RecordError) and error.reason.key == "letter.newer"
        raise RecordError(Phrase("save.newer" if newer else "save.damaged")) from None
    if seat not in (HOST, GUEST) or not steps[-1].is_sealed_by(seat, secrets):
        raise RecordError(Phrase("save.damaged"))
    side = Correspondence(letter.heading, int(seat), steps, secrets)
    spare = re.findall(r"\b(?:[0-9a-f]{2})+\b", str(fields.get("spare")))
    return replace(
        side,
        sent=side.has_letter and fields.get("sent") is not False,  # In doubt, it cannot be changed.
        shown=min(count_in(fields, "shown"), len(steps) - 1),
        assisted=fields.get("assisted") is True,
        kept=str(fields.get("kept", "")),
        spare=tuple(map(bytes.fromhex, spare)),  # Damage here costs only these.
        brought=fields.get("brought") is True,
    )


def key_of(side: Correspondence) -> str:
    """Every tab that opens one invitation stores it in one place."""
    return identity_from(f"{side.heading.id.hex()} {side.seat}")


class OpenSide(OpenGame):
    """A game by link that this tab has open. Each link opens a tab, so there are often several."""

    side: Correspondence  # As this tab last read or wrote it.

    def __init__(self, shelf: Shelf, key: str) -> None:
        """Raises `RecordError`, as `read` does."""
        super().__init__(shelf, key)
        self.read()

    def read(self) -> None:
        entry = self._stored()
        if entry.fault == (newer := Phrase("save.newer")):  # Playing on would write over it.
            raise RecordError(newer)
        try:
            self.side = read_side(fields_in(entry.notes, SideEntry.note))
        except RecordError as error:
            if not entry.whole:  # Otherwise its record holds the whole game.
                entry.blame(error.message)
            raise
        self.entry = entry

    @property
    def is_saved(self) -> bool:
        """Whether another tab would find it. Each reply opens in one, and needs its secrets."""
        key = self.entry.key
        return self._shelf.text(key) is not None and not self._shelf.is_unsaved(key)

    def write(self, side: Correspondence) -> None:
        self.entry = self._shelf.put(self.entry.key, write_side(side, time.time(), self.entry.seed))
        self.side = side


def shelve(shelf: Shelf, side: Correspondence) -> OpenSide:
    return OpenSide(shelf, shelf.add(write_side(side, time.time()), key_of(side)).key)


def entries_of(shelf: Shelf, game_id: bytes, *, looked_at: bool = False) -> list[SideEntry]:
    """An invitation that was only `looked_at` holds no seat, and is in no list or backup."""
    found = (entry for entry in sides_on(shelf) if entry.match == game_id.hex())
    return [e for e in found if looked_at == (e.untouched and e.seat == GUEST)]


def copies_of(shelf: Shelf, game_id: bytes, seat: Seat, looked_at: bool = False) -> list[OpenSide]:
    """Those that open. There are several only if a backup brought one that went differently."""
    copies = []
    for entry in entries_of(shelf, game_id, looked_at=looked_at):
        with suppress(RecordError):
            if entry.seat == seat:
                copies.append(OpenSide(shelf, entry.key))
    return copies


def holder(shelf: Shelf, game_id: bytes) -> Seat | None:
    """Whose device this is in a game. None if it must ask, since a backup may be anyone's."""
    if entries := entries_of(shelf, game_id):
        seats = [entry.seat for entry in entries]
        if all(entry.over for entry in entries):
            return seats[0]
    else:  # A rematch may have been asked for here, and lost when an older backup came back.
        entries = [e for e in shelf.entries() if isinstance(e, SideEntry) and _precedes(e, game_id)]
        seats = [HOST if entry.seat == game_id[-1] else GUEST for entry in entries]
    if not entries:
        return GUEST
    brought = all(entry.brought for entry in entries)
    return None if brought or len(set(seats)) > 1 else seats[0]


def _precedes(entry: SideEntry, game_id: bytes) -> bool:
    with suppress(ValueError):
        return entry.is_listed and rematch_id(bytes.fromhex(entry.match), game_id[-1]) == game_id
    return False


def evidence(say: Catalogue, side: Correspondence) -> File:
    """A game that did not add up, as a file that anyone can check. Both hands are open by now."""
    heading = side.heading
    lines = [say.say(side.verdict), say("link.evidence.how", id=heading.id.hex()), ""]
    for step in side.steps:
        if (writer := step.writer) is not None:
            lines.append(f"{say.say(seat_name(heading.game, writer))} ({writer}): {step}")
    text = "\n".join([*lines, "", write_letter(side.letter), ""])
    return File(f"evidence-{file_name(heading.table)}", text)
