"""The part of the home page that depends on what is stored."""

from collections.abc import Sequence

from numbertable.flow.shelf import Entry
from numbertable.games import GAMES
from numbertable.ui.draw.controls import button, icon, link
from numbertable.ui.draw.nodes import Node, h
from numbertable.words import Catalogue


def describe(say: Catalogue, entry: Entry, *status: str) -> tuple[Node, Node]:
    """A stored game's picture, and its name, players and state."""
    assert entry.set_up
    game = entry.set_up.game
    names = []
    for player in entry.set_up.players:
        level = player.level and f" ({say(f'level.{player.level}')})"
        names += [", ", h("bdi", player.name), level]
    facts = " · ".join(filter(None, (*status, say("games.moves", count=entry.moves))))
    words = h("span.about", h("b", say(f"game.{game}")), h("span", names[1:]), h("small", facts))
    return h("span.thumb", icon(game)), words


def home(say: Catalogue, unfinished: Sequence[Entry], new_here: bool) -> Node | None:
    if new_here:
        lessons = (link(say(f"game.{game}"), f"#learn/{game}") for game in GAMES)
        return h(
            "section.offer",
            h("div", h("h2", say("home.new")), h("p", say("home.new.how"))),
            h("div.buttons", lessons, button(say("home.new.no"), "skip-lessons")),
        )
    if not unfinished:
        return None
    games = (
        h(
            "li",
            h(
                "a.entry",
                describe(say, entry),
                h("span.button", say("games.continue")),
                href=f"#game/{entry.number}",
            ),
            key=entry.number,
        )
        for entry in unfinished
    )
    return h("section.resume", h("h2", say("games.unfinished")), h("ul.entries", games))
