"""Drawing what a game by link adds to the table, and the pages that come before it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from numbertable.draw.controls import button, heading, icon, own_name, tool
from numbertable.draw.dialogs import dialog
from numbertable.draw.nodes import Action, Child, Node, does, h
from numbertable.draw.surface import Parts, Prompt
from numbertable.features.play.draw import result_buttons
from numbertable.words import Catalogue, Phrase, game_name


class Standing(NamedTuple):
    """How a game by link stands. It holds no card."""

    game: str
    friend: Phrase | None  # None until anything is known of them.
    name: str | None  # The player's own, while it can still be changed.
    inviting: bool  # Whether the guest has yet to pick.
    changeable: bool  # Whether a move can still be changed.
    picked: bool  # Whether that move is a sealed hand.
    address: str  # The link to send, if the other player needs one.
    unsaved: bool  # Whether that link is held back until the game is saved.
    sent: bool
    copied: bool
    has_sheet: bool  # Whether the device has a share sheet.


class Sender(Protocol):
    """What the buttons do, as `source.py` provides it."""

    def rename(self, name: str) -> None: ...
    def send(self, *, copy: bool = False) -> None: ...
    def save_again(self) -> None: ...
    def ask_for_reply(self) -> None: ...
    def rematch(self) -> None: ...
    def save_evidence(self) -> None: ...


class Prompts:
    """The words and the buttons for each way in which the game can stand."""

    def __init__(self, say: Catalogue, standing: Standing, page: Sender) -> None:
        self._say, self._now, self._page = say, standing, page
        self.friend = standing.friend or Phrase("link.friend")

    def invited(self, parts: Parts, *, untouched: bool) -> Prompt:
        """A guest may never have seen the page before."""
        say, now = self._say, self._now
        key = "link.invites" if now.friend else "link.invited"
        rules = h("button.button", say("link.rules"), type="button", data_opens="rules")
        name = own_name(say, now.name or "", self._page.rename)
        return Prompt(
            title=say(key, player=self.friend, game=game_name(now.game)),
            detail=parts.title if untouched else None,
            actions=(h("div.welcome", name, rules, key="welcome"), parts.actions),
            style=".invited",
        )

    def sending(self, parts: Parts, undo: Callable[[], None], *, over: bool) -> Prompt:
        say, now, page = self._say, self._now, self._page
        if now.unsaved:
            return Prompt(
                say("link.unsaved"), say("link.unsaved.how"), self._send_button(), screen="send"
            )
        if now.sent:
            title, how = "link.waiting", "link.checking" if over else "link.waiting.how"
            other: Child = button(say("link.paste"), does("paste-reply", page.ask_for_reply))
        else:
            title = "link.send-invitation" if now.inviting else "link.send-move"
            how = "link.send.how" if now.changeable else "link.send.no-cards"
            how = "link.to-check" if over else how
            words = say("link.change-hand" if now.picked else "link.change")
            other = now.changeable and button(words, does("undo", undo), data_shortcut="u")
        unsigned = now.inviting and now.name is not None
        signature = unsigned and h(
            "label.welcome",
            h("span", say("link.from")),
            own_name(say, now.name or "", page.rename),
            key="from",
        )
        detail = say("link.copied" if now.copied else how, player=self.friend)
        if over:  # The result was worded as a heading, which may have no full stop.
            detail = f"{parts.title}{'.' * parts.title[-1].isalnum()} {detail}"
        return Prompt(
            title=say(title, player=self.friend),
            detail=detail,
            actions=(signature, other, self._send_button()),
            style=".invited" * unsigned,
            screen="send",
        )

    def checked(self, parts: Parts, number: int) -> Prompt:
        say, now = self._say, self._now
        owes = now.unsaved or (bool(now.address) and not now.sent)
        more = say("link.last" if owes else "link.copied", player=self.friend)
        more = say("link.unsaved.last") if now.unsaved else more
        told = parts.detail, say("link.checked"), more * (owes or now.copied)
        actions = (
            result_buttons(say, number, self._page.rematch, primary=not owes),
            self._send_button(),
        )
        return Prompt(detail=" ".join(filter(None, told)), actions=actions)

    def disputed(self, why: str) -> Prompt:
        save = button(self._say("link.evidence"), does("evidence", self._page.save_evidence))
        title, actions = self._say("link.disputed"), (save, self._send_button())
        return Prompt(title, why, actions, tray=False, screen="disputed")

    def _send_button(self) -> Node | None:
        now = self._now
        if now.unsaved:
            return button(self._say("link.save-again"), does("save-again", self._page.save_again))
        if not now.address:
            return None
        if now.has_sheet:
            words = self._say("link.send-again" if now.sent else "link.send")
        else:
            words = self._say("link.copy-again" if now.sent else "link.copy")
        face = now.has_sheet and icon("share"), h("span", words)
        send = does("send", self._page.send)
        return button(face, send, primary=not now.sent, weighty=True, data_link=now.address)


def copy_tool(say: Catalogue, page: Sender) -> Node:
    return tool("copy", say("share.copy"), does("copy-link", page.send, copy=True), weighty=True)


def paste_tool(say: Catalogue, page: Sender) -> Node:
    return tool("paste", say("link.paste"), does("paste-reply", page.ask_for_reply))


def paste_reply(say: Catalogue, problem: str, read: Action) -> Node:
    pasted = h("textarea", id="pasted", label=say("link.paste"), spellcheck="false")
    opens = h("div.buttons", button(say("games.open"), read, primary=True))
    alert = h("p.alert", problem, role="alert")
    return dialog(say, say("link.paste"), h("p", say("link.paste.how")), pasted, alert, opens)


def notice(title: str, why: str, *offers: Child) -> Node:
    """It is drawn from no player's view, so it shows no hand."""
    panel = h("section.panel.advice", h("p", why, role="alert"), offers)
    return h("div.sheet-page.letter", heading(title), panel)


def way(title: str, moves: list[tuple[int, str]]) -> Child:
    """One of the ways that a game went."""
    lines = (h("li", words, value=number) for number, words in moves)
    return bool(moves) and h("div.way", h("h2", title), h("ol", lines))
