"""The buttons of index.html, which work on every page: settings, shortcuts, and after a fault."""

from collections.abc import Callable

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.nodes import Node
from numbertable.draw.surface import surface_of
from numbertable.engine.finding import games
from numbertable.engine.steps import finish
from numbertable.flow import settings
from numbertable.ui import browser, handing
from numbertable.ui.pages.backing_up import todays_backup
from numbertable.ui.pages.page import Page, Shell
from numbertable.words import Catalogue


class Menus:
    def __init__(self, shell: Shell, page: Callable[[], Page]) -> None:
        self._shell, self._page = shell, page
        self.rescue = does("rescue", self._rescue)
        self._shortcuts = does("shortcuts", self._list_shortcuts)
        opens, reload = does("settings", self._open_settings), does("reload", browser.reload)
        self.actions = opens, self._shortcuts, self.rescue, reload

    def _open_settings(self) -> None:
        shell, choices = self._shell, settings.choices()
        names = {tag: Catalogue(tag)("language.name") for tag in choices["language"][1:]}

        def draw() -> Node:
            chosen = {name: shell.settings[name] for name in choices}
            return dialogs.settings(shell.say, choices, chosen, names, self._set, self._shortcuts)

        shell.open_dialog(draw)

    def _set(self, name: str, value: str) -> None:
        self._shell.settings[name] = value
        self._shell.apply_settings()

    def _list_shortcuts(self) -> None:
        surfaces = {game: surface_of(game) for game in games()}
        self._shell.open_dialog(lambda: dialogs.shortcuts(self._shell.say, surfaces))

    def _rescue(self) -> None:
        handing.download(self._page().rescue() or finish(todays_backup(self._shell)))
