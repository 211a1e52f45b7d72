"""A person's cups, as their progress holds them, and starting the climb again.

Stored wins are looked through for cups. So a climb that starts again notes when, and keeps the
cups that it put by.
"""

import time
from collections.abc import Iterable

from numbertable.storage.entry import Entry
from numbertable.storage.fields import Fields, Notebook, fields_in, time_in
from numbertable.storage.people import People

from .rungs import note_wins


def _since(progress: Fields) -> float:
    return time_in(fields_in(progress, "climb"), "since")


def recall_wins(people: People, entries: Iterable[Entry], key: str) -> None:
    """They may have come by import, or from before there was a ladder."""
    since = _since((progress := people.progress(key)).read())
    note_wins(progress, (e for e in entries if e.people == (key,) and e.updated >= since))


def join(progress: Notebook, other: Fields) -> None:
    """Take in a backup's cups, unless the climb has started again since."""
    if _since(other) >= _since(progress.read()):
        progress.add(beaten=fields_in(other, "beaten"), climb=fields_in(other, "climb"))


def start_again(progress: Notebook) -> None:
    put_by = fields_in(progress.part("climb"), "beaten") | progress.part("beaten")
    progress.write({"beaten": {}, "climb": {"since": time.time(), "beaten": put_by}})


def take_back(progress: Notebook) -> None:
    put_by = fields_in(progress.part("climb"), "beaten")
    progress.write({"beaten": put_by | progress.part("beaten"), "climb": {}})
