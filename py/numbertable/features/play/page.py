"""The controller of every table. It is given a source of moves, and a tap starts at `_tap`."""

import time
from collections.abc import Callable, Mapping

from numbertable.draw.dialogs import Offer
from numbertable.draw.felt import is_celebrated
from numbertable.draw.frame import frame
from numbertable.draw.nodes import Node, does
from numbertable.draw.scene import AnyScene, Reply, Scene
from numbertable.draw.surface import Story
from numbertable.engine.errors import IllegalMove
from numbertable.engine.game import games
from numbertable.engine.protocols import Move, Seat, View
from numbertable.flow.screen import LEADS_ON, Kind, Screen
from numbertable.storage.export import File
from numbertable.storage.save import new_seed
from numbertable.storage.settings import PACES
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.ui.tasks import patiently
from numbertable.words import Phrase, game_name

from . import draw
from .first_games import games_finished
from .reactions import reactions
from .sightings import Hands, earlier_hands
from .source import Source

BESIDE_TABLE, IN_DIALOG = 16, 500  # Moves listed.
MOST_AT_ONCE = 4  # A move, and standing ones after it.
# Seconds, by how the move sounds: crossing cards must be followed, and a silent move is not seen.
PAUSES = {"cross": 1.3, None: 0.3}
PAUSE, ENCORE_PAUSE = 0.75, 1.6


