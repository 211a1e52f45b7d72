"""Dialogs and notices."""

from collections.abc import Sequence
from typing import NamedTuple

from numbertable.draw.controls import button, icon, round_button
from numbertable.draw.nodes import Action, Child, Node, h
from numbertable.words import Catalogue, Phrase


class Offer(NamedTuple):
    """A button on a notice."""

    words: Phrase
    action: Action


def warning(words: str) -> Node:
    """That something would give hidden cards away."""
    return h("p.warning", icon("hidden"), h("span", words), key="warning")


def note(say: Catalogue, message: Phrase, offer: Child, dismiss: Action) -> Node:
    close = round_button("close", say("shell.close"), dismiss)
    return h("div.notice", h("p", say.say(message)), h("div", offer, close), key=message)


def dialog(say: Catalogue, title: str, *body: Child) -> Node:
    close = h("button.round", icon("close"), data_closes=True, label=say("shell.close"))
    header = h("header", h("h2", title, id="dialog-title"), close)
    return h("div.frame", header, h("div.body", body, tabindex=0, role="group", label=title))


def working(words: str, done: float) -> Node:
    return h("div.advice", h("p", words), h("progress", max=1, value=f"{done:.2f}", label=words))


def question(
    say: Catalogue, title: str, why: Sequence[str], no: str, yes: str, action: Action
) -> Node:
    """Asks before something that cannot be taken back."""
    buttons = (
        h("button.button", no, data_closes=True),
        button(yes, action, primary=True, weighty=True),
    )
    return dialog(say, title, (h("p", line) for line in why), h("div.buttons", buttons))
