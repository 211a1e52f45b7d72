"""A stored game's line in a list."""

from numbertable.draw.controls import icon
from numbertable.draw.naming import lone_person
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.storage.listing import Listing
from numbertable.words import Catalogue, game_name
from numbertable.words.names import called, is_usual, isolated


def _whose_turn(say: Catalogue, listed: Listing) -> Child:
    if listed.awaits == "nothing":
        return None
    own = listed.awaits in ("move", "sending")
    return " ", h("span.awaits" + marks(own=own), say(f"link.awaits.{listed.awaits}"))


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
    day = say("games.day", number=listed.daily) * bool(listed.daily)
    facts = " · ".join(filter(None, (day, *status, say("games.moves", count=listed.moves))))
    title = h("div", h("b", say.say(game_name(listed.game))), _whose_turn(say, listed))
    who = say("games.daily") if listed.daily else names[1:]
    words = h("span.about", title, h("span", who), h("small", facts))
    return h("span.thumb", icon(listed.game)), words


def opening(say: Catalogue, listed: Listing) -> str:
    """The word on the button that opens its table."""
    return say("games.continue" if listed.awaits in ("move", "nothing") else "games.open")