class TablePage(Page):
    game: str

    def __init__(self, shell: Shell, source: Source) -> None:
        super().__init__(shell)
        self.game, self._source, self._surface = source.game, source, source.surface
        source.page = self
        self._hidden = source.secret and shell.browser.hidden
        self._grips: dict[Seat | None, object] = {}  # By viewer, so that none sees another's.
        self._advised: Move | None = None
        self._advice: Phrase | None = None
        self._refusal: Phrase | None = None
        self._remark: Phrase | None = None  # Unlike those two, it is for anyone to read.
        self._again: int | None = None  # The old move that is being shown again.
        self._typing = False
        self._looking: object = None  # The screen whose cards are turning over, or last did.
        self._turning = False
        self._earlier: Hands = {}
        self._is_first = source.has_tips and not games_finished(shell, self.game, 1)
        self._shown_at = time.monotonic()
        self._restore_grips()

    def enter(self) -> None:
        self._source.enter()
        self.carry_on()
        if self._source.secret and games()[self.game].hands_in:
            self.shell.tasks.start("recall", self._recall())

    async def _recall(self) -> None:
        """After the table is on show, so that it opens as soon however many games are stored."""
        await self.shell.clock.painted()
        entries = self.shell.shelf.entries()
        self._earlier = await patiently(earlier_hands(self.game, self._source.players, entries))

    # A tap, from top to bottom.

    def _tap(self, reply: Reply[Move, object]) -> None:
        """The game has worked out what was tapped: the viewer's new grip, and perhaps a move."""
        screen = self._screen()
        self._grips[screen.view.seat] = reply.grip
        self._keep_grips()
        # A hint's words go, and its marks too unless they are being followed.
        followed = self._advised is not None and self._surface.leads_to(reply.grip, self._advised)
        self.advise(None, self._advised if followed else None)
        self.shell.tasks.stop("hint")
        self._refusal, self._typing = reply.refusal, False
        if reply.move is not None and screen.kind is Kind.TURN:
            self._play(screen.seat, reply.move, standing=reply.standing)
        if self._refusal:
            self.shell.sound("refuse")

    def _play(self, mover: Seat | None, move: Move | str, *, standing: bool = False) -> None:
        try:
            number = self._source.play(move, standing=standing)
        except IllegalMove as error:
            self._refusal = error.reason
        else:
            self._moved(mover, number)

    def _moved(self, mover: Seat | None, number: int | None) -> None:
        if number is not None:
            self._grips[mover] = self._surface.after_move(self._grip(mover))
            self.show_move(number)
            self._keep_grips()
        self.carry_on()

    def show_move(self, first: int) -> None:
        """Let the latest move be seen, and those from number `first` on be heard."""
        self._forget_advice()  # A card that was picked up meanwhile stays so.
        self._shown_at = time.monotonic()
        view = self._source.story_view()
        sound, flights = self._surface.motion(view)
        self.shell.fly(flights)
        won = view.winner is not None and is_celebrated(self._scene(), view.winner)
        self.shell.sound("win" if won else sound)
        self.announce_moves(first)

    def announce_moves(self, first: int) -> None:
        for number, phrase in self._story(MOST_AT_ONCE):
            if number >= first:
                self.shell.announce(self._source.say().say(phrase))

    def carry_on(self) -> None:
        """Start whatever happens by itself from here, and discard what was under way."""
        self.shell.tasks.stop("move")
        if waiting := not self._hidden and self._source.waits():
            self.shell.tasks.start("move", self._await_move())
        self._source.on_change(waiting=waiting)
        scene = self._scene()
        if scene.tips and scene.live:
            self._grips[scene.view.seat] = self._surface.offered(scene.view, scene.grip, scene.luck)
            self._keep_grips()
        if (looking := (scene.kind, scene.view)) != self._looking:
            seconds = 0 if self.shell.browser.is_still else self._surface.turning(scene)
            self._looking, self._turning = looking, seconds > 0
            self.shell.tasks.stop("turn over")
            if seconds:
                self.shell.tasks.start("turn over", self._turn_over(seconds))

    async def _turn_over(self, seconds: float) -> None:
        await self.shell.clock.pause(seconds)
        self._turning = False

    async def _await_move(self) -> None:
        shell, mover, began, pause = (
            self.shell,
            self._screen().seat,
            time.monotonic(),
            self._pause(),
        )

        async def linger(share: float) -> None:
            await shell.clock.pause(max(0, began + share * pause - time.monotonic()))
            while self._again is not None:
                await shell.clock.pause(0.2)

        try:
            number = await self._source.next_move(linger)
        except IllegalMove as error:  # A puzzle takes a moment to refute a move.
            self._advice, self._refusal = None, error.reason
            shell.sound("refuse")
        except OSError:
            reload = Offer(Phrase("fault.reload"), does("reload", shell.browser.reload))
            shell.tell(Phrase("trouble.later"), reload)
        else:
            self._moved(mover, number)

    def _pause(self) -> float:
        """Seconds more for which the latest move stays on show before the next."""
        sound = self._surface.motion(self._source.story_view())[0] if self._story(1) else None
        pace, on_show = PACES[self.shell.settings["pace"]], time.monotonic() - self._shown_at
        return max(PAUSES[None] * pace, PAUSES.get(sound, PAUSE) * pace - on_show)

    def draw(self) -> Drawing:
        source = self._source
        faces, remark = reactions(self._surface, source.public_view(), source.players)
        scene = self._scene(faces)
        # A first game has enough to read.
        heard = (
            remark and source.secret and not scene.tips and self.shell.settings["remarks"] == "on"
        )
        parts = self._surface.draw(scene)
        prompt = source.prompt(scene, parts)
        alert = (scene.live and (self._refusal or self._advice)) or self._remark or ""
        node = frame(
            scene,
            parts,
            prompt,
            self._story(BESIDE_TABLE, aid=scene.aid),
            alert=scene.say.say(alert),
            tools=source.tools(scene),
            side=source.side(scene),
            lists_moves=source.lists_moves,
            remark=scene.say.say(remark) if heard else "",
            skip=scene.tips and draw.skip_tips(scene.say, self._skip_tips),
        )
        if scene.live:
            focus = "#move" if self._typing else self._surface.first_focus(scene.view)
        else:
            focus = '[data-action="continue"]' if scene.kind in LEADS_ON else "#title"
        return Drawing(
            prompt.screen or scene.kind,
            node,
            title=scene.say.say(game_name(self.game)),
            seat=scene.view.seat,
            focus=focus,
            insist=scene.kind in (*LEADS_ON, Kind.OVER),
            layout=source.layout,
        )

    def _screen(self) -> Screen:
        screen = self._source.screen()
        if self._hidden and screen.view.seat is not None:
            return Screen(Kind.COVERED, self._source.public_view(), near=screen.near)
        return screen

    def _scene(self, faces: Mapping[Seat, Node] | None = None) -> AnyScene:
        screen, source = self._screen(), self._source
        return Scene(
            say=source.say(),
            levels=tuple(player.level for player in source.players),
            faces=faces or {},
            earlier=self._earlier,
            kind=screen.kind,
            view=screen.view,
            seat=screen.seat,
            since=screen.since,
            grip=self._grip(screen.view.seat),
            answer=self._tap,
            aid=screen.aid,
            advised=self._advised or screen.marked,
            said=(self._advice if screen.kind is Kind.TURN else None) or screen.said,
            refusal=self._refusal,
            supposed=source.supposed(self._refusal),
            again=self._again,
            near=screen.near,
            unasked=source.unasked(),
            tips=self._has_tips and screen.kind is not Kind.OVER,
            turning=self._turning,
            recaps=source.recaps,
            luck=new_seed(),
        )

    @property
    def _has_tips(self) -> bool:
        wanted = self.shell.settings["tips"]
        return self._source.has_tips and (wanted == "on" or (wanted == "first" and self._is_first))

    def _story(self, latest: int, *, aid: bool = False) -> Story:
        view = self._source.public_view() if self._hidden else self._source.story_view()
        return self._surface.story(view, latest, aid=aid, unasked=self._source.unasked())

    # What each viewer has half done, and what the prompt is telling them.

    def _grip(self, seat: Seat | None) -> object:
        return self._grips.get(seat, self._surface.empty)

    def _keep_grips(self) -> None:
        seats = range(len(self._source.players))
        self._source.keep(tuple(self._surface.kept(self._grip(seat)) for seat in seats))

    def _restore_grips(self) -> None:
        self._grips = dict(enumerate(map(self._surface.restored, self._source.kept())))

    def advise(self, words: Phrase | None, move: Move | None = None) -> None:
        """Say something in the prompt, and perhaps point at a move. Nothing is picked up."""
        self._advice, self._advised = words, move
        self._refusal = self._remark = None

    def clear(self) -> None:
        """Forget all that belonged to the position before."""
        self._grips = {seat: self._surface.let_go(grip) for seat, grip in self._grips.items()}
        self._forget_advice()

    def _forget_advice(self) -> None:
        self.advise(None)
        self.shell.tasks.stop("hint", "again")
        self._again = None

    # The buttons and the keyboard.

    def on_typed(self, text: str) -> None:
        if text.strip() and (screen := self._screen()).kind is Kind.TURN:
            self._typing = True
            self.shell.browser.select("#move")  # If it is refused, the next try types over it.
            self._play(screen.seat, text)

    def on_escape(self) -> None:
        self._tap(Reply(self._surface.let_go(self._grip(self._screen().view.seat))))

    def proceed(self) -> None:
        self._source.proceed()
        self.advise(None)
        self.shell.tasks.stop("again")
        self._again = None
        self.carry_on()

    def _skip_tips(self) -> None:
        self.shell.settings["tips"] = "off"

    def at_a_cost(self, title: str, yes: str, give: Callable[[], None], *about: str) -> None:
        """Give some help, after asking if it is the first to cost something. The texts are keys."""
        if cost := self._source.help_cost:
            asking = draw.asking_cost(self.shell.say, title, (*about, cost), yes, give)
            self.shell.open_dialog(lambda: asking)
        else:
            give()

    def ask_for_hint(self) -> None:
        self.at_a_cost("hint.title", "hint.yes", self._start_hint)

    def _start_hint(self) -> None:
        self.shell.close_dialog()
        self.advise(Phrase("hint.thinking"))
        self.shell.tasks.start("hint", self._hint(self._screen().view))

    async def _hint(self, view: View) -> None:
        try:
            words, move = await self._source.hint(view)
        except OSError:
            words, move = Phrase("trouble.later"), None
        self.advise(words, move)
        self._grips[view.seat] = self._surface.hinted(self._grip(view.seat), words)
        self._keep_grips()

    def undo(self) -> None:
        if (takeback := self._source.takeback()) is None:
            return
        if not takeback.consent:
            self.at_a_cost("undo.own", "undo.own.yes", self._take_back)
            return
        story, say = self._story(IN_DIALOG), self._source.say()
        asking = draw.asking_consent(say, self.game, takeback, story, self._take_back)
        self._put_down()  # Everyone is about to look at the screen.
        self.shell.open_dialog(lambda: asking)

    def _take_back(self) -> None:
        self.shell.close_dialog()
        told = dict(self._story(IN_DIALOG))
        if (takeback := self._source.takeback()) and self._source.undo():
            self.clear()
            seat = takeback.seat
            self._grips[seat] = self._surface.taken_back(self._grip(seat), takeback.move)
            self._keep_grips()
            if not takeback.silent and (move := told.get(takeback.moves + 1)):
                self._remark = Phrase("undo.done", move=move)
            self.carry_on()

    def list_moves(self) -> None:
        self.shell.open_dialog(
            lambda: draw.all_moves(self._scene(), self._story(IN_DIALOG, aid=self._screen().aid))
        )

    def show_again(self) -> None:
        self.shell.tasks.start("again", self._show_again())

    async def _show_again(self) -> None:
        encore = self._surface.encore(self._source.public_view())
        told = dict(self._story(BESIDE_TABLE))
        for move, flights in encore.flights.items() if encore else ():
            self._again = move
            self.shell.fly(flights)
            self.shell.announce(self._source.say().say(told[move + 1]))
            self.shell.draw()
            await self.shell.clock.pause(ENCORE_PAUSE)
        self._again = None

    # What happens round the table.

    def _put_down(self) -> None:
        """A hint tells of a hand, so it goes too. A half-made move waits for its player."""
        self._source.put_down()
        self.shell.tasks.stop("hint")
        self.advise(None)
        self.carry_on()

    def on_hidden(self) -> None:
        if self._source.secret:
            self._hidden = True
            self._put_down()

    def on_shown(self) -> None:
        self.on_stored()
        if self._hidden:
            self._hidden = False
            self.carry_on()

    def on_stored(self) -> None:
        super().on_stored()
        if self._source.follow():
            self.start_over()

    def start_over(self) -> None:
        """The game is now as another tab has left it."""
        self.clear()
        self._restore_grips()
        self.carry_on()

    def on_back(self) -> None:
        self._source.on_back()

    def rescue(self) -> File | None:
        return self._source.rescue()
