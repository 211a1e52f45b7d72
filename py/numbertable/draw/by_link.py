"""What a game by link adds to the table, and the page for a link that cannot be taken."""

from collections.abc import Callable

from numbertable.draw.actions import Action
from numbertable.draw.controls import button, heading, icon
from numbertable.draw.nodes import Child, Node, h
from numbertable.draw.set_up import name_field
from numbertable.words import Catalogue


def welcome(say: Catalogue, name: str, change: Callable[[str], object]) -> Node:
    """A guest may never have seen the page before."""
    rules = h("button.button", say("link.rules"), type="button", data_opens="rules")
    return h("div.welcome", name_field(say, name, change), rules, key="welcome")


def signature(say: Catalogue, name: str, change: Callable[[str], object]) -> Node:
    """The last chance to give a name, above the button that sends the first link."""
    return h(
        "label.welcome", h("span", say("link.from")), name_field(say, name, change), key="from"
    )


def send_button(words: str, send: Action, address: str, *, primary: bool) -> Node:
    face = icon("share"), h("span", words)
    return button(face, send, primary=primary, weighty=True, data_link=address)


def refused(title: str, why: str, *offers: Child) -> Node:
    """It is drawn from no view, so it shows no hand."""
    panel = h("section.panel.advice", h("p", why, role="alert"), offers)
    return h("div.sheet-page.refused-link", heading(title), panel)
