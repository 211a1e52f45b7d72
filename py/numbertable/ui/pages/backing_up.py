"""Saving a backup, and the dialog on keeping games safe."""

import time

from numbertable.draw import dialogs, keeping
from numbertable.engine.steps import Steps
from numbertable.flow.export import File, backup
from numbertable.ui import browser, handing
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Page, Shell
from numbertable.ui.pages.sharing import Copier
from numbertable.ui.patience import patiently


def todays_backup(shell: Shell) -> Steps[File]:
    return backup(shell.shelf, shell.settings, shell.achievements, time.strftime("%Y-%m-%d"))


async def _made(shell: Shell) -> File:
    def show(done: float) -> None:
        say = shell.say
        working = dialogs.dialog(say, say("keep.backup"), dialogs.working(say("keep.making"), done))
        shell.open_dialog(lambda: working)

    return await patiently(todays_backup(shell), show)


def save_backup(page: Page) -> None:
    async def save() -> None:
        file = await _made(page.shell)
        page.shell.close_dialog()
        handing.hand_over(file)

    page.run("backup", save())


class _BackupCopier(Copier):
    def on_outcome(self) -> None:
        if steps := find("#dialog[open] ol"):
            steps.lastChild.scrollIntoView()  # What to do next may be out of sight.


def offer_safety(page: Page) -> None:
    """The backup is made first, so that its buttons can answer within their tap."""
    shell = page.shell

    async def offer() -> None:
        file = await _made(shell)
        sealed = any(entry.is_sealed for entry in shell.shelf.entries())
        copier = _BackupCopier(page, file.text, "", "keep.not-copied")
        shell.open_dialog(
            lambda: keeping.safety(
                shell.say,
                save=lambda: handing.hand_over(file),
                copy=copier.copy,
                outcome=copier.outcome,
                sealed=sealed,
                installed=browser.is_installed(),
            )
        )

    page.run("backup", offer())
