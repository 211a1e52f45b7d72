"""What the pages with a table on them share: a game, a replay, a lesson and a puzzle."""

import asyncio
import time
from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from numbertable.errors import IllegalMove
from numbertable.flow.screen import Kind, Screen
from numbertable.game import Move, View
from numbertable.table import Table
from numbertable.ui.dom import find
from numbertable.ui.draw import dialogs
from numbertable.ui.draw.controls import tool
from numbertable.ui.draw.nodes import Child, h
from numbertable.ui.draw.surface import Parts, Scene
from numbertable.ui.draw.surfaces import SURFACES
from numbertable.ui.draw.table import latest_moves, move_field, move_list, table
from numbertable.ui.pages.page import Drawing, Page
from numbertable.words import Catalogue, Phrase

if TYPE_CHECKING:
    from numbertable.ui.app import App

BESIDE_TABLE = 16  # Moves listed beside the table.
IN_DIALOG = 500
# Seconds, by how the move sounds: a swap must be followed, and the end of a turn is not seen.
PAUSES = {"swap": 1.3, None: 0.3}
PAUSE = 0.75
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.25}


def _isolated(name: str) -> str:
    """A right-to-left name must not reorder the sentence around it."""
    turns = any(
        "\u0590" <= c <= "\u08ff" or "\u200e" <= c <= "\u2069" or c >= "\ufb1d" for c in name
    )
    return f"\u2068{name}\u2069" if turns else name


class Tabletop(Page):
    def __init__(self, app: "App", set_up: Table) -> None:
        super().__init__(app)
        self.game = set_up.game
        self.players = set_up.players
        self.surface = SURFACES[set_up.game]()
        self.aid = False
        self.advice: Phrase | None = None
        self._typing = False
        self._shown_at = time.monotonic()

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def public_view(self) -> View: ...

    def play(self, move: Move | str, *, keep_passing: bool = False) -> None:
        """Make the person's move, or raise `IllegalMove`."""
        raise IllegalMove(Phrase("illegal.game-over"))

    @property
    def say(self) -> Catalogue:
        assert self.game
        return self.app.say.naming(self.game, [_isolated(p.name) for p in self.players])

    def scene(self) -> Scene[Any]:
        levels = tuple(player.level for player in self.players)
        return Scene(self.say, levels, *self.screen(), aid=self.aid)

    def lay_out(
        self,
        scene: Scene[Any],
        parts: Parts,
        tools: Child,
        *,
        side: Child = None,
        screen: str = "",
        style: str = "",
    ) -> Drawing:
        say, live = scene.say, scene.kind is Kind.TURN
        story = self.surface.story(self.public_view(), BESIDE_TABLE, aid=self.aid)
        alert = live and (self.surface.refusal or self.advice)
        field = live and move_field(say, self.surface.example, story[-1][0] if story else 0)
        if side is None:
            moves = h("div.log", self.surface.score_sheet(scene), move_list(say, story), key="log")
            side = h("section.scroll", moves, tabindex=0, label=say("tool.moves"))
        node = table(
            scene,
            parts._replace(tray=parts.tray or latest_moves(say, story)),
            alert=say.say(alert) if alert else "",
            side=side,
            tools=(tools, field),
            style=style + (".refused" if live and self.surface.refusal else ""),
        )
        leads_on = scene.kind in (Kind.HANDOVER, Kind.LOOK, Kind.SUMMARY)
        if live:
            focus = "#move" if self._typing else self.surface.first_focus(scene)
        else:
            focus = ".actions .primary" if leads_on else "#title"
        title = say(f"game.{self.game}")
        insist = leads_on or scene.kind is Kind.OVER
        return Drawing(screen or scene.kind, node, title, scene.view.seat, focus, insist)

    def moves_tool(self) -> Child:
        return tool("list", self.app.say("tool.moves"), "moves", shortcut="m")

    def show_move(self, made: int = 1) -> None:
        """Let the latest move be seen and heard. `made` moves are new."""
        self.clear()
        self._shown_at = time.monotonic()
        view = self.public_view()
        sound, self.app.flights = self.surface.motion(view)
        self.app.sound("win" if view.to_move is None else sound)
        self.announce_moves(made)

    def announce_moves(self, count: int) -> None:
        for _, phrase in self.surface.story(self.public_view(), count):
            self.app.announce(self.say.say(phrase))

    def pause(self) -> float:
        """Seconds more for which the latest move stays on show before the computer's."""
        view = self.public_view()
        sound = self.surface.motion(view)[0] if self.surface.story(view, 1) else None
        pace, on_show = PACES[self.app.settings["pace"]], time.monotonic() - self._shown_at
        return max(PAUSES[None] * pace, PAUSES.get(sound, PAUSE) * pace - on_show)

    def clear(self) -> None:
        self.surface.clear()
        self.advice = None
        self.stop("hint")
        self.stop("again")

    def _attempt(self, move: Move | str, *, keep_passing: bool = False) -> None:
        try:
            self.play(move, keep_passing=keep_passing)
        except IllegalMove as error:
            self.surface.refusal = error.reason

    def on_tap(self, target: str) -> None:
        self.surface.refusal, self._typing = None, False
        scene = self.scene()
        choice = self.surface.tap(scene, target.split())
        if choice and scene.kind is Kind.TURN:
            self._attempt(choice.move, keep_passing=choice.keep_passing)
        if self.surface.refusal:
            self.app.sound("refuse")

    def on_typed(self, text: str = "") -> None:
        if text.strip() and self.screen().kind is Kind.TURN:
            self._typing = True
            find("#move").select()  # If it is refused, the next try types over it.
            self._attempt(text)

    def on_escape(self) -> None:
        self.on_tap("cancel")

    def on_moves(self) -> None:
        def draw() -> Any:
            scene = self.scene()
            story = self.surface.story(self.public_view(), IN_DIALOG, aid=self.aid)
            sheet, moves = self.surface.score_sheet(scene), move_list(scene.say, story)
            return dialogs.dialog(scene.say, scene.say("tool.moves"), sheet, moves)

        self.app.open_dialog(draw)

    def on_again(self) -> None:
        self.run("again", self._show_again())

    async def _show_again(self) -> None:
        view = self.public_view()
        told = dict(self.surface.story(view, BESIDE_TABLE))
        for move in self.surface.encore(view) or ():
            self.app.flights = self.surface.show_again(view, move)
            self.app.announce(self.say.say(told[move + 1]))
            self.app.draw()
            await asyncio.sleep(1.6)
        self.surface.show_again(view, None)
