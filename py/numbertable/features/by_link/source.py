"""A game by link, as the source of a table's moves: the other player's come in letters."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from numbertable.draw.controls import Offer, button, icon, no_tool, own_name, tool
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.protocols import Move, View
from numbertable.engine.records.messages import addresses_in
from numbertable.engine.table import Table
from numbertable.features.ladder.rungs import tips_for
from numbertable.features.play.draw import (
    hint_tool,
    leading_on,
    moves_tool,
    result_buttons,
    undo_tool,
)
from numbertable.features.play.source import Linger, Source
from numbertable.flow.screen import Kind, Screen, Takeback
from numbertable.storage.settings import OWN_NAME
from numbertable.ui.export import link_field, save_file
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase, game_name, seat_name

from .correspondence import Correspondence
from .delivery import rematch_of
from .letters import write_letter
from .saving import OpenSide, evidence, holder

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
        self._typed_name = self._side.name
        self._copied = False
        self._covered = False  # Until its player is back, on a device that holds both seats.

    @property
    def _side(self) -> Correspondence:
        return self._stored.side

    def enter(self) -> None:
        """An invitation keeps its address until it is answered, for a chat's "Open in browser"."""
        if (side := self._side).seat == HOST or not side.is_introducing:
            # It names the match, since in another browser the number is some other game's.
            match = side.heading.id.hex()[-8:]
            self.shell.browser.set_address(Route.GAME.at(self._stored.number, match))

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
        say, side = scene.say, self._side
        match scene.kind:
            case Kind.HANDOVER | Kind.SUMMARY:
                return leading_on(scene, self.page.proceed, side.shown, parts)
            case Kind.OVER:
                return self._checked(say, parts)
            case Kind.TURN if side.seat == GUEST and not side.secrets:
                return self._invited(say, parts, untouched=scene.grip == self.surface.empty)
            case Kind.TURN if side.transcript.standing and not parts.title:
                return Prompt(say("link.play-on", player=self._friend))
            case Kind.WAITING if self._arriving:
                return Prompt(say("link.arriving", player=self._friend), "")
            case Kind.WAITING if side.verdict:
                return self._disputed(say)
            case Kind.WAITING:
                return self._sending(say, parts)
        return Prompt()

    @property
    def _friend(self) -> Phrase:
        side, other = self._side, 1 - self._side.seat
        known = side.heading.names[other] or not side.is_unanswered
        return seat_name(self.game, other) if known else Phrase("link.friend")

    @property
    def _link(self) -> str:
        """Empty if the other player needs none, and while the game is not saved."""
        offers = self._side.has_letter and self._stored.is_saved
        return self.shell.browser.url_of(write_letter(self._side.letter)) if offers else ""

    @property
    def _is_held_back(self) -> bool:
        return self._side.has_letter and not (self._side.sent or self._link)

    def _invited(self, say: Catalogue, parts: Parts, *, untouched: bool) -> Prompt:
        """A guest may never have seen the page before."""
        key = "link.invites" if self._side.heading.names[HOST] else "link.invited"
        rules = h("button.button", say("link.rules"), data_opens="rules")
        name = own_name(say, self._typed_name, self._rename)
        return Prompt(
            title=say(key, player=self._friend, game=game_name(self.game)),
            detail=parts.title if untouched else None,
            actions=(h("div.welcome", name, rules, key="welcome"), parts.actions),
            style=".invited",
        )

    def _sending(self, say: Catalogue, parts: Parts) -> Prompt:
        side, send = self._side, self._send_button(say)
        over, undo = side.view().to_move is None, does("undo", self.page.undo)
        if self._is_held_back:
            return Prompt(say("link.unsaved"), say("link.unsaved.how"), send, screen="send")
        if side.sent:
            title, how = "link.waiting", "link.checking" if over else "link.waiting.how"
            other: Child = button(say("link.paste"), does("paste-reply", self._ask_for_reply))
        else:
            title = "link.send-invitation" if side.is_unanswered else "link.send-move"
            how = "link.send.how" if side.takeback else "link.send.no-cards"
            how = "link.to-check" if over else how
            words = say("link.change-hand" if side.has_just_picked else "link.change")
            other = bool(side.takeback) and button(words, undo, shortcut="u")
        unsigned = side.is_unanswered and side.is_introducing
        name = h("span", say("link.from")), own_name(say, self._typed_name, self._rename)
        detail = say("link.copied" if self._copied else how, player=self._friend)
        if over:  # The result was worded as a heading, which may have no full stop.
            detail = f"{parts.title}{'.' * parts.title[-1].isalnum()} {detail}"
        return Prompt(
            title=say(title, player=self._friend),
            detail=detail,
            actions=(unsigned and h("label.welcome", name, key="from"), other, send),
            style=".invited" * unsigned,
            screen="send",
        )

    def _checked(self, say: Catalogue, parts: Parts) -> Prompt:
        owes = self._side.awaits == "sending"
        more = say("link.last" if owes else "link.copied", player=self._friend)
        more = say("link.unsaved.last") if self._is_held_back else more
        told = parts.detail, say("link.checked"), more * (owes or self._copied)
        onward = result_buttons(say, self._stored.number, self._rematch, primary=not owes)
        return Prompt(detail=" ".join(filter(None, told)), actions=(onward, self._send_button(say)))

    def _disputed(self, say: Catalogue) -> Prompt:
        side = self._side
        save = does("evidence", lambda: save_file(self.shell, evidence(say, side)))
        actions, why = (button(say("link.evidence"), save), self._send_button(say)), side.verdict
        return Prompt(say("link.disputed"), say.say(why), actions, tray=False, screen="disputed")

    def _send_button(self, say: Catalogue) -> Child:
        sent, has_sheet = self._side.sent, self.shell.sharing.has_sheet
        if self._is_held_back:
            again = does("save-again", lambda: self._store(self._side))
            return button(say("link.save-again"), again)
        if has_sheet:
            words = say("link.send-again" if sent else "link.send")
        else:
            words = say("link.copy-again" if sent else "link.copy")
        face, link = (has_sheet and icon("share"), h("span", words)), self._link
        send = does("send", self.send)
        return link and button(face, send, primary=not sent, weighty=True, data_link=link)

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        say, side, page = scene.say, self._side, self.page
        sends = scene.kind in (Kind.WAITING, Kind.OVER) and not self._arriving
        offers = sends and self.shell.sharing.has_sheet and bool(self._link)
        copying = does("copy-link", self.send, copy=True)
        copy = offers and tool("copy", say("share.copy"), copying, weighty=True)
        if isinstance(side.verdict, Table):
            return copy, moves_tool(say, page.list_moves)
        undoes = scene.kind in (Kind.TURN, Kind.SUMMARY) and side.takeback is not None
        hints = side.heading.table.options["hints"] == "on"
        in_prompt = side.sent and scene.kind is Kind.WAITING and not self._arriving
        paste = does("paste-reply", self._ask_for_reply)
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
        stored = self._store(self._side.play(move, standing=standing))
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
        self._copied = False
        self._covered = holder(self.shell.shelf, self._side.heading.id) is None
        if self._covered:
            self.shell.close_dialog()

    # What the buttons do.

    def send(self, *, copy: bool = False) -> None:
        """It counts as sent once the browser says so. If that is wrong, copies part and rejoin."""
        shell, side, say = self.shell, self._side, self.shell.say
        if not (self._store(side) and self._stored.is_saved):
            return
        words, url = say.say(side.greeting), shell.browser.url_of(write_letter(side.letter))
        going = (shell.sharing.copy if copy else shell.sharing.send)(f"{words}\n{url}")

        async def see_off() -> None:
            outcome = await going
            self._copied = outcome == "copied"
            if outcome != "closed" and self._side.letter == side.letter:
                self._store(replace(self._side, sent=True))
                self.enter()
            if outcome == "refused":
                shell.show(words, h("p", say("link.by-hand")), link_field(shell, url))

        shell.tasks.start(f"send {id(going)}", see_off())  # A second tap cancels no first.

    def _ask_for_reply(self, problem: str = "") -> None:
        shell, say = self.shell, self.shell.say
        pasted = h("textarea", id="pasted", label=say("link.paste"), spellcheck="false")
        opens = button(say("games.open"), does("paste", self._read_reply), primary=True)
        body = h("p", say("link.paste.how")), pasted, h("p.alert", problem, role="alert")
        shell.show(say("link.paste"), body, h("div.buttons", opens))

    def _read_reply(self) -> None:
        if letters := addresses_in(self.shell.browser.text_in("#pasted"), Route.LETTER):
            self.shell.go(letters[-1], replace=True)
        else:
            self._ask_for_reply(self.shell.say("link.paste.none"))

    def _rename(self, name: str) -> None:
        self._typed_name = name
        if self._store(self._side.named(name)):
            self.shell.settings[OWN_NAME] = self._side.name

    def _rematch(self) -> None:
        shell, side = self.shell, self._side
        shell.go(Route.GAME.at(rematch_of(shell.shelf, side).number))
        if side.awaits == "sending":
            back = does("unsent", shell.go, Route.GAME.at(self._stored.number))
            shell.tell(Phrase("link.unsent"), Offer(Phrase("games.open"), back))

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
            self._arriving, self._copied = [], False
            self.shell.close_dialog()
        self._typed_name, self.players = self._side.name, self._side.heading.table.players
        return True
