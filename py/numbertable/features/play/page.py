"""The controller of every table. It joins a source of moves to the grips, advice and pace."""

from collections.abc import Mapping
from functools import partial

from numbertable.draw.dialogs import Offer
from numbertable.draw.felt import is_celebrated
from numbertable.draw.frame import frame
from numbertable.draw.nodes import Node, does
from numbertable.draw.scene import AnyScene, Reply, Scene, Story
from numbertable.engine.errors import IllegalMove
from numbertable.engine.protocols import Move, Seat
from numbertable.flow.screen import LEADS_ON, Kind, Screen, Takeback
from numbertable.storage.export import File
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, game_name

from . import draw
from .advice import Advice
from .grips import Grips
from .pace import Pace
from .reactions import reactions
from .sightings import Sightings
from .source import Linger, Source

BESIDE_TABLE, IN_DIALOG = 16, 500  # Moves listed.
MOST_AT_ONCE = 4  # A move, and standing ones after it.


class TablePage(Page):
    game: str

    def __init__(self, shell: Shell, source: Source) -> None:
        super().__init__(shell)
        self.game, self._source, self._surface = source.game, source, source.surface
        source.page = self
        self._grips, self._pace, self.advice = Grips(source), Pace(shell), Advice(shell.tasks)
        self._sightings = Sightings(shell, source.game, source.players)
        self._hidden = source.secret and shell.browser.hidden
        self._typing = False
        self._showing: object = None  # The latest screen to have come up.

    def enter(self) -> None:
        self._source.enter()
        self.carry_on()
        if self._source.secret:
            self.shell.tasks.start("recall", self._sightings.recall())

    # A tap, from top to bottom.

    def _tap(self, reply: Reply[Move, object]) -> None:
        """The game has worked out what was tapped: the viewer's new grip, and perhaps a move."""
        if reply.beats:  # Watching something again changes nothing else.
            self._pace.play(reply.beats)
            return
        screen, advised = self._screen(), self.advice.move
        self._grips[screen.view.seat] = reply.grip
        # A hint's words go, and its marks too unless they are being followed.
        followed = advised is not None and self._surface.leads_to(reply.grip, advised)
        self.advice.give(None, advised if followed else None)
        self.advice.refusal, self._typing = reply.refusal, False
        if reply.move is not None and screen.kind is Kind.TURN:
            self._play(screen.seat, reply.move, standing=reply.standing)
        if self.advice.refusal:
            self.shell.sound("refuse")

    def _play(self, mover: Seat | None, move: Move | str, *, standing: bool = False) -> None:
        try:
            number = self._source.play(move, standing=standing)
        except IllegalMove as error:
            self.advice.refusal = error.reason
        else:
            self._moved(mover, number)

    def _moved(self, mover: Seat | None, number: int | None) -> None:
        if number is not None:  # A card that another has picked up meanwhile stays so.
            self._grips[mover] = self._surface.let_go(self._grips[mover])
            self.show_move(number)
        self.carry_on()

    def show_move(self, first: int) -> None:
        """Let the latest move be seen, and those from number `first` on be heard."""
        self.advice.give(None)
        view = self._source.story_view()
        sound, flights = self._surface.motion(view)
        won = view.winner is not None and is_celebrated(self._scene(), view.winner)
        self._pace.show_move("win" if won else sound, flights)
        self.announce_moves(first)

    def announce_moves(self, first: int) -> None:
        for number, phrase in self._story(MOST_AT_ONCE):
            if number >= first:
                self.shell.announce(self._source.say().say(phrase))

    def carry_on(self) -> None:
        """Start whatever happens by itself from here, and discard what was under way."""
        source = self._source
        self.shell.tasks.stop("move")
        if waiting := not self._hidden and source.waits():
            sound = self._surface.motion(source.story_view())[0] if self._story(1) else None
            self.shell.tasks.start("move", self._await_move(self._pace.linger(sound)))
        self._pace.stay_awake(watching=waiting and all(each.level for each in source.players))
        self._settle()

    def _settle(self) -> None:
        scene = self._scene()
        reply = self._surface.settle(scene)
        self._grips[scene.view.seat] = reply.grip
        if (showing := (scene.kind, scene.view)) != self._showing:
            self._showing = showing
            self._pace.play(() if self.shell.browser.is_still else reply.beats)

    async def _await_move(self, linger: Linger) -> None:
        shell, mover = self.shell, self._screen().seat
        try:
            number = await self._source.next_move(linger)
        except IllegalMove as error:  # A puzzle takes a moment to refute a move.
            self.clear()  # A held card's marks would crowd the answer.
            self.advice.refusal = error.reason
            shell.sound("refuse")
        except OSError:
            reload = Offer(Phrase("fault.reload"), does("reload", shell.browser.reload))
            shell.tell(Phrase("trouble.later"), reload)
        else:
            self._moved(mover, number)

    def draw(self) -> Drawing:
        source = self._source
        faces, remark = reactions(self._surface, source.public_view(), source.players)
        scene = self._scene(faces)
        # A first game has enough to read.
        talks = source.secret and not scene.tips and self.shell.settings["remarks"] == "on"
        may_skip = scene.tips and "off" not in source.tips
        parts = self._surface.draw(scene)
        prompt = source.prompt(scene, parts)
        node = frame(
            scene,
            parts,
            prompt,
            alert=scene.say.say(self.advice.alert(live=scene.live) or ""),
            tools=source.tools(scene, parts),
            lists_moves=source.lists_moves,
            remark=scene.say.say(remark) if remark and talks else "",
            skip=may_skip and draw.skip_tips(scene.say, self._skip_tips),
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
        screen, source, advice = self._screen(), self._source, self.advice
        return Scene(
            say=source.say(),
            levels=tuple(player.level for player in source.players),
            kind=screen.kind,
            view=screen.view,
            seat=screen.seat,
            story=self._story(BESIDE_TABLE, aid=screen.aid),
            grip=self._grips[screen.view.seat],
            answer=self._tap,
            faces=faces or {},
            since=screen.since,
            near=screen.near,
            advised=advice.move or screen.marked,
            said=(advice.words if screen.kind is Kind.TURN else None) or screen.said,
            refusal=advice.refusal,
            tips=self.shell.settings["tips"] in source.tips and screen.kind is not Kind.OVER,
            aid=screen.aid,
            beat=self._pace.beat,
            earlier=self._sightings.found,
        )

    def _story(self, latest: int, *, aid: bool = False) -> Story:
        view = self._source.public_view() if self._hidden else self._source.story_view()
        return self._surface.story(view, latest, aid=aid, unasked=self._source.unasked())

    # The buttons and the keyboard.

    def on_typed(self, text: str) -> None:
        if text.strip() and (screen := self._screen()).kind is Kind.TURN:
            self._typing = True
            self.shell.browser.select("#move")  # If it is refused, the next try types over it.
            self._play(screen.seat, text)

    def on_escape(self) -> None:
        self._tap(Reply(self._surface.let_go(self._grips[self._screen().view.seat])))

    def proceed(self) -> None:
        self._source.proceed()
        self.advice.give(None)
        self.carry_on()

    def _skip_tips(self) -> None:
        self.shell.settings["tips"] = "off"

    def ask_for_hint(self) -> None:
        self._source.at_a_cost("hint.title", "hint.yes", self._start_hint)

    def _start_hint(self) -> None:
        self.shell.close_dialog()
        self.advice.seek(partial(self._source.hint, self._screen().view), then=self._settle)

    def undo(self) -> None:
        if (takeback := self._source.takeback()) is None:
            return
        if not takeback.consent:
            self._source.at_a_cost("undo.own", "undo.own.yes", self._take_back)
            return
        story, say = self._story(IN_DIALOG), self._source.say()
        asking = draw.asking_consent(say, self.game, takeback, story, self._take_back)
        self._put_down()  # Everyone is about to look at the screen.
        self.shell.open_dialog(lambda: asking)

    def _take_back(self) -> None:
        self.shell.close_dialog()
        told = dict(self._story(IN_DIALOG))
        if (takeback := self._source.takeback()) and self._source.undo():
            self.clear(takeback)
            if not takeback.silent and (move := told.get(takeback.moves + 1)):
                self.advice.remark = Phrase("undo.done", move=move)
            self.carry_on()

    def clear(self, undone: Takeback | None = None) -> None:
        """Forget all that belonged to the position before."""
        self._grips.let_go(undone)
        self.advice.give(None)

    def list_moves(self) -> None:
        self.shell.open_dialog(
            lambda: draw.all_moves(self._scene(), self._story(IN_DIALOG, aid=self._screen().aid))
        )

    # What happens round the table.

    def _put_down(self) -> None:
        """A hint tells of a hand, so it goes too. A half-made move waits for its player."""
        self._source.put_down()
        self.advice.give(None)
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
        self._grips.restore()
        self.advice.give(None)
        self.carry_on()

    def on_back(self) -> None:
        self._source.on_back()

    def rescue(self) -> File | None:
        return self._source.rescue()
