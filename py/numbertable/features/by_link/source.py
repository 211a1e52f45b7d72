"""A game by link, as the source of a table's moves: the other player's come in letters."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from numbertable.draw.controls import no_tool, tool
from numbertable.draw.frame import leading_on
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Move, View
from numbertable.engine.table import Table
from numbertable.features.ladder.first_games import tips_for
from numbertable.features.play.draw import end_tools, hint_tool, moves_tool, undo_tool
from numbertable.features.play.source import Linger, Source
from numbertable.flow.screen import Kind, Screen, Takeback
from numbertable.ui.export import offer_export
from numbertable.ui.page import Shell
from numbertable.words import Catalogue

from .correspondence import Correspondence
from .prompts import Prompts
from .saving import OpenSide, holder

ARRIVAL_PAUSE = 0.7  # Seconds before each of the other player's moves is shown.


class LetterSource(Source):
    secret = True

    def __init__(self, shell: Shell, stored: OpenSide, since: int | None = None) -> None:
        """With `since`, the steps after that one have only just come."""
        self._stored = stored
        stored.read()
        super().__init__(shell, self._side.heading.table)
        self.tips = tips_for(shell, self.game)
        # The step on show, and then each whose move is yet to be shown. Empty once all have been.
        self._arriving = [] if since is None else self._side.news_after(since)
        self.prompts = Prompts(shell, stored, self._store)
        self._covered = False  # Until its player is back, on a device that holds both seats.

    @property
    def _side(self) -> Correspondence:
        return self._stored.side

    def enter(self) -> None:
        self.prompts.show_address()

    # What is on show.

    def screen(self) -> Screen:
        side, due = self._side, self._side.transcript.due
        show = partial(Screen, near=side.seat)
        if self._covered:
            return show(Kind.HANDOVER, self.public_view(), side.seat)
        if self._arriving:
            return show(Kind.WAITING, side.view(self._arriving[0]), 1 - side.seat)
        if side.summary is not None:
            return show(Kind.SUMMARY, side.view(side.summary))
        if isinstance(side.verdict, Table):
            return show(Kind.OVER, side.verdict.view(None))
        if due == side.seat:  # The last move may be days old, and so is told again.
            return show(Kind.TURN, side.view(), due, max(0, side.transcript.moves - 1))
        return show(Kind.WAITING, side.view(), due)

    def public_view(self) -> View:
        return self._side.steps[self._arriving[0] if self._arriving else -1].view(None, ())

    def story_view(self) -> View:
        """Its own, since a device knows its own discards before it has stated them."""
        return self.screen().view

    def say(self) -> Catalogue:
        seat = None if self._covered else self._side.seat
        return naming(self.shell.say, self.game, self.players, seat=seat)

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say, side, prompts = scene.say, self._side, self.prompts
        match scene.kind:
            case Kind.HANDOVER | Kind.SUMMARY:
                return leading_on(scene, self.page.proceed, stamp=side.shown)
            case Kind.OVER:
                return prompts.checked(say, parts)
            case Kind.TURN if side.seat == GUEST and not side.secrets:
                return prompts.invited(say, parts, untouched=scene.grip == self.surface.empty)
            case Kind.TURN if side.transcript.standing and not parts.title:
                return Prompt(say("link.play-on", player=prompts.friend))
            case Kind.WAITING if self._arriving:
                return Prompt(say("link.arriving", player=prompts.friend), "")
            case Kind.WAITING if side.verdict:
                return prompts.disputed(say)
            case Kind.WAITING:
                return prompts.sending(say, parts, self.page.undo)
        return Prompt()

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        say, side, page = scene.say, self._side, self.page
        sends = scene.kind in (Kind.WAITING, Kind.OVER) and not self._arriving
        copy = sends and self.prompts.copy_tool(say)
        if isinstance(table := side.verdict, Table):
            return copy, end_tools(
                say,
                replay=lambda: self.shell.go(Route.REPLAY.at(self._stored.number)),
                list_moves=page.list_moves,
                export=lambda: offer_export(self.shell, self._stored.entry, table),
            )
        undoes = scene.kind in (Kind.TURN, Kind.SUMMARY) and side.takeback is not None
        hints = side.heading.table.options["hints"] == "on"
        in_prompt = side.sent and scene.kind is Kind.WAITING and not self._arriving
        paste = does("paste-reply", self.prompts.ask_for_reply)
        return (
            undo_tool(say, page.undo) if undoes else not copy and no_tool(),
            hints and hint_tool(scene, say("tool.hint"), does("hint", page.ask_for_hint)),
            copy,
            not (in_prompt or side.verdict) and tool("paste", say("link.paste"), paste),
            moves_tool(say, page.list_moves),
        )

    # What changes it.

    def play(self, move: Move | str, *, standing: bool) -> int | None:
        number = self._side.transcript.moves + 1
        stored = self._store(replace(self._side.play(move, standing=standing), kept=""))
        return number if stored else None

    def waits(self) -> bool:
        return bool(self._arriving) and not self._covered

    async def next_move(self, linger: Linger) -> int:
        await self.shell.clock.pause(ARRIVAL_PAUSE)
        shown, *later = self._arriving
        self._arriving = later if len(later) > 1 else []
        return self._side.steps[shown].moves + 1

    def proceed(self) -> None:
        if not self._covered:
            self._store(replace(self._side, shown=self._side.summary or self._side.shown))
        self._covered = False

    def takeback(self) -> Takeback | None:
        if (found := (side := self._side).takeback) is None:
            return None
        # A hand comes back with its own prompt.
        return Takeback(side.seat, side.undo().transcript.moves, (), found[1], side.has_just_picked)

    def undo(self) -> bool:
        return self._store(self._side.undo())

    def note_help(self) -> None:
        self._store(replace(self._side, assisted=True))

    def kept(self) -> Sequence[str]:
        return [self._side.kept * (seat == self._side.seat) for seat in (HOST, GUEST)]

    def keep(self, kept: tuple[str, ...]) -> None:
        if kept[self._side.seat] != self._side.kept:
            self._store(replace(self._side, kept=kept[self._side.seat]))

    def put_down(self) -> None:
        """Its dialogs stay, since the player may only have gone to their chat for a link."""
        self.prompts.copied = False
        self._covered = holder(self.shell.shelf, self._side.heading.id) is None
        if self._covered:
            self.shell.close_dialog()

    # Storing it.

    def _store(self, side: Correspondence) -> bool:
        """Store a change, unless another tab has made one that this tab has yet to hear of."""
        if self.follow():
            self.page.start_over()
            return False
        self.players = side.heading.table.players
        self._stored.write(side)
        return True

    def follow(self) -> bool:
        """If what another tab has stored is unreadable, it is left as it is."""
        ours = self._side
        try:
            if self._stored.stale:
                self._stored.read()
        except RecordError as error:
            self.shell.tell(error.message)
            return True
        if self._side == ours:
            return False
        if self._side.steps != ours.steps:
            self._arriving, self.prompts.copied = [], False
            self.shell.close_dialog()
        self.prompts.typed_name, self.players = self._side.name, self._side.heading.table.players
        return True
