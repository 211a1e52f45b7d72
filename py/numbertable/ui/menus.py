"""Actions that work on every page: settings, shortcuts, sharing, and the way out of a fault."""

import asyncio
from typing import TYPE_CHECKING

from pyscript import window

from numbertable.flow import export, settings
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.draw import dialogs
from numbertable.words import Catalogue

if TYPE_CHECKING:
    from numbertable.ui.app import App


class Menus:
    def __init__(self, app: "App") -> None:
        self._app = app

    def on_settings(self) -> None:
        app, choices = self._app, settings.choices()
        names = {tag: Catalogue(tag)("language.name") for tag in choices["language"][1:]}
        app.open_dialog(
            lambda: dialogs.settings(app.say, choices, {k: app.settings[k] for k in choices}, names)
        )

    def on_setting(self, name: str, value: str) -> None:
        self._app.settings[name] = value
        self._app.apply_settings()

    def on_shortcuts(self) -> None:
        self._app.open_dialog(lambda: dialogs.shortcuts(self._app.say))

    def on_dismiss(self) -> None:
        self._app.notice = None

    def on_copy(self) -> None:
        """Copy the link in the open dialog. Where that is refused, it is left selected."""
        field, outcome = find("#link"), find("#copied")
        field.select()

        async def copy() -> None:
            copied = await browser.copy(field.value)
            outcome.textContent = self._app.say("share.copied" if copied else "share.not-copied")

        self._copying = asyncio.ensure_future(copy())

    def on_export_all(self) -> None:
        browser.download(export.all_games(self._app.shelf.entries()))

    def on_rescue(self) -> None:
        if file := self._app.page.rescue():
            browser.download(file)
        else:
            self.on_export_all()

    def on_reload(self) -> None:
        window.location.reload()
