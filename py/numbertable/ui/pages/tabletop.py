"""What the pages with a table on them share: a game, a replay, a lesson and a puzzle."""

import time
from abc import abstractmethod
from collections.abc import Callable, Collection

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import tool
from numbertable.draw.felt import is_celebrated
from numbertable.draw.frame import frame, latest_moves, move_field, move_list
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.scene import AnyScene, Reply, Scene
from numbertable.draw.surface import Encore, Parts, Story, surface_of
from numbertable.engine import thinking
from numbertable.engine.errors import IllegalMove
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table
from numbertable.flow.save import new_seed
from numbertable.flow.screen import Kind, Screen
from numbertable.ui import tempo
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.words import Catalogue, Phrase, game_name

BESIDE_TABLE = 16  # Moves listed beside the table.
IN_DIALOG = 500
MOST_AT_ONCE = 4  # A move, and standing ones after it.
# Seconds, by how the move sounds: crossing cards must be followed, and a silent move is not seen.
PAUSES = {"cross": 1.3, None: 0.3}
PAUSE = 0.75
ENCORE_PAUSE = 1.6
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.25}


class Tabletop(Page):
    game: str
    guided = recaps = False

    def __init__(self, shell: Shell, set_up: Table) -> None:
        super().__init__(shell)
        self.game = set_up.game
        self.players = set_up.players
        self.surface = surface_of(set_up.game)
        self._grips: dict[Seat | None, object] = {}  # By viewer, so that none sees another's.
        self._advised: Move | None = None
        self._advice: Phrase | None = None
        self._refusal: Phrase | None = None
        self._remark: Phrase | None = None  # Unlike those two, it is for anyone to read.
        self._again: int | None = None
        self._typing = False
        self._shown_at = time.monotonic()

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def public_view(self) -> View: ...

    def play(self, move: Move | str, *, standing: bool = False) -> None:
        """Make the person's move, or raise `IllegalMove`."""
        raise IllegalMove(Phrase("illegal.game-over"))

    @property
    def aid(self) -> bool:
        return False

    @property
    def say(self) -> Catalogue:
        return naming(self.shell.say, self.game, self.players)

    @property
    def near(self) -> Seat | None:
        return self.screen().view.seat

    @property
    def unasked(self) -> Collection[int]:
        return ()

    def grip_of(self, seat: Seat | None) -> object:
        return self._grips.get(seat, self.surface.empty)

    def set_grip(self, seat: Seat | None, grip: object) -> None:
        self._grips[seat] = grip

    def story(self, latest: int, *, aid: bool = False) -> Story:
        return self.surface.story(self.public_view(), latest, aid=aid, unasked=self.unasked)

    def scene(self) -> AnyScene:
        screen = self.screen()
        return Scene(
            self.say,
            tuple(player.level for player in self.players),
            *screen,
            self.grip_of(screen.view.seat),
            self._answer,
            self.aid,
            self._advised,
            self._refusal,
            self._again,
            self.near,
            self.unasked,
            self.guided,
            self.recaps,
            luck=new_seed(),
        )

    def lay_out(
        self,
        scene: AnyScene,
        parts: Parts,
        tools: Child,
        *,
        side: Child = None,
        log: bool = True,
        screen: str = "",
        style: str = "",
    ) -> Drawing:
        """Beside the table goes `side` or, with `log`, the list of moves."""
        say, live = scene.say, scene.live
        story = self.story(BESIDE_TABLE, aid=self.aid)
        alert = (live and (self._refusal or self._advice)) or self._remark
        field = live and move_field(say, self.surface.example, story[-1][0] if story else 0)
        if log:
            parts = parts._replace(tray=parts.tray or latest_moves(say, story))
        if log and side is None:
            moves = h("div.log", self.surface.score_sheet(scene), move_list(say, story), key="log")
            side, style = (
                h("section.scroll", moves, tabindex=0, label=say("tool.moves")),
                style + ".logged",
            )
        node = frame(
            scene,
            parts,
            alert=say.say(alert) if alert else "",
            side=side,
            tools=(tools, field),
            style=style + (".refused" if live and self._refusal else ""),
        )
        leads_on = scene.kind in (Kind.HANDOVER, Kind.LOOK, Kind.SUMMARY)
        if live:
            focus = "#move" if self._typing else self.surface.first_focus(scene.view)
        else:
            focus = '[data-action="continue"]' if leads_on else "#title"
        title = say.say(game_name(self.game))
        insist = leads_on or scene.kind is Kind.OVER
        layout = "table" if ".replayed" in style else "table playing"
        return Drawing(
            screen or scene.kind, node, title, scene.view.seat, focus, insist, (), layout
        )

    def moves_tool(self) -> Child:
        return tool(
            "list", self.shell.say("tool.moves"), does("moves", self._list_moves), shortcut="m"
        )

    def undo_tool(self, undo: Callable[[], None], *, off: bool = False) -> Child:
        words = self.shell.say("tool.undo")
        return tool("undo", words, does("undo", undo), off=off, weighty=True, shortcut="u")

    def end_tools(self, *, replay: Callable[[], None], export: Callable[[], None]) -> Child:
        say = self.shell.say
        return (
            tool("play", say("games.replay"), does("replay", replay), weighty=True),
            self.moves_tool(),
            tool("share", say("games.export"), does("share", export)),
        )

    def hint_tool(self, scene: AnyScene) -> Child:
        words, ask = scene.say("tool.hint"), does("hint", self._ask_for_hint)
        return tool("hint", words, ask, off=not scene.live, weighty=True, shortcut="h")

    def _ask_for_hint(self) -> None:
        self.advise(Phrase("hint.thinking"))
        self.run("hint", self._hint(self.screen().view))

    async def _hint(self, view: View) -> None:
        try:
            hint = await self.shell.worker.run(thinking.hint, view)
        except OSError:
            self.advise(Phrase("trouble.download"))
            return
        self.advise(hint.phrase, hint.move)
        self.set_grip(view.seat, self.surface.hinted(self.grip_of(view.seat), hint.phrase))
        self.on_hinted()

    def on_hinted(self) -> None:
        """A hint is about to be drawn."""

    def show_move(self, mover: Seat | None, first: int) -> None:
        """Let the latest move be seen, and those from number `first` on be heard."""
        self.set_grip(mover, self.surface.after_move(self.grip_of(mover)))
        self.clear()
        self._shown_at = time.monotonic()
        view = self.public_view()
        sound, flights = self.surface.motion(view)
        self.shell.fly(flights)
        won = view.winner is not None and is_celebrated(self.scene(), view.winner)
        self.shell.sound("win" if won else sound)
        self.announce_moves(first)

    def announce_moves(self, first: int) -> None:
        for number, phrase in self.story(MOST_AT_ONCE):
            if number >= first:
                self.shell.announce(self.say.say(phrase))

    def pause(self) -> float:
        """Seconds more for which the latest move stays on show before the computer's."""
        sound = self.surface.motion(self.public_view())[0] if self.story(1) else None
        pace, on_show = PACES[self.shell.settings["pace"]], time.monotonic() - self._shown_at
        return max(PAUSES[None] * pace, PAUSES.get(sound, PAUSE) * pace - on_show)

    def advise(self, words: Phrase | None, move: Move | None = None) -> None:
        """Say something in the prompt, and perhaps point at a move. Nothing is picked up."""
        self._advice, self._advised = words, move
        self._refusal = self._remark = None

    def refuse(self, reason: Phrase) -> None:
        self._advice, self._refusal = None, reason

    def remark(self, words: Phrase) -> None:
        """Say something public in the prompt, until the next tap or move."""
        self._remark = words

    def clear(self) -> None:
        """Forget all that belonged to the position before."""
        self._grips = {seat: self.surface.let_go(grip) for seat, grip in self._grips.items()}
        self.advise(None)
        self.stop("hint")
        self.end_encore()

    def on_grip(self, grip: object) -> None:
        """The viewer has tapped. A hint's words go, and its marks too unless they are followed."""
        followed = self._advised is not None and self.surface.leads_to(grip, self._advised)
        self.advise(None, self._advised if followed else None)
        self.stop("hint")

    def _attempt(self, move: Move | str, *, standing: bool = False) -> None:
        try:
            self.play(move, standing=standing)
        except IllegalMove as error:
            self._refusal = error.reason

    def _answer(self, reply: Reply[Move, object]) -> None:
        screen = self.screen()
        self.set_grip(screen.view.seat, reply.grip)
        self.on_grip(reply.grip)
        self._refusal, self._typing = reply.refusal, False
        if reply.move is not None and screen.kind is Kind.TURN:
            self._attempt(reply.move, standing=reply.standing)
        if self._refusal:
            self.shell.sound("refuse")

    def on_typed(self, text: str) -> None:
        if text.strip() and self.screen().kind is Kind.TURN:
            self._typing = True
            find("#move").select()  # If it is refused, the next try types over it.
            self._attempt(text)

    def on_escape(self) -> None:
        self._answer(Reply(self.surface.let_go(self.scene().grip)))

    def _list_moves(self) -> None:
        def draw() -> Node:
            scene = self.scene()
            story = self.story(IN_DIALOG, aid=self.aid)
            sheet, moves = self.surface.score_sheet(scene), move_list(scene.say, story)
            return dialogs.dialog(scene.say, scene.say("tool.moves"), sheet, moves)

        self.shell.open_dialog(draw)

    def encore_tool(self, *, off: bool) -> Child:
        if (encore := self.surface.encore(self.public_view())) is None:
            return None
        again = does("again", lambda: self.run("again", self._show_again(encore)))
        words, off = self.say.say(encore.words), off or not encore.flights
        return tool("again", words, again, off=off, shortcut=encore.shortcut)

    async def _show_again(self, encore: Encore) -> None:
        told = dict(self.story(BESIDE_TABLE))
        for move, flights in encore.flights.items():
            self._again = move
            self.shell.fly(flights)
            self.shell.announce(self.say.say(told[move + 1]))
            self.shell.draw()
            await tempo.pause(ENCORE_PAUSE)
        self._again = None

    async def after_encore(self) -> None:
        while self._again is not None:
            await tempo.pause(0.2)

    def end_encore(self) -> None:
        self.stop("again")
        self._again = None
