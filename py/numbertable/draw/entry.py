"""A stored game's line in a list."""

from numbertable.draw.controls import icon
from numbertable.draw.naming import lone_person
from numbertable.draw.nodes import Node, h, marks
from numbertable.storage.listing import Listing
from numbertable.words import Catalogue, game_name
from numbertable.words.names import called, is_usual, isolated


def describe(say: Catalogue, listed: Listing, *status: str) -> tuple[Node, Node]:
    """A stored game's picture, and its name, players and state."""
    names = []
    named = [player.name for player in listed.players]
    said = called(say, listed.game, named)
    alone = lone_person(listed.players)
    theirs = listed.guest and listed.over
    if alone is not None and not theirs and is_usual(listed.game, alone, named[alone]):
        said[alone] = say("table.you")
    for name, player in zip(said, listed.players, strict=True):
        level = player.level and not player.style and f" ({say(f'level.{player.level}')})"
        names += [", ", h("bdi", isolated(name)), level]
    facts = say.say(listed.fact or ""), *status, say("games.moves", count=listed.moves)
    due = listed.due and (" ", h("span.awaits" + marks(own=listed.due.own), say(listed.due.words)))
    title = h("div", h("b", say.say(game_name(listed.game))), due)
    who = say.say(listed.title) if listed.title else names[1:]
    words = h("span.about", title, h("span", who), h("small", " · ".join(filter(None, facts))))
    return h(f"span.thumb.{listed.game}", icon(listed.game)), words


def opening(say: Catalogue, listed: Listing) -> str:
    """The word on the button that opens its table."""
    return say(listed.due.opens if listed.due else "games.continue")
