"""A game being played: the sitting's screens, the computer's turns, hints and undo."""

import asyncio

from pyscript import document

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, link, tool
from numbertable.draw.frame import continue_button
from numbertable.draw.nodes import Child
from numbertable.draw.scene import AnyScene
from numbertable.engine import thinking
from numbertable.engine.protocols import Move, View
from numbertable.flow.export import File, file_of
from numbertable.flow.save import Save
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.seating import rematch
from numbertable.flow.shelf import Bookmark
from numbertable.flow.sitting import Sitting
from numbertable.ui import browser, tempo
from numbertable.ui.crash import has_crashed
from numbertable.ui.pages.page import Drawing, Shell
from numbertable.ui.pages.sharing import share
from numbertable.ui.pages.tabletop import PACES, Tabletop
from numbertable.words import Phrase, seat_name

GUARD = 0.45  # Seconds for which a new screen's button ignores the rest of a double tap.
SUMMARY_PAUSE = 4.0  # When there is nobody to press "continue".


class GamePage(Tabletop):
    def __init__(self, shell: Shell, number: int) -> None:
        self._bookmark = Bookmark(shell.shelf, number)
        self._sitting = Sitting(self._bookmark.read())
        super().__init__(shell, self._sitting.table)
        self._hidden = bool(document.hidden)
        self._guarded = self._paused = False

    def enter(self) -> None:
        self._carry_on()
        self.run("prepare", self._prepare())

    async def _prepare(self) -> None:
        await browser.painted()
        sitting = self._sitting
        if len(sitting.people) < len(self.players) and sitting.table.to_move is not None:
            self.shell.worker.start()
        await browser.ask_to_keep_storage()

    @property
    def aid(self) -> bool:
        return self._sitting.table.options["memory-aid"] == "on"

    def rescue(self) -> File:
        return file_of(self._sitting.table)

    def public_view(self) -> View:
        return self._sitting.public

    def screen(self) -> Screen:
        screen = self._sitting.screen
        if self._hidden and screen.view.seat is not None:
            return Screen(Kind.COVERED, self._sitting.public)
        return screen

    def draw(self) -> Drawing:
        scene = self.scene()
        parts = self.surface.draw(scene)
        parts = parts._replace(actions=parts.actions or self._actions(scene))
        return self.lay_out(scene, parts, self._tools(scene))

    def _actions(self, scene: AnyScene) -> Child:
        say, number = scene.say, self._bookmark.number
        match scene.kind:
            case Kind.HANDOVER | Kind.LOOK | Kind.SUMMARY:
                return continue_button(
                    scene, self._proceed, guarded=self._guarded, stamp=len(self._sitting.made)
                )
            case Kind.OVER:
                return (
                    link(say("games.review"), f"#review/{number}"),
                    link(say("games.replay"), f"#replay/{number}"),
                    button(
                        say("table.rematch"),
                        does("rematch", self._rematch),
                        primary=True,
                        off=self._guarded,
                    ),
                )
            case Kind.WAITING if not self._sitting.people:
                return button(
                    say("table.resume" if self._paused else "table.pause"),
                    does("pause", self._toggle_pause),
                )
        return None

    def _tools(self, scene: AnyScene) -> Child:
        say, sitting = scene.say, self._sitting
        busy = scene.kind in (Kind.LOOK, Kind.SUMMARY, Kind.OVER) or scene.since is not None
        return (
            bool(sitting.people)
            and tool(
                "undo",
                say("tool.undo"),
                does("undo", self._undo),
                off=not sitting.takeback,
                shortcut="u",
            ),
            sitting.may_hint
            and tool(
                "hint",
                say("tool.hint"),
                does("hint", self._ask_for_hint),
                off=not scene.live,
                shortcut="h",
            ),
            self.encore_tool(off=busy),
            self.moves_tool(),
            tool(
                "share",
                say("games.export"),
                does("share", lambda: share(self, self._sitting.table)),
            ),
        )

    def play(self, move: Move | str, *, standing: bool = False) -> None:
        before = len(self._sitting.made)
        self._sitting.play(move, standing=standing)
        self._changed()
        self.show_move(len(self._sitting.made) - before)

    def _changed(self) -> None:
        """Store the game, before anything that the change revealed is drawn."""
        self._store()
        self._guarded = True
        self.run("guard", self._lift_guard())
        self._carry_on()

    def _store(self) -> None:
        if self._bookmark.write(self._sitting.save):
            browser.set_address(f"#game/{self._bookmark.number}")
            self.shell.tell(Phrase("save.parted"))

    async def _lift_guard(self) -> None:
        await tempo.pause(GUARD)
        self._guarded = False

    def _carry_on(self) -> None:
        """Start whatever happens by itself from here, and discard what was under way."""
        self.stop("computer")
        kind = self._sitting.screen.kind
        if self._hidden or self._paused or has_crashed():
            return
        if kind is Kind.WAITING:
            self.run("computer", self._think())
        elif kind is Kind.SUMMARY and not self._sitting.people:
            self.run("computer", self._watch_on())

    async def _think(self) -> None:
        sitting, clock = self._sitting, asyncio.get_running_loop().time
        due = clock() + self.pause()
        await tempo.pause(0.05)  # The move before is painted first.
        view = sitting.computer_view()
        assert view.seat is not None
        level = self.players[view.seat].level
        assert level
        try:
            move = await self.shell.worker.run(thinking.choose, view, level, sitting.save.seed)
        except OSError:
            self.shell.tell(
                Phrase("trouble.download"),
                dialogs.Offer(Phrase("fault.reload"), does("reload", browser.reload)),
            )
            return
        await tempo.pause(max(0, due - clock()))
        await self.after_encore()
        self.play(move)

    async def _watch_on(self) -> None:
        await tempo.pause(SUMMARY_PAUSE * PACES[self.shell.settings["pace"]])
        self._proceed()

    def _proceed(self) -> None:
        self._sitting.proceed()
        self.end_encore()
        self._changed()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._carry_on()

    def _rematch(self) -> None:
        number = self.shell.shelf.add(Save.of(rematch(self._sitting.table)))
        self.shell.go(f"#game/{number}", replace=True)

    def _ask_for_hint(self) -> None:
        self.advise(Phrase("hint.thinking"))
        self.run("hint", self._hint())

    async def _hint(self) -> None:
        try:
            hint = await self.shell.worker.run(thinking.hint, self._sitting.screen.view)
        except OSError:
            self.advise(Phrase("trouble.download"))
            return
        self._sitting.mark_assisted()
        self._store()
        self.advise(hint.phrase, hint.move)

    def _undo(self) -> None:
        takeback, game = self._sitting.takeback, self._sitting.table.game
        if takeback and takeback.consent:
            others = tuple(seat_name(game, seat) for seat in takeback.consent)
            mover = seat_name(game, takeback.seat)
            self._put_down()  # Everyone is about to look at the screen.
            self.shell.open_dialog(
                lambda: dialogs.consent(self.say, mover, others, self._take_back)
            )
        else:
            self._take_back()

    def _take_back(self) -> None:
        self.shell.close_dialog()
        if self._sitting.undo(agreed=True):
            self.clear()
            self.shell.announce(self.say("undo.done"))
            self._changed()

    def _put_down(self) -> None:
        """A hint tells of a hand, so it goes too. A half-made move waits for its player."""
        self._sitting.put_down()
        self.stop("hint")
        self.advise(None)
        self._carry_on()

    def on_hidden(self) -> None:
        self._hidden = True
        self._put_down()
        self.shell.close_dialog()

    def on_shown(self) -> None:
        if self._hidden:
            self._hidden = False
            self.on_stored()
            self._carry_on()

    def on_stored(self) -> None:
        """Take over what another tab has played."""
        super().on_stored()
        if not self._bookmark.stale:
            return
        save = self._bookmark.follow(self._sitting.save)
        if save is None:
            self._store()  # As a copy, so that both games are kept.
            return
        if save.table.moves != self._sitting.table.moves:
            self.shell.tell(Phrase("save.moved-on"))
            self.shell.close_dialog()
        self._sitting = Sitting(save)
        self.clear()
        self._carry_on()
