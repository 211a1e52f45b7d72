"""A game as it is stored: its record, how far each seat has looked, and features' notes."""

import json
import os
from dataclasses import dataclass, field, replace

from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Seat
from numbertable.engine.records.reading import load
from numbertable.engine.table import Table, gave_up, moves_made
from numbertable.storage.fields import Fields, count_in, list_in, read_fields
from numbertable.storage.people import FIRST
from numbertable.words import Phrase

FORMAT = 1
# The refusals of a version, an option, a game, a player or a kind of move that is not known here.
_UNKNOWN = (
    *("version", "unknown-key", "bad-value"),
    *("bad-level", "bad-style", "no-styles", "unreadable"),
)
_OWN = (
    *("format", "id", "record", "looked", "shown", "seed", "passing", "dealt", "unasked", "kept"),
    *("untouched", "guest", "undos", "updated", "moves", "to_move", "winner", "resigned", "people"),
    *("ahead", "flat"),
)


@dataclass(frozen=True, slots=True)
class Save:
    table: Table
    looked: tuple[int, ...]  # For each seat, the number of moves whose looks it has finished.
    shown: int  # The same for what the whole table looks at.
    seed: int  # The computer's. It has nothing to do with the shuffle.
    # Who has left the game's standing move, and the number of moves made before they did.
    standing: tuple[tuple[Seat, int], ...] = ()
    dealt: bool = False  # Whether the people have asked the page to deal for them.
    unasked: tuple[int, ...] = ()  # The moves, from 0, that the page made for a person.
    kept: tuple[str, ...] = ()  # For each seat, what it has half done, in its game's own text.
    ahead: tuple[str, ...] = ()  # For each seat, the moves that it has laid ahead, a line each.
    flat: bool | None = None  # Whether the device lies on the table. None until that is settled.
    untouched: bool = False  # It was started here, and no person has moved yet.
    guest: bool = False  # It came from someone else, and no person has moved in it here.
    undos: int = 0  # By this, another tab tells an undo from a write that missed a move.
    # The keys of its people, in their seats' order. Where those are not known, its owner's alone.
    people: tuple[str, ...] = (FIRST,)
    notes: Fields = field(default_factory=dict)  # Each is a feature's, and is not read here.

    @classmethod
    def of(cls, table: Table) -> "Save":
        """A save for a bare record: each seat is taken to have looked up to its own last move."""
        made = moves_made(table)
        looked = [0] * len(table.players)
        for count, (seat, _) in enumerate(made, 1):
            mid_turn = count == len(made) and seat == table.to_move
            looked[seat] = count - mid_turn
        return cls(table, tuple(looked), len(made), new_seed())


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def write_save(save: Save, updated: float, **summary: object) -> str:
    table = save.table
    stored = {
        "format": FORMAT,
        "record": table.record(),
        "looked": save.looked,
        "shown": save.shown,
        "seed": save.seed,
        "passing": save.standing,
        # The rest lets a list of games be drawn without replaying them.
        "updated": updated,
        "moves": len(moves_made(table)),
        "to_move": table.to_move,
        "winner": table.winner,
    }
    optional: Fields = {"dealt": save.dealt, "unasked": save.unasked, "untouched": save.untouched}
    optional |= {"guest": save.guest, "undos": save.undos, "kept": any(save.kept) and save.kept}
    optional["people"] = save.people != (FIRST,) and save.people
    optional["ahead"] = any(save.ahead) and save.ahead
    stored |= {name: value for name, value in optional.items() if value}
    if save.flat is not None:
        stored["flat"] = save.flat
    if (resigned := gave_up(table)) is not None:
        stored["resigned"] = resigned
    return json.dumps(stored | summary | save.notes)


def notes_in(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name not in _OWN}


def people_in(fields: Fields) -> tuple[str, ...]:
    return tuple(map(str, list_in(fields, "people"))) or (FIRST,)


def check_format(fields: Fields) -> None:
    """Raises `RecordError` if a stored game is damaged or too new."""
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise RecordError(Phrase("save.newer"))
    if not (isinstance(version, int) and isinstance(fields.get("record"), str)):
        raise RecordError(Phrase("save.damaged"))


def stored_table(record: str) -> Table:
    """Nobody typed a stored record, so a fault in it is not told by its line."""
    try:
        return load(record)
    except RecordError as error:
        newer = error.reason.full_key.rpartition(".")[2] in _UNKNOWN
        raise RecordError(Phrase("save.newer" if newer else "save.damaged")) from None


def read_save(text: str) -> Save:
    check_format(fields := read_fields(text))
    return noted_save(stored_table(str(fields["record"])), fields)


def noted_save(table: Table, fields: Fields) -> Save:
    save = _with_looks(table, fields)
    moves = range(len(moves_made(save.table)))
    return replace(
        save,
        dealt=fields.get("dealt") is True,
        unasked=tuple(m for m in list_in(fields, "unasked") if isinstance(m, int) and m in moves),
        kept=tuple(map(str, list_in(fields, "kept"))),
        ahead=tuple(map(str, list_in(fields, "ahead"))),
        flat=flat if isinstance(flat := fields.get("flat"), bool) else None,
        untouched=fields.get("untouched") is True,
        guest=fields.get("guest") is True,
        undos=count_in(fields, "undos"),
        people=people_in(fields),
        notes=notes_in(fields),
    )


def _with_looks(table: Table, fields: Fields) -> Save:
    """The record is the truth. Damage to the notes beside it must not cost the game."""
    seats, counts = range(len(table.players)), range(len(moves_made(table)) + 1)
    match fields.get("looked"), fields.get("shown"), fields.get("seed"), fields.get("passing"):
        case list(looked), int(shown), int(seed), list(left) if len(looked) == len(seats):
            standing = tuple(tuple(pair) for pair in left if isinstance(pair, list))
            sound = all(len(p) == 2 and _is_in(p[0], seats) and p[1] in counts for p in standing)
            if sound and all(_is_in(count, counts) for count in (*looked, shown)):
                return Save(table, tuple(looked), shown, seed, standing)
    return Save.of(table)


def _is_in(value: object, numbers: range) -> bool:
    return isinstance(value, int) and value in numbers
