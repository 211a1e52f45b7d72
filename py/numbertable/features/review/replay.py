"""A finished game, move by move: with every card shown, or as one seat saw it."""

from numbertable.draw.naming import lone_person, naming
from numbertable.draw.nodes import Child
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.protocols import Seat, View
from numbertable.engine.table import Table, open_view, replay
from numbertable.features.play.draw import export_tool, moves_tool
from numbertable.features.play.source import Source
from numbertable.flow.screen import Kind, Screen
from numbertable.storage.entry import Entry
from numbertable.storage.export import File, file_of
from numbertable.ui.export import offer_export
from numbertable.ui.page import Shell
from numbertable.words import Catalogue

from . import draw


class ReplaySource(Source):
    layout = "table"

    def __init__(self, shell: Shell, entry: Entry, table: Table) -> None:
        super().__init__(shell, table)
        self._entry, self.tables, self.at = entry, list(replay(table)), 0
        self._seat: Seat | None = None

    def screen(self) -> Screen:
        table, since = self.tables[self.at], self.at - 1 if self.at else None
        if self._seat is None:
            return Screen(Kind.REPLAY, open_view(table), near=lone_person(self.players))
        return Screen(Kind.REPLAY, table.view(self._seat), since=since, near=self._seat, aid=True)

    def public_view(self) -> View:
        return self.tables[self.at].view(None)

    def say(self) -> Catalogue:
        """Someone else's game is not told as the reader's."""
        own = getattr(self._entry.listing, "seat", None)  # In a game by link.
        return naming(self.shell.say, self.game, self.players, you=not self._entry.guest, seat=own)

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        last = len(self.tables) - 1
        title = parts.title or scene.say("replay.move", move=self.at, moves=last)
        steps = draw.stepper(scene.say, self.at, last, self.go_to)
        return Prompt(title, actions=steps, style=".replayed")

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        return (
            draw.seen_by(scene, self._see_as),
            moves_tool(scene.say, self.page.list_moves),
            export_tool(scene.say, lambda: offer_export(self.shell, self._entry, self.tables[-1])),
        )

    def go_to(self, move: int) -> None:
        forward, self.at = move == self.at + 1, move
        if forward:
            self.page.show_move(move)
        else:
            self.page.announce_moves(move)

    def _see_as(self, seat: str) -> None:
        self._seat = int(seat) if seat else None

    def rescue(self) -> File:
        return file_of(self.tables[-1])
