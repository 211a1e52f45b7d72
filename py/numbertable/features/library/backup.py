"""Making a backup, and offering it."""

import time

from numbertable.draw import dialogs
from numbertable.engine.steps import Progress, Steps
from numbertable.storage.entry import Entry
from numbertable.storage.export import File, comment, noted
from numbertable.storage.fields import read_fields
from numbertable.storage.notebook import Notebook
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf
from numbertable.ui.export import Copier, save_file
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently

from . import draw_backup

FORMAT = 1
BACKUP = "# backup: "
UNREADABLE = "#| "
SEALS = "# Keep this file to yourself: it holds your hands in games by link.\n"
_REPLAYED = ("format", "record", "to_move", "winner")  # An import works these out.


def backup(shelf: Shelf, settings: Settings, progress: Notebook) -> Steps[File]:
    """Settings and progress, then the games, latest first."""
    entries, texts, stored = [], [], shelf.entries()
    for done, entry in enumerate(stored):
        yield done / len(stored)
        if entry.is_listed:
            entries.append(entry)
            texts.append(_written(entry))
    games = sum(not entry.fault for entry in entries)
    others = {"settings": settings.chosen(), "progress": progress.read()}
    head = comment(BACKUP, {"format": FORMAT, "games": games} | others)
    head += SEALS * any(entry.is_sealed for entry in entries)
    return File(f"number-table-backup-{time.strftime('%Y-%m-%d')}.txt", "\n".join([head, *texts]))


def _written(entry: Entry) -> str:
    if entry.fault:
        return "".join(f"{UNREADABLE}{line}\n" for line in entry.remains.splitlines())
    fields = {k: value for k, value in read_fields(entry.text).items() if k not in _REPLAYED}
    # A note that holds moves has a line of its own, so that the count of moves tells if it is lost.
    moves = {} if entry.is_local else {entry.note: fields.pop(entry.note)}
    return noted(entry.record, {"id": entry.identity} | fields, moves)


def todays_backup(shell: Shell) -> Steps[File]:
    return backup(shell.shelf, shell.settings, shell.progress)


def showing_progress(shell: Shell, title: str, words: str) -> Progress:
    def show(done: float) -> None:
        working = dialogs.dialog(shell.say, title, dialogs.working(words, done))
        shell.open_dialog(lambda: working)

    return show


async def made_backup(shell: Shell) -> File:
    show = showing_progress(shell, shell.say("keep.backup"), shell.say("keep.making"))
    return await patiently(todays_backup(shell), show)


def save_backup(shell: Shell) -> None:
    async def save() -> None:
        file = await made_backup(shell)
        shell.close_dialog()
        save_file(shell, file)

    shell.tasks.start("backup", save())


def offer_safety(shell: Shell) -> None:
    """The backup is made first, so that its buttons can answer within their tap."""

    async def offer() -> None:
        file = await made_backup(shell)
        sealed = any(entry.is_sealed for entry in shell.shelf.entries())
        copier = Copier(shell, file.text, "keep.not-copied")
        shell.open_dialog(
            lambda: draw_backup.safety(
                shell.say,
                save=lambda: save_file(shell, file),
                copy=lambda: copier.copy(then_show="#dialog[open] li:last-child"),
                outcome=copier.outcome,
                sealed=sealed,
                installed=shell.browser.is_installed,
            )
        )

    shell.tasks.start("backup", offer())
