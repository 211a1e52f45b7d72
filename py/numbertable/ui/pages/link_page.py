"""A game by link: the other player's move arriving, one's own, and sending it."""

from dataclasses import replace

from pyscript import document

from numbertable.draw import by_link, dialogs
from numbertable.draw.actions import does
from numbertable.draw.frame import continue_button
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, h
from numbertable.draw.scene import AnyScene
from numbertable.engine.errors import RecordError
from numbertable.engine.letters import letter_in, write_letter
from numbertable.engine.post import GUEST
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table
from numbertable.flow.correspondence import Correspondence, invite
from numbertable.flow.evidence import evidence
from numbertable.flow.postbox import Pigeonhole, shelve
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.seating import OWN_NAME
from numbertable.ui import browser, handing, tempo
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Drawing, Shell
from numbertable.ui.pages.sharing import link_field, share
from numbertable.ui.pages.tabletop import Tabletop
from numbertable.words import Catalogue, Phrase, seat_name

ARRIVAL_PAUSE = 0.7  # Seconds before each of the other player's moves is shown.


class LinkPage(Tabletop):
    recaps = True

    def __init__(self, shell: Shell, hole: Pigeonhole, since: int | None = None) -> None:
        """With `since`, the steps after that one have only just come."""
        self._hole, self._side = hole, hole.read()
        super().__init__(shell, self._side.heading.table)
        self._arriving = since  # The step on show, until the table has caught up.
        self._hidden = bool(document.hidden)
        self._typed_name = self._side.heading.names[self._side.seat]
        self._copied = False
        self._restore_grip()

    def enter(self) -> None:
        browser.set_address(f"#game/{self._hole.number}")
        self._carry_on()
        self.run("keep", browser.ask_to_keep_storage())

    # What is on show.

    @property
    def say(self) -> Catalogue:
        return naming(self.shell.say, self.game, self.players, seat=self._side.seat)

    @property
    def near(self) -> Seat:
        return self._side.seat

    def public_view(self) -> View:
        """Its own view, since a device knows its own discards before it has stated them."""
        return self.screen().view

    def screen(self) -> Screen:
        side = self._side
        if self._hidden:
            step = side.steps[-1 if self._arriving is None else self._arriving]
            return Screen(Kind.COVERED, step.after.view(None, ()))
        if self._arriving is not None:
            return Screen(Kind.WAITING, side.view(self._arriving), 1 - side.seat)
        if side.summary is not None:
            return Screen(Kind.SUMMARY, side.view(side.summary))
        if isinstance(side.verdict, Table):
            return Screen(Kind.OVER, side.verdict.view(None))
        due = side.transcript.due
        return Screen(Kind.TURN if due == side.seat else Kind.WAITING, side.view(), due)

    def draw(self) -> Drawing:
        scene, side, screen = self.scene(), self._side, ""
        say, parts = scene.say, self.surface.draw(scene)
        post = by_link.Prompts(say, self._outlook(), self)
        if scene.kind is Kind.SUMMARY:
            parts = parts._replace(actions=continue_button(scene, self._proceed, stamp=side.shown))
        elif scene.kind is Kind.OVER:
            parts = post.checked(parts, self._hole.number)
        elif scene.kind is Kind.TURN and side.seat == GUEST and not side.secrets:
            parts = post.invited(parts, untouched=scene.grip == self.surface.empty)
        elif scene.kind is Kind.TURN and side.transcript.standing and not parts.title:
            parts = parts._replace(title=say("link.play-on", player=post.friend))
        elif scene.kind is Kind.WAITING and self._arriving is not None:
            parts = parts._replace(title=say("link.arriving", player=post.friend), detail="")
        elif scene.kind is Kind.WAITING and side.verdict:
            screen, parts = "disputed", post.disputed(parts, say.say(side.verdict))
        elif scene.kind is Kind.WAITING:
            screen, parts = "send", post.sending(parts, over=scene.view.to_move is None)
        return self.lay_out(scene, parts, self._tools(scene), screen=screen)

    def _outlook(self) -> by_link.Outlook:
        side, other = self._side, 1 - self._side.seat
        known = side.heading.names[other] or not side.is_unanswered
        return by_link.Outlook(
            game=self.game,
            friend=seat_name(self.game, other) if known else None,
            name=self._typed_name if side.is_introducing else None,
            inviting=side.is_unanswered,
            picked=side.has_just_picked,
            address=browser.address_of(write_letter(side.letter)) if side.has_letter else "",
            sent=side.sent,
            copied=self._copied,
            has_sheet=handing.has_share_sheet(),
        )

    def _tools(self, scene: AnyScene) -> Child:
        side = self._side
        if isinstance(table := side.verdict, Table):
            return self.end_tools(
                replay=lambda: self.shell.go(f"#replay/{self._hole.number}"),
                export=lambda: share(self, self._hole.entry, table),
            )
        undoes = scene.kind in (Kind.TURN, Kind.SUMMARY) and side.takeback is not None
        return (
            undoes and self.undo_tool(self.undo),
            side.heading.table.options["hints"] == "on" and self.hint_tool(scene),
            self.moves_tool(),
        )

    # What changes it.

    def _keep(self, side: Correspondence) -> bool:
        """Store a change, unless another tab has made one that this tab has yet to hear of."""
        if self._hole.stale and self._follow():
            return False
        self._take(side)
        self._hole.write(side)
        return True

    def _take(self, side: Correspondence) -> None:
        self._side, self.players = side, side.heading.table.players

    def _carry_on(self) -> None:
        self.stop("arrive")
        if self._arriving is not None and not self._hidden:
            self.run("arrive", self._show_arrival(self._arriving))

    async def _show_arrival(self, since: int) -> None:
        steps = self._side.steps[: (self._side.summary or len(self._side.steps)) + 1]
        moves = [step.after.moves for step in steps]
        news = [step for step in range(since + 1, len(steps)) if moves[step] > moves[step - 1]]
        for step in news:
            await tempo.pause(ARRIVAL_PAUSE)
            self._arriving = None if step == news[-1] else step
            self.show_move(None, moves[step - 1] + 1)
            self.shell.draw()
        self._arriving = None

    def play(self, move: Move | str, *, standing: bool = False) -> None:
        before = self._side
        if self._keep(replace(before.play(move, standing=standing), kept="")):
            self.show_move(before.seat, before.transcript.moves + 1)

    def on_grip(self, grip: object) -> None:
        super().on_grip(grip)
        if (kept := self.surface.kept(grip)) != self._side.kept:
            self._keep(replace(self._side, kept=kept))

    def _restore_grip(self) -> None:
        self.set_grip(self._side.seat, self.surface.restored(self._side.kept))

    def on_hinted(self) -> None:
        self._keep(replace(self._side, assisted=True))

    def _proceed(self) -> None:
        self._keep(replace(self._side, shown=self._side.summary or self._side.shown))

    def undo(self) -> None:
        side = self._side
        if takeback := side.takeback:
            grip = self.surface.taken_back(self.surface.empty, takeback[1])
            if self._keep(replace(side.undo(), kept=self.surface.kept(grip))):
                self.clear()
                self.set_grip(side.seat, grip)
                if not side.has_just_picked:  # A hand comes back with its own prompt.
                    self.remark(Phrase("undo.done", player=seat_name(self.game, side.seat)))

    def rename(self, name: str) -> None:
        self._typed_name = name
        if self._keep(self._side.named(name)):
            self.shell.settings[OWN_NAME] = self._side.heading.names[self._side.seat]

    def save_evidence(self) -> None:
        handing.hand_over(evidence(self.say, self._side))

    def rematch(self) -> None:
        heading, seat = self._side.heading, self._side.seat
        names = heading.names[seat], heading.names[1 - seat]
        again = shelve(self.shell.shelf, invite(self.game, heading.table.options, names))
        self.shell.go(f"#game/{again.number}")
        if self._side.awaits == "sending":
            back = does("unsent", self.shell.go, f"#game/{self._hole.number}")
            self.shell.tell(Phrase("link.unsent"), dialogs.Offer(Phrase("games.open"), back))

    def send(self) -> None:
        """It counts as sent before it goes, since a phone may close the page behind its chat."""
        before, say = self._side, self.shell.say
        if not self._keep(replace(before, sent=True)):
            return
        words, address = say.say(before.greeting), self._outlook().address
        going = handing.send(words, address)

        async def see_off() -> None:
            outcome = await going
            self._copied = outcome == "copied"
            if outcome == "closed" and not before.sent and self._side.letter == before.letter:
                self._keep(replace(self._side, sent=False))
            elif outcome == "refused":
                field, how = link_field(self, address), h("p", say("link.by-hand"))
                self.shell.open_dialog(lambda: dialogs.dialog(say, words, how, field()))

        self.run(f"send {before.sent}", see_off())  # A second tap must not cancel the first.

    def ask_for_reply(self, problem: str = "") -> None:
        read = does("paste", self._read_reply)
        self.shell.open_dialog(lambda: by_link.paste_reply(self.shell.say, problem, read))

    def _read_reply(self) -> None:
        if fragment := letter_in(find("#pasted").value):
            self.shell.go(fragment, replace=True)
        else:
            self.ask_for_reply(self.shell.say("link.paste.none"))

    def on_hidden(self) -> None:
        self._hidden = True
        self.advise(None)
        self._carry_on()

    def on_shown(self) -> None:
        self._hidden = self._copied = False
        self.on_stored()
        self._carry_on()

    def on_stored(self) -> None:
        super().on_stored()
        if self._hole.stale:
            self._follow()

    def _follow(self) -> bool:
        """Take over what another tab has stored. If that is unreadable, it is left as it is."""
        try:
            theirs = self._hole.read()
        except RecordError as error:
            self.shell.tell(error.message)
            return True
        if theirs == self._side:
            return False
        if theirs.steps != self._side.steps:
            self._arriving, self._copied = None, False
            self.stop("arrive")
            self.clear()
            self.shell.close_dialog()
        self._take(theirs)
        self._typed_name = theirs.heading.names[theirs.seat]
        self._restore_grip()
        return True
