"""A game being played: the sitting's screens, the computer's turns, hints and undo."""

import asyncio
from collections.abc import Collection

from pyscript import document

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, tool
from numbertable.draw.frame import continue_button, cover
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, Node
from numbertable.draw.scene import AnyScene
from numbertable.engine import thinking
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import open_view
from numbertable.flow.bookmark import Bookmark
from numbertable.flow.export import File, file_of
from numbertable.flow.ladder import note_wins
from numbertable.flow.save import new_seed
from numbertable.flow.scoring import note_deal, turns_taken
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.sitting import Sitting
from numbertable.ui import browser, clock, tempo
from numbertable.ui.crash import has_crashed
from numbertable.ui.pages.afterwards import Afterwards
from numbertable.ui.pages.page import Drawing, Shell
from numbertable.ui.pages.sharing import share
from numbertable.ui.pages.tabletop import PACES, Tabletop
from numbertable.ui.wake_lock import stay_awake
from numbertable.words import Catalogue, Phrase, seat_name

DEAL_PAUSE = 0.3
FORCED_PAUSE = 1.5  # Seconds in which to read why the page is about to move for someone.
SUMMARY_PAUSE = 4.0  # When there is nobody to press "continue".


class GamePage(Tabletop):
    def __init__(self, shell: Shell, number: int) -> None:
        self._bookmark = Bookmark(shell.shelf, number)
        self._number = number
        self._sitting = Sitting(self._bookmark.read())
        super().__init__(shell, self._sitting.table)
        self._hidden = bool(document.hidden)
        self._paused = self._cards_shown = self._watching = False
        self._afterwards: Afterwards | None = None
        self._restore_grips()

    def enter(self) -> None:
        self._carry_on()
        self.run("prepare", self._prepare())

    async def _prepare(self) -> None:
        await browser.painted()
        sitting = self._sitting
        if len(sitting.people) < len(self.players) or sitting.table.to_move is None:
            self.shell.worker.start()  # For the computer's moves, or for the review.
        await browser.ask_to_keep_storage()

    @property
    def aid(self) -> bool:
        return self._sitting.table.options["memory-aid"] == "on"

    @property
    def say(self) -> Catalogue:
        """Someone else's finished game is not told as the reader's."""
        theirs = self._sitting.save.guest and self._sitting.table.to_move is None
        return naming(self.shell.say, self.game, self.players, you=not theirs)

    @property
    def near(self) -> Seat | None:
        return self._sitting.near

    @property
    def unasked(self) -> Collection[int]:
        return self._sitting.save.unasked

    def rescue(self) -> File:
        return file_of(self._sitting.table)

    def public_view(self) -> View:
        return self._sitting.public

    def screen(self) -> Screen:
        screen = self._sitting.screen
        if self._hidden and screen.view.seat is not None:
            return Screen(Kind.COVERED, self._sitting.public)
        if self._cards_shown:  # Only where no person plays.
            return screen._replace(view=open_view(self._sitting.table))
        return screen

    def draw(self) -> Drawing:
        scene = self.scene()
        parts = self.surface.draw(scene)
        if scene.kind is Kind.WAITING and self._paused:
            parts = parts._replace(title=scene.say("screen.paused"))
        elif scene.kind is Kind.WAITING and (unasked := self._sitting.unasked_move()):
            parts = parts._replace(title=scene.say.say(unasked.phrase))
        elif self._sitting.save.daily and self._sitting.table.winner == 0:
            turns = turns_taken(self._sitting.table, 0)
            parts = parts._replace(detail=scene.say("daily.scored", count=turns))
        elif self._sitting.save.daily and scene.live and not parts.title:
            turn = turns_taken(self._sitting.table, 0) + (not self._sitting.is_mid_turn)
            title = scene.say("daily.turn", number=self._sitting.save.daily, turn=turn)
            parts = parts._replace(title=title)
        actions = parts.actions or self._actions(scene)
        if scene.kind is Kind.HANDOVER:
            tray, actions = cover(scene, self._continue_button(scene))
            parts = parts._replace(tray=tray)
        style = ".paused" if self._paused else ""
        return self.lay_out(scene, parts._replace(actions=actions), self._tools(scene), style=style)

    def _continue_button(self, scene: AnyScene) -> Node:
        return continue_button(scene, self._proceed, stamp=len(self._sitting.made))

    def _actions(self, scene: AnyScene) -> Child:
        say, save = scene.say, self._sitting.save
        match scene.kind:
            case Kind.LOOK | Kind.SUMMARY:
                return self._continue_button(scene)
            case Kind.OVER:
                if self._afterwards is None or self._afterwards.save is not save:
                    self._afterwards = Afterwards(self.shell, save)
                return self._afterwards.buttons(self._number)
            case Kind.WAITING if not self._sitting.people:
                words = say("table.resume" if self._paused else "table.pause")
                return button(words, does("pause", self._toggle_pause))
        return None

    def _tools(self, scene: AnyScene) -> Child:
        say, sitting = scene.say, self._sitting
        undoing = self.undo_tool(self._undo, off=not sitting.takeback)
        if scene.kind is Kind.OVER:
            return bool(sitting.people) and undoing, self.end_tools(
                replay=lambda: self.shell.go(f"#replay/{self._number}"),
                export=lambda: share(self, self._bookmark.entry, sitting.table),
            )
        aid, cards = does("aid", self._ask_about_aid), does("cards", self._toggle_cards)
        return (
            undoing
            if sitting.people
            else tool("eye", say("tool.cards"), cards, pressed=self._cards_shown),
            sitting.may_hint and self.hint_tool(scene),
            sitting.may_switch_aid
            and tool("eye", say("tool.aid"), aid, weighty=True, pressed=self.aid),
            self.encore_tool(off=scene.kind is Kind.SUMMARY or scene.since is not None),
            self.moves_tool(),
        )

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> None:
        before, mover = len(self._sitting.made), self._sitting.table.to_move
        earlier = self._sitting.save
        self._sitting.play(move, standing=standing, unasked=unasked)
        self._store()  # Before anything that can go wrong in showing it.
        if earlier.daily:
            note_deal(self.shell.achievements, earlier, self._sitting.save, clock.now())
        if self._sitting.table.to_move is None:
            note_wins(self.shell.achievements, [self._bookmark.entry])
            self.run("prepare", self._prepare())
        self.show_move(mover, before + 1)
        self._keep_grips()
        self._carry_on()

    def on_grip(self, grip: object) -> None:
        super().on_grip(grip)
        self._keep_grips()

    def _keep_grips(self) -> None:
        kept = tuple(self.surface.kept(self.grip_of(seat)) for seat in range(len(self.players)))
        before = self._sitting.save.kept
        if kept != before and any((*kept, *before)):
            self._sitting.keep_aside(kept)
            self._store()

    def _restore_grips(self) -> None:
        kept = dict(enumerate(self._sitting.save.kept))
        for seat in range(len(self.players)):
            self.set_grip(seat, self.surface.restored(kept.get(seat, "")))

    def _changed(self) -> None:
        """Store the game, before anything that the change revealed is drawn."""
        self._store()
        self._carry_on()

    def _store(self) -> None:
        if self._bookmark.write(self._sitting.save):
            self.shell.tell(Phrase("save.parted"))
        self._renumber()

    def _renumber(self) -> None:
        """A copy has a new number, and so has a game whose own was taken or cleared."""
        if self._number != (number := self._bookmark.number):
            self._number = number
            browser.set_address(f"#game/{number}")

    def _carry_on(self) -> None:
        """Start whatever happens by itself from here, and discard what was under way."""
        self.stop("computer")
        kind = self._sitting.screen.kind
        resting = self._hidden or self._paused or has_crashed()
        self._keep_awake(not (resting or self._sitting.people or kind is Kind.OVER))
        if resting:
            return
        if kind is Kind.WAITING and self._sitting.unasked_move():
            self.run("computer", self._move_for_person())
        elif kind is Kind.WAITING:
            self.run("computer", self._think())
        elif kind is Kind.SUMMARY and not self._sitting.people:
            self.run("computer", self._watch_on())

    def _keep_awake(self, watching: bool) -> None:
        if watching and not self._watching:
            self.run("awake", stay_awake())
        elif not watching:
            self.stop("awake")
        self._watching = watching

    async def _think(self) -> None:
        sitting, timer = self._sitting, asyncio.get_running_loop().time
        due = timer() + self.pause()
        await tempo.pause(0.05)  # The move before is painted first.
        view = sitting.computer_view()
        assert view.seat is not None
        level = self.players[view.seat].level
        assert level
        try:
            move = await self.shell.worker.run(thinking.choose, view, level, sitting.save.luck)
        except OSError:
            self.shell.tell(
                Phrase("trouble.download"),
                dialogs.Offer(Phrase("fault.reload"), does("reload", browser.reload)),
            )
            return
        await tempo.pause(max(0, due - timer()))
        await self.after_encore()
        self.play(move)

    async def _move_for_person(self) -> None:
        unasked = self._sitting.unasked_move(luck=new_seed())
        assert unasked
        await tempo.pause(FORCED_PAUSE if self._sitting.is_forced else DEAL_PAUSE)
        self.play(unasked.move, unasked=True)

    async def _watch_on(self) -> None:
        await tempo.pause(SUMMARY_PAUSE * PACES[self.shell.settings["pace"]])
        self._proceed()

    def _proceed(self) -> None:
        self._sitting.proceed()
        self.end_encore()
        self.advise(None)
        self._changed()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._carry_on()

    def on_hinted(self) -> None:
        self._sitting.mark_assisted()
        self._store()
        self._keep_grips()

    def _toggle_cards(self) -> None:
        self._cards_shown = not self._cards_shown

    def _ask_about_aid(self) -> None:
        if self.aid or self._sitting.table.options["assisted"] == "yes":
            self._switch_aid(not self.aid)
            return
        say, switch = self.say, does("aid-on", lambda: self._switch_aid(True))
        title, why = say("aid.title"), [say("aid.why")]
        asking = dialogs.question(say, title, why, say("aid.no"), say("aid.yes"), switch)
        self.shell.open_dialog(lambda: asking)

    def _switch_aid(self, on: bool) -> None:
        self.shell.close_dialog()
        self._sitting.switch_aid(on)
        self.advise(None)
        self._store()

    def _undo(self) -> None:
        if (takeback := self._sitting.takeback) is None:
            return
        if not takeback.consent:
            self._take_back()
            return
        say, count = self.say, len(takeback.consent)
        others = tuple(seat_name(self.game, seat) for seat in takeback.consent)
        told = self.story(len(self._sitting.made) - takeback.moves)
        why = [say.say(phrase) for number, phrase in told if number == takeback.moves + 1]
        asking = dialogs.question(
            say,
            say("undo.title", player=seat_name(self.game, takeback.seat)),
            [*why, say("undo.why", others=others, count=count)],
            say("undo.no"),
            say("undo.yes", others=others, count=count),
            does("agree", self._take_back),
        )
        self._put_down()  # Everyone is about to look at the screen.
        self.shell.open_dialog(lambda: asking)

    def _take_back(self) -> None:
        self.shell.close_dialog()
        if (takeback := self._sitting.takeback) and self._sitting.undo(agreed=True):
            self.clear()
            seat = takeback.seat
            self.set_grip(seat, self.surface.taken_back(self.grip_of(seat), takeback.move))
            self.remark(Phrase("undo.done", player=seat_name(self.game, seat)))
            self._keep_grips()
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
        self._renumber()
        if not self._bookmark.stale:
            return
        save = self._bookmark.follow(self._sitting.save)
        if save is None:
            self._store()  # As a copy if need be, so that both games are kept.
            return
        if save.table.moves != self._sitting.table.moves:
            self.shell.tell(Phrase("save.moved-on"))
            self.shell.close_dialog()
        self._sitting = Sitting(save)
        self.clear()
        self._restore_grips()
        self._carry_on()
