"""Games as files. What a record does not hold goes in comments, which any reader passes over."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple

from numbertable.engine.table import Table
from numbertable.storage.entry import Entry
from numbertable.storage.fields import read_fields

NOTES = "# save: "
Sent = Literal["shared", "closed", "copied", "refused"]  # What came of sharing something.


class File(NamedTuple):
    name: str
    text: str


class ChosenFile(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]  # Raises `OSError`.


def _safe(name: str) -> str:
    """Letters and digits only, so that a name cannot make a path, an extension or a device."""
    words = "".join(char if char.isalnum() else " " for char in name).split()
    return "-".join(words)[:12].strip("-")


def file_name(table: Table) -> str:
    parts = (*(player.name for player in table.players), table.options["date"])
    return "-".join([table.game, *filter(None, map(_safe, parts))]) + ".txt"


def file_of(table: Table) -> File:
    return File(file_name(table), table.record())


def comment(mark: str, fields: Mapping[str, object]) -> str:
    """It has no space, since a mail program may fold a line there and drop it."""
    return mark + json.dumps(fields, separators=(",", ":")).replace(" ", r"\u0020") + "\n"


def noted(record: str, *notes: Mapping[str, object]) -> str:
    first, _, rest = record.partition("\n")
    return "".join([first, "\n", *(comment(NOTES, each) for each in notes if each), rest])


def one_game(entry: Entry) -> File:
    """It is for showing to someone. Its lines are short, so that a mail program keeps them."""
    if not (entry.set_up and entry.loads and entry.whole):
        name = file_name(entry.set_up) if entry.set_up else f"number-table-{entry.number}.txt"
        return File(name, entry.remains)
    who = {"id": entry.identity, "seed": entry.seed, "guest": True}
    dealt = {"dealt": True} if read_fields(entry.text).get("dealt") else {}
    return File(file_name(entry.set_up), noted(entry.record, who, dealt))
