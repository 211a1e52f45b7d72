"""A finished game, move by move: with every card shown, or as one seat saw it."""

from typing import TYPE_CHECKING, Any

from numbertable.flow.screen import Kind, Screen
from numbertable.flow.shelf import Bookmark
from numbertable.game import Seat, View
from numbertable.table import Table, replay, state_of
from numbertable.typed import whole_number
from numbertable.ui.draw.controls import icon, select, tool
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.ui.draw.surface import Parts, Scene
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.sharing import Sharing
from numbertable.ui.pages.tabletop import Tabletop

if TYPE_CHECKING:
    from numbertable.ui.app import App


def page_at(app: "App", path: list[str]) -> Page | str:
    return finished_game(app, path, ReplayPage)


def finished_game(app: "App", path: list[str], page: "type[ReplayPage]") -> Page | str:
    """A game in progress opens at its table instead, since these pages show every card."""
    if not path or (number := whole_number(path[0])) is None:
        return "#games"
    table = Bookmark(app.shelf, number).read().table
    return page(app, table) if table.to_move is None else f"#game/{number}"


class ReplayPage(Tabletop, Sharing):
    def __init__(self, app: "App", table: Table) -> None:
        super().__init__(app, table)
        self.tables = list(replay(table))
        self.at = 0
        self._seat: Seat | None = None

    def shared(self) -> Table:
        return self.tables[-1]

    def public_view(self) -> View:
        return self.tables[self.at].view(None)

    def screen(self) -> Screen:
        table = self.tables[self.at]
        if self._seat is None:
            return Screen(Kind.REPLAY, state_of(table).open_view())
        return Screen(Kind.REPLAY, table.view(self._seat), since=self.at - 1 if self.at else None)

    def parts(self, scene: Scene[Any]) -> Parts:
        parts = self.surface.draw(scene)
        title = scene.say("replay.move", move=self.at, moves=len(self.tables) - 1)
        return parts._replace(title=parts.title or title, actions=self.stepper(scene))

    def draw(self) -> Drawing:
        scene = self.scene()
        say = scene.say
        names = enumerate(player.name for player in self.players)
        seats = [(str(seat), say("replay.as", player=name)) for seat, name in names]
        chosen = "" if self._seat is None else str(self._seat)
        seen_by = select(say("replay.seen"), "seen/by", [("", say("replay.all")), *seats], chosen)
        tools = seen_by, self.moves_tool(), tool("share", say("games.export"), "share")
        return self.lay_out(scene, self.parts(scene), tools, style=".replayed")

    def stepper(self, scene: Scene[Any]) -> Child:
        last = len(self.tables) - 1

        def step(symbol: str, to: int, shortcut: str) -> Node:
            return h(
                "button.round",
                icon(symbol),
                label=scene.say(f"replay.{symbol}"),
                action="step",
                arg=to,
                aria_disabled=(to == self.at or not 0 <= to <= last) and "true",
                data_shortcut=shortcut,
            )

        slider = h(
            "input",
            type="range",
            name="slide/to",
            max=last,
            value=self.at,
            label=scene.say("tool.moves"),
        )
        return h(
            "div.stepper",
            step("start", 0, "Home"),
            step("back", self.at - 1, "ArrowLeft"),
            slider,
            step("next", self.at + 1, "ArrowRight"),
            step("finish", last, "End"),
            key="stepper",
        )

    def on_step(self, to: str) -> None:
        forward, self.at = int(to) == self.at + 1, int(to)
        if forward:
            self.show_move()
        else:
            self.announce_moves(1)

    def on_slide(self, _: str, to: str) -> None:
        self.on_step(to)

    def on_seen(self, _: str, seat: str) -> None:
        self._seat = int(seat) if seat else None
        self.aid = self._seat is not None
