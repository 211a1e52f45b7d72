"""What a game by link adds to the table: its prompts and buttons, and what the buttons do."""

from collections.abc import Callable
from dataclasses import replace

from numbertable.draw.controls import button, icon, own_name, tool
from numbertable.draw.dialogs import Offer, dialog
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import HOST
from numbertable.engine.records.messages import addresses_in
from numbertable.features.play.draw import result_buttons
from numbertable.flow.seating import OWN_NAME
from numbertable.ui.export import link_field, save_file
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase, game_name, seat_name

from .correspondence import Correspondence
from .delivery import rematch_of
from .letters import write_letter
from .saving import OpenSide, evidence


class Prompts:
    def __init__(
        self, shell: Shell, stored: OpenSide, store: Callable[[Correspondence], bool]
    ) -> None:
        """`store` is false if another tab has changed the game first."""
        self._shell, self._stored, self._store = shell, stored, store
        self.typed_name = stored.side.name
        self.copied = False

    @property
    def friend(self) -> Phrase:
        side, other = self._stored.side, 1 - self._stored.side.seat
        known = side.heading.names[other] or not side.is_unanswered
        return seat_name(side.heading.game, other) if known else Phrase("link.friend")

    @property
    def link(self) -> str:
        """Empty if the other player needs none, and while the game is not saved."""
        offers = self._stored.side.has_letter and self._stored.is_saved
        return self._shell.browser.url_of(write_letter(self._stored.side.letter)) if offers else ""

    @property
    def _is_held_back(self) -> bool:
        return self._stored.side.has_letter and not (self._stored.side.sent or self.link)

    def invited(self, say: Catalogue, parts: Parts, *, untouched: bool) -> Prompt:
        """A guest may never have seen the page before."""
        heading = self._stored.side.heading
        key = "link.invites" if heading.names[HOST] else "link.invited"
        rules = h("button.button", say("link.rules"), type="button", data_opens="rules")
        name = own_name(say, self.typed_name, self._rename)
        return Prompt(
            title=say(key, player=self.friend, game=game_name(heading.game)),
            detail=parts.title if untouched else None,
            actions=(h("div.welcome", name, rules, key="welcome"), parts.actions),
            style=".invited",
        )

    def sending(self, say: Catalogue, parts: Parts, undo: Callable[[], None]) -> Prompt:
        side, send = self._stored.side, self._send_button(say)
        over = side.view().to_move is None
        if self._is_held_back:
            return Prompt(say("link.unsaved"), say("link.unsaved.how"), send, screen="send")
        if side.sent:
            title, how = "link.waiting", "link.checking" if over else "link.waiting.how"
            other: Child = button(say("link.paste"), does("paste-reply", self.ask_for_reply))
        else:
            title = "link.send-invitation" if side.is_unanswered else "link.send-move"
            how = "link.send.how" if side.takeback else "link.send.no-cards"
            how = "link.to-check" if over else how
            words = say("link.change-hand" if side.has_just_picked else "link.change")
            other = bool(side.takeback) and button(words, does("undo", undo), data_shortcut="u")
        unsigned = side.is_unanswered and side.is_introducing
        name = h("span", say("link.from")), own_name(say, self.typed_name, self._rename)
        detail = say("link.copied" if self.copied else how, player=self.friend)
        if over:  # The result was worded as a heading, which may have no full stop.
            detail = f"{parts.title}{'.' * parts.title[-1].isalnum()} {detail}"
        return Prompt(
            title=say(title, player=self.friend),
            detail=detail,
            actions=(unsigned and h("label.welcome", name, key="from"), other, send),
            style=".invited" * unsigned,
            screen="send",
        )

    def checked(self, say: Catalogue, parts: Parts) -> Prompt:
        owes = self._stored.side.awaits == "sending"
        more = say("link.last" if owes else "link.copied", player=self.friend)
        more = say("link.unsaved.last") if self._is_held_back else more
        told = parts.detail, say("link.checked"), more * (owes or self.copied)
        onward = result_buttons(say, self._stored.number, self._rematch, primary=not owes)
        return Prompt(detail=" ".join(filter(None, told)), actions=(onward, self._send_button(say)))

    def disputed(self, say: Catalogue) -> Prompt:
        side = self._stored.side
        save = does("evidence", lambda: save_file(self._shell, evidence(say, side)))
        actions, why = (button(say("link.evidence"), save), self._send_button(say)), side.verdict
        return Prompt(say("link.disputed"), say.say(why), actions, tray=False, screen="disputed")

    def _send_button(self, say: Catalogue) -> Child:
        sent, has_sheet = self._stored.side.sent, self._shell.sharing.has_sheet
        if self._is_held_back:
            again = does("save-again", lambda: self._store(self._stored.side))
            return button(say("link.save-again"), again)
        if has_sheet:
            words = say("link.send-again" if sent else "link.send")
        else:
            words = say("link.copy-again" if sent else "link.copy")
        face, link = (has_sheet and icon("share"), h("span", words)), self.link
        send = does("send", self.send)
        return link and button(face, send, primary=not sent, weighty=True, data_link=link)

    def copy_tool(self, say: Catalogue) -> Child:
        """Beside a button that opens the share sheet."""
        offers, copy = self._shell.sharing.has_sheet, does("copy-link", self.send, copy=True)
        return offers and self.link and tool("copy", say("share.copy"), copy, weighty=True)

    # What the buttons do.

    def send(self, *, copy: bool = False) -> None:
        """It counts as sent once the browser says so. If that is wrong, copies part and rejoin."""
        shell, side, say = self._shell, self._stored.side, self._shell.say
        if not (self._store(side) and self._stored.is_saved):
            return
        words, url = say.say(side.greeting), shell.browser.url_of(write_letter(side.letter))
        going = (shell.sharing.copy if copy else shell.sharing.send)(f"{words}\n{url}")

        async def see_off() -> None:
            outcome = await going
            self.copied = outcome == "copied"
            if outcome != "closed" and self._stored.side.letter == side.letter:
                self._store(replace(self._stored.side, sent=True))
                self.show_address()
            if outcome == "refused":
                field, how = link_field(shell, url), h("p", say("link.by-hand"))
                shell.open_dialog(lambda: dialog(say, words, how, field()))

        shell.tasks.start(f"send {id(going)}", see_off())  # A second tap cancels no first.

    def show_address(self) -> None:
        """An invitation keeps its address until it is answered, for a chat's "Open in browser"."""
        if (side := self._stored.side).seat == HOST or not side.is_introducing:
            # It names the match, since in another browser the number is some other game's.
            match = side.heading.id.hex()[-8:]
            self._shell.browser.set_address(Route.GAME.at(self._stored.number, match))

    def ask_for_reply(self, problem: str = "") -> None:
        shell, say = self._shell, self._shell.say
        pasted = h("textarea", id="pasted", label=say("link.paste"), spellcheck="false")
        opens = button(say("games.open"), does("paste", self._read_reply), primary=True)
        body = h("p", say("link.paste.how")), pasted, h("p.alert", problem, role="alert")
        shell.open_dialog(lambda: dialog(say, say("link.paste"), body, h("div.buttons", opens)))

    def _read_reply(self) -> None:
        if letters := addresses_in(self._shell.browser.text_in("#pasted"), Route.LETTER):
            self._shell.go(letters[-1], replace=True)
        else:
            self.ask_for_reply(self._shell.say("link.paste.none"))

    def _rename(self, name: str) -> None:
        self.typed_name = name
        if self._store(self._stored.side.named(name)):
            self._shell.settings[OWN_NAME] = self._stored.side.name

    def _rematch(self) -> None:
        shell, side = self._shell, self._stored.side
        shell.go(Route.GAME.at(rematch_of(shell.shelf, side).number))
        if side.awaits == "sending":
            back = does("unsent", shell.go, Route.GAME.at(self._stored.number))
            shell.tell(Phrase("link.unsent"), Offer(Phrase("games.open"), back))
