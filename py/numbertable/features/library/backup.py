"""Saving a backup, and the dialog on keeping games safe."""

import time

from numbertable.draw import dialogs
from numbertable.engine.steps import Progress, Steps
from numbertable.storage.export import File, backup
from numbertable.ui.export import Copier, save_file
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently

from . import draw_backup


def todays_backup(shell: Shell) -> Steps[File]:
    return backup(shell.shelf, shell.settings, shell.achievements, time.strftime("%Y-%m-%d"))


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
