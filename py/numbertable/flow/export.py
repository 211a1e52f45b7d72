"""Games as files."""

from collections.abc import Iterable
from typing import NamedTuple

from numbertable.engine.table import Table
from numbertable.flow.shelf import Entry


class File(NamedTuple):
    name: str
    text: str


def _safe(name: str) -> str:
    """Letters and digits only, so that a name cannot make a path, an extension or a device."""
    return "-".join("".join(char if char.isalnum() else " " for char in name).split())[:12].strip(
        "-"
    )


def file_name(table: Table) -> str:
    parts = (*(player.name for player in table.players), table.options["date"])
    return "-".join([table.game, *filter(None, map(_safe, parts))]) + ".txt"


def file_of(table: Table) -> File:
    return File(file_name(table), table.record())


def one_game(entry: Entry) -> File:
    name = file_name(entry.set_up) if entry.set_up else f"number-table-{entry.number}.txt"
    return File(name, entry.record)


def all_games(entries: Iterable[Entry]) -> File:
    """One record after another. A damaged one goes in as comments, so that the rest import."""
    texts = (
        entry.record
        if entry.loads
        else "".join(f"# {line}\n" for line in entry.record.splitlines())
        for entry in entries
    )
    return File("number-table-games.txt", "\n".join(texts))
