"""What works on every page: the settings, the shortcuts, notices, and the way out of a fault."""

from collections.abc import Iterator
from functools import partial

from numbertable.draw.controls import button, dialog, note, segments
from numbertable.draw.nodes import Field, Node, does, h
from numbertable.draw.scene import surface_of
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.steps import finish
from numbertable.features.library.backup import backup, room_offer
from numbertable.storage import settings
from numbertable.storage.export import File
from numbertable.ui.export import save_file
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, languages

SHORTCUTS_BEFORE_THE_GAMES = ("arrows", "enter", "escape", "type")
SHORTCUTS_AFTER_THE_GAMES = ("undo", "hint", "moves", "rules", "help", "replay")


class Menus:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._shortcuts = does("shortcuts", lambda: _list_shortcuts(shell))
        opens = does("settings", lambda: shell.open_dialog(self._settings))
        rescue = does("rescue", lambda: shell.sharing.download(self._rescued()))
        self.actions = opens, self._shortcuts, rescue, does("reload", shell.browser.reload)

    def notices(self) -> Iterator[Node]:
        """The warning stays for as long as any write waits in memory."""
        shell, say = self._shell, self._shell.say
        if shell.shelf.cannot_save:
            room = room_offer(shell, at_table=shell.page.game is not None)
            export = does("rescue", lambda: save_file(shell, self._rescued()))
            ways = button(say.say(room.words), room.action), button(say("games.export"), export)
            yield h("div.notice.unsaved", h("p", say("save.cannot")), h("div", ways), key="warning")
        if shell.notice:
            message, offer = shell.notice
            offered = offer and button(say.say(offer.words), offer.action)
            yield note(say, message, offered, does("dismiss", shell.dismiss))

    def _settings(self) -> Node:
        say, fields = self._shell.say, []
        names = {tag: Catalogue(tag)("language.name") for tag in languages()}
        for name, values in settings.choices().items():
            worded = ((v, names.get(v) or say(f"settings.choice.{v}")) for v in values)
            field = Field(f"setting/{name}", partial(self._set, name))
            fields.append(
                segments(say(f"settings.{name}"), field, worded, self._shell.settings[name])
            )
        rules = h("button.button", say("shell.rules"), data_opens="rules")  # A narrow bar lacks it.
        people = button(say("people.title"), does("people", self._shell.go, Route.PEOPLE.at()))
        keys = h("div.buttons", people, rules, button(say("keys.title"), self._shortcuts))
        # The dialog covers the shell's own warning.
        unsaved = self._shell.shelf.cannot_save and h("p.alert", say("save.cannot"), role="alert")
        return dialog(say, say("shell.settings"), unsaved, fields, keys)

    def _set(self, name: str, value: str) -> None:
        self._shell.settings[name] = value
        self._shell.apply_settings()

    def _rescued(self) -> File:
        return self._shell.page.rescue() or finish(backup(self._shell))


def _list_shortcuts(shell: Shell) -> None:
    say, keys = shell.say, [f"keys.{name}" for name in SHORTCUTS_BEFORE_THE_GAMES]
    keys += [key for game in games() for key in surface_of(game).shortcuts]
    keys += [f"keys.{name}" for name in SHORTCUTS_AFTER_THE_GAMES]
    typed = ", ".join(say(f"{game}.about.moves") for game in games())
    lines = ((h("dt", h("kbd", say(f"{k}.key"))), h("dd", say(k, examples=typed))) for k in keys)
    shell.show(say("keys.title"), h("dl.keys", lines))
