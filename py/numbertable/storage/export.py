"""Games as files. What a record does not hold goes in comments, which any reader passes over."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple

from numbertable.engine.steps import Steps, between
from numbertable.engine.table import Table
from numbertable.storage.achievements import Achievements
from numbertable.storage.entry import Entry
from numbertable.storage.fields import read_fields
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf

FORMAT = 1
BACKUP = "# backup: "
NOTES = "# save: "
UNREADABLE = "#| "
SEALS = "# Keep this file to yourself: it holds your hands in games by link.\n"
_REPLAYED = ("format", "record", "to_move", "winner")  # An import works these out.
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


def _comment(mark: str, fields: Mapping[str, object]) -> str:
    """It has no space, since a mail program may fold a line there and drop it."""
    return mark + json.dumps(fields, separators=(",", ":")).replace(" ", r"\u0020") + "\n"


def _noted(record: str, *notes: Mapping[str, object]) -> str:
    first, _, rest = record.partition("\n")
    return "".join([first, "\n", *(_comment(NOTES, each) for each in notes if each), rest])


def one_game(entry: Entry) -> File:
    """It is for showing to someone. Its lines are short, so that a mail program keeps them."""
    if not (entry.set_up and entry.loads and entry.checked):
        name = file_name(entry.set_up) if entry.set_up else f"number-table-{entry.number}.txt"
        return File(name, entry.remains)
    who = {"id": entry.identity, "seed": entry.seed, "guest": True}
    dealt = {"dealt": True} if read_fields(entry.text).get("dealt") else {}
    return File(file_name(entry.set_up), _noted(entry.record, who, dealt))


def backup(shelf: Shelf, settings: Settings, achievements: Achievements, date: str) -> Steps[File]:
    """Settings and progress, then the games, latest first. An unreadable one is comments."""
    yield from between(0, 0.8, shelf.reading())
    yield 0.8
    entries, texts = [entry for entry in shelf.entries() if entry.is_listed], []
    for entry in entries:
        if entry.fault:
            texts.append("".join(f"{UNREADABLE}{line}\n" for line in entry.remains.splitlines()))
        else:
            notes = {k: value for k, value in read_fields(entry.text).items() if k not in _REPLAYED}
            # On a line of its own, so that the count of moves tells if it is lost.
            post = {"post": notes.pop("post")} if "post" in notes else {}
            texts.append(_noted(entry.record, {"id": entry.identity} | notes, post))
        yield 0.8 + 0.2 * len(texts) / len(entries)
    games = sum(not entry.fault for entry in entries)
    others = {"settings": settings.chosen(), "progress": achievements.stored()}
    head = _comment(BACKUP, {"format": FORMAT, "games": games} | others)
    head += SEALS * any(entry.is_sealed for entry in entries)
    return File(f"number-table-backup-{date}.txt", "\n".join([head, *texts]))
