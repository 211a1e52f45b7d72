"""The part of the home page that depends on what is stored."""

from collections.abc import Callable, Iterable, Sequence

from numbertable.draw.actions import does
from numbertable.draw.controls import button, icon, link
from numbertable.draw.nodes import Node, h
from numbertable.flow.listing import Listing
from numbertable.words import Catalogue, game_name


def describe(say: Catalogue, listed: Listing, *status: str) -> tuple[Node, Node]:
    """A stored game's picture, and its name, players and state."""
    names = []
    for player in listed.players:
        level = player.level and f" ({say(f'level.{player.level}')})"
        names += [", ", h("bdi", player.name), level]
    facts = " · ".join(filter(None, (*status, say("games.moves", count=listed.moves))))
    title = h("b", say.say(game_name(listed.game)))
    words = h("span.about", title, h("span", names[1:]), h("small", facts))
    return h("span.thumb", icon(listed.game)), words


def lesson_offer(say: Catalogue, games: Iterable[str], decline: Callable[[], None]) -> Node:
    lessons = (link(say.say(game_name(game)), f"#learn/{game}") for game in games)
    return h(
        "section.offer",
        h("div", h("h2", say("home.new")), h("p", say("home.new.how"))),
        h("div.buttons", lessons, button(say("home.new.no"), does("skip-lessons", decline))),
    )


def to_resume(say: Catalogue, unfinished: Sequence[Listing]) -> Node | None:
    if not unfinished:
        return None
    games = (
        h(
            "li",
            h(
                "a.entry",
                describe(say, listed),
                h("span.button", say("games.continue")),
                href=f"#game/{listed.number}",
            ),
            key=listed.number,
        )
        for listed in unfinished
    )
    return h("section.resume", h("h2", say("games.unfinished")), h("ul.entries", games))
