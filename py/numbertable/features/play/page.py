"""The controller of every table. It joins a source of moves to the parts that show them."""

from collections.abc import Sequence
from functools import partial

from numbertable.draw.controls import Offer
from numbertable.draw.felt import is_celebrated
from numbertable.draw.nodes import does
from numbertable.draw.scene import Reply
from numbertable.engine.errors import IllegalMove
from numbertable.engine.game import Resign, games
from numbertable.engine.protocols import Move, Seat
from numbertable.flow.screen import Kind, Takeback
from numbertable.flow.seating import can_deal
from numbertable.storage.export import File, file_of
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, seat_name

from . import draw
from .advice import Advice
from .grips import Grips
from .pace import Pace
from .source import Linger, Source
from .stage import IN_DIALOG, Stage

MOST_AT_ONCE = 4  # A move, and standing ones after it.


class TablePage(Page):
    game: str

    def __init__(self, shell: Shell, source: Source) -> None:
        super().__init__(shell)
        self.game, self._source, self._surface = source.game, source, source.surface
        source.page = self
        self._grips, self._pace, self.advice = Grips(source), Pace(shell), Advice(shell.tasks)
        self._stage = Stage(source, self._grips, self.advice, self._pace, self._tap)
        self._typing = False

    def enter(self) -> None:
        self._source.enter()
        self.carry_on()
        if self._source.secret and can_deal(self.game):  # Habits show where hands are picked.
            self.shell.tasks.start("recall", self._stage.recall())

    def draw(self) -> Drawing:
        return self._stage.draw(typing=self._typing)

    # A tap, from top to bottom.

    def _tap(self, reply: Reply[Move, object]) -> None:
        """The game has worked out what was tapped: the viewer's new grip, and perhaps a move."""
        screen, advised = self._stage.screen(), self.advice.move
        self._grips[screen.view.seat] = reply.grip
        self._grips.write(reply.note)
        if reply.beats:  # Watching something again changes nothing else.
            self._pace.play(reply.beats)
            return
        if self._pace.beat and self._pace.beat.again is not None:
            self._pace.play(())  # They have seen enough.
        # A hint's words go, and its marks too unless they are being followed.
        followed = advised is not None and self._surface.leads_to(reply.grip, advised)
        self.advice.give(None, advised if followed else None)
        self.advice.refusal, self._typing = reply.refusal, False
        # Storing the grip may have brought to light that another tab has moved on.
        if (
            (reply.move or reply.unseen)
            and screen.kind is Kind.TURN
            and screen == self._stage.screen()
        ):
            assert screen.seat is not None
            if reply.ahead:
                self._source.sitting.lay_ahead(screen.seat, reply.ahead)
            if reply.unseen:
                own = self._stage.at_pad(self._stage.scene(), screen.seat)
                if isinstance(turned := reply.unseen(own), Reply):
                    self._grips.lifted = None
                    self._tap(turned)
                else:
                    self._play(screen.seat, turned, veil="flat.refused")
            else:
                self._play(screen.seat, reply.move or "", standing=reply.standing)
        if self.advice.refusal:
            self.shell.sound("refuse")

    def _play(
        self, mover: Seat | None, move: Move | str, *, standing: bool = False, veil: str = ""
    ) -> None:
        """`veil` is the key of a refusal that does not tell the whole table what a card is."""
        try:
            if isinstance(resign := games()[self.game].read_move(str(move)), Resign):
                self._source.allow_resigning(resign.seat)
            number = self._source.play(move, standing=standing)
        except IllegalMove as error:
            self.advice.refusal = Phrase(veil) if veil else error.reason
        else:
            self._moved(mover, number)

    def _moved(self, mover: Seat | None, number: int | None) -> None:
        if number is not None:  # A card that another has picked up meanwhile stays so.
            for seat in mover, None:
                self._grips[seat] = self._surface.let_go(self._grips[seat])
            self._grips.lifted = None
            self.show_move(number)
        self.carry_on()

    def show_move(self, first: int) -> None:
        """Let the latest move be seen, and those from number `first` on be heard."""
        self.advice.give(None)
        view = self._source.story_view()
        sound, flights = self._surface.motion(view) if view.resigned is None else (None, [])
        won = view.winner is not None and is_celebrated(self._stage.scene(), view.winner)
        self._pace.show_move("win" if won else sound, flights)
        self.announce_moves(first)

    def announce_moves(self, first: int) -> None:
        for number, phrase in self._stage.story(MOST_AT_ONCE):
            if number >= first:
                self.shell.announce(self._source.say().say(phrase))

    def carry_on(self) -> None:
        """Start whatever happens by itself from here, and discard what was under way."""
        source = self._source
        self.shell.tasks.stop("move")
        if waiting := not self._stage.hidden and source.waits():
            sound = self._surface.motion(source.story_view())[0] if self._stage.story(1) else None
            self.shell.tasks.start("move", self._await_move(self._pace.linger(sound)))
        self._pace.stay_awake(watching=waiting and all(each.level for each in source.players))
        self._stage.peeks.read_on()
        self._settle()

    def _settle(self) -> None:
        scene = self._stage.scene()
        reply = self._surface.settle(scene)
        self._grips[scene.view.seat] = reply.grip
        self._grips.write(reply.note)
        self._pace.come_up((scene.kind, scene.view), reply.beats)

    async def _await_move(self, linger: Linger) -> None:
        shell, mover = self.shell, self._stage.screen().seat
        try:
            number = await self._source.next_move(linger)
        except IllegalMove as error:  # A puzzle takes a moment to refute a move.
            self._clear()  # A held card's marks would crowd the answer.
            self.advice.refusal = error.reason
            shell.sound("refuse")
        except OSError:
            reload = Offer(Phrase("fault.reload"), does("reload", shell.browser.reload))
            shell.tell(Phrase("trouble.later"), reload)
        else:
            self._moved(mover, number)

    # The buttons and the keyboard.

    def on_typed(self, text: str) -> None:
        if text.strip() and (screen := self._stage.screen()).kind is Kind.TURN:
            self._typing = True
            self.shell.browser.select("#move")  # If it is refused, the next try types over it.
            self._play(screen.seat, text, veil="flat.mistyped" * (screen.view.seat is None))

    def on_pads(self, seats: Sequence[Seat]) -> None:
        self._stage.peeks.hold(seats)

    def on_escape(self) -> None:
        self._grips.lifted = None
        self._tap(Reply(self._surface.let_go(self._grips[self._stage.screen().view.seat])))

    def proceed(self) -> None:
        self._source.proceed()
        self.advice.give(None)
        self.carry_on()

    def ask_for_hint(self) -> None:
        def think() -> None:
            self.shell.close_dialog()
            self.advice.seek(partial(self._source.hint, self._stage.screen().view), self._settle)

        self._source.at_a_cost("hint.title", "hint.yes", think)

    def undo(self) -> None:
        if (takeback := self._source.takeback()) is None:
            return
        if not takeback.consent:
            self._source.at_a_cost("undo.own", "undo.own.yes", self._take_back)
            return
        say, others = self._source.say(), tuple(seat_name(self.game, s) for s in takeback.consent)
        agreed = partial(say, others=others, count=len(others))
        move = [say.say(told) for n, told in self._stage.story() if n == takeback.moves + 1]
        title = say("undo.title", player=seat_name(self.game, takeback.seat))
        self.put_down()  # Everyone is about to look at the screen.
        yes = agreed("undo.yes"), does("agree", self._take_back)
        self.shell.ask(title, [*move, agreed("undo.why")], say("undo.no"), *yes)

    def _take_back(self) -> None:
        self.shell.close_dialog()
        told = dict(self._stage.story())
        if (takeback := self._source.takeback()) and self._source.undo():
            self._clear(takeback)
            if not takeback.silent and (move := told.get(takeback.moves + 1)):
                self.advice.remark = Phrase("undo.done", move=move)
            self.carry_on()

    def _clear(self, undone: Takeback | None = None) -> None:
        """Forget all that belonged to the position before."""
        self._grips.let_go(undone)
        self.advice.give(None)

    def list_moves(self) -> None:
        self.shell.open_dialog(lambda: draw.all_moves(self._stage.scene(IN_DIALOG)))

    # What happens round the table.

    def put_down(self) -> None:
        """A hint tells of a hand, so it goes too. A half-made move waits for its player."""
        self._stage.peeks.hold(())
        self._source.put_down()
        self.advice.give(None)
        self.carry_on()

    def on_hidden(self) -> None:
        if self._source.secret:
            self._stage.hidden = True
            self.put_down()

    def on_shown(self) -> None:
        self.on_stored()
        self._stage.hidden = False
        self.carry_on()

    def on_stored(self) -> None:
        super().on_stored()
        if self._source.follow():
            self.start_over()

    def start_over(self) -> None:
        """The game is now as another tab has left it."""
        self._grips.restore()
        self.advice.give(None)
        self.carry_on()

    def on_back(self) -> None:
        self._source.on_back()

    def rescue(self) -> File | None:
        return file_of(save.table) if (save := self._source.save()) else None
