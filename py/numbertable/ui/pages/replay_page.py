"""A finished game, move by move: with every card shown, or as one seat saw it."""

from numbertable.draw.actions import Field, does
from numbertable.draw.controls import select, tool
from numbertable.draw.naming import lone_person, naming
from numbertable.draw.scene import AnyScene
from numbertable.draw.stepper import stepper
from numbertable.draw.surface import Parts
from numbertable.engine.protocols import Seat, View
from numbertable.engine.table import Table, open_view, replay
from numbertable.engine.text import whole_number
from numbertable.flow.bookmark import Bookmark
from numbertable.flow.entry import Entry
from numbertable.flow.export import File, file_of
from numbertable.flow.screen import Kind, Screen
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import share
from numbertable.ui.pages.tabletop import Tabletop
from numbertable.words import Catalogue, seat_name


def page_at(shell: Shell, path: list[str]) -> Page | str:
    return finished_game(shell, path, ReplayPage)


def finished_game(shell: Shell, path: list[str], page: "type[ReplayPage]") -> Page | str:
    """A game in progress opens at its table instead, since these pages show every card."""
    if not path or (number := whole_number(path[0])) is None:
        return "#games"
    bookmark = Bookmark(shell.shelf, number)
    table = bookmark.read().table
    return page(shell, bookmark.entry, table) if table.to_move is None else f"#game/{number}"


class ReplayPage(Tabletop):
    def __init__(self, shell: Shell, entry: Entry, table: Table) -> None:
        super().__init__(shell, table)
        self._entry = entry
        self.tables = list(replay(table))
        self.at = 0
        self._seat: Seat | None = None

    @property
    def aid(self) -> bool:
        return self._seat is not None

    @property
    def say(self) -> Catalogue:
        """A replay can be seen from any seat, so it calls everyone by name."""
        return naming(self.shell.say, self.game, self.players, you=False)

    @property
    def near(self) -> Seat | None:
        return lone_person(self.players) if self._seat is None else self._seat

    def rescue(self) -> File:
        return file_of(self.tables[-1])

    def public_view(self) -> View:
        return self.tables[self.at].view(None)

    def screen(self) -> Screen:
        table = self.tables[self.at]
        if self._seat is None:
            return Screen(Kind.REPLAY, open_view(table))
        return Screen(Kind.REPLAY, table.view(self._seat), since=self.at - 1 if self.at else None)

    def parts(self, scene: AnyScene) -> Parts:
        parts = self.surface.draw(scene)
        last = len(self.tables) - 1
        title = scene.say("replay.move", move=self.at, moves=last)
        return parts._replace(
            title=parts.title or title, actions=stepper(scene.say, self.at, last, self.go_to)
        )

    def draw(self) -> Drawing:
        scene = self.scene()
        say = scene.say
        names = (seat_name(self.game, seat) for seat in range(len(self.players)))
        seats = [(str(seat), say("replay.as", player=name)) for seat, name in enumerate(names)]
        chosen = "" if self._seat is None else str(self._seat)
        field = Field("seen/by", self._see_as)
        seen_by = select(say("replay.seen"), field, [("", say("replay.all")), *seats], chosen)
        export = does("share", lambda: share(self, self._entry, self.tables[-1]))
        tools = seen_by, self.moves_tool(), tool("share", say("games.export"), export)
        return self.lay_out(scene, self.parts(scene), tools, style=".replayed")

    def go_to(self, move: int) -> None:
        forward, self.at = move == self.at + 1, move
        if forward:
            self.show_move(None, move)
        else:
            self.announce_moves(move)

    def _see_as(self, seat: str) -> None:
        self._seat = int(seat) if seat else None
