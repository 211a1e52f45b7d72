"""The part of the home page that depends on what is stored."""

from collections.abc import Callable, Sequence

from numbertable.draw.actions import Field
from numbertable.draw.controls import icon, link, spoken
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.engine.players import LEVELS, Level
from numbertable.flow.listing import Listing
from numbertable.words import Catalogue, game_name
from numbertable.words.names import called


def _whose_turn(say: Catalogue, listed: Listing) -> Child:
    if listed.awaits == "nothing":
        return None
    own = listed.awaits in ("move", "sending")
    return " ", h("span.awaits" + marks(own=own), say(f"link.awaits.{listed.awaits}"))


def describe(say: Catalogue, listed: Listing, *status: str) -> tuple[Node, Node]:
    """A stored game's picture, and its name, players and state."""
    names = []
    said = called(say, listed.game, [player.name for player in listed.players])
    for name, player in zip(said, listed.players, strict=True):
        level = player.level and f" ({say(f'level.{player.level}')})"
        names += [", ", h("bdi", name), level]
    facts = " · ".join(filter(None, (*status, say("games.moves", count=listed.moves))))
    title = h("div", h("b", say.say(game_name(listed.game))), _whose_turn(say, listed))
    words = h("span.about", title, h("span", names[1:]), h("small", facts))
    return h("span.thumb", icon(listed.game)), words


def ladder(
    say: Catalogue, game: str, level: Level, beaten: Sequence[Level], choose: Callable[[str], None]
) -> Node:
    """The level that the tile's button plays, and those that have been beaten. None is locked."""
    field = Field(f"solo/{game}", choose)
    rungs = (
        h(
            "label" + marks(beaten=each in beaten),
            h("input", type="radio", control=field, value=each, checked=each == level),
            h("span", each in beaten and icon("cup"), h("span", say(f"level.{each}"))),
            each in beaten and spoken(say("ladder.beaten")),
        )
        for each in LEVELS
    )
    label = say("home.level", game=game_name(game))
    return h("div.segments", rungs, role="radiogroup", label=label)


def today_status(say: Catalogue, done: bool, streak: int) -> Node:
    tick = done and h("span.ticked", icon("tick"), role="img", label=say("daily.done"))
    words = say("daily.streak", count=streak)
    run = streak > 0 and h("span.streak", icon("flame"), str(streak), role="img", label=words)
    return h("span", run, tick or icon("next"))


def carry_on(say: Catalogue, game: str, unfinished: Sequence[Listing]) -> Node | None:
    """It lies on the tile's picture, so that no button moves when Python adds it."""
    own = [listed for listed in unfinished if listed.game == game]
    if (first := min(own, key=lambda listed: listed.awaits == "reply", default=None)) is None:
        return None
    if first.awaits == "nothing":
        return link(say("games.continue"), f"#game/{first.number}")
    alike = sum(listed.awaits == first.awaits for listed in own)
    words = say(f"link.awaits.{first.awaits}") + f" ×{alike}" * (alike > 1)
    address = "#games" if alike > 1 else f"#game/{first.number}"
    return h("a.button" + marks(idle=first.awaits == "reply"), words, href=address, key=address)


def opening(say: Catalogue, listed: Listing) -> str:
    """The word on the button that opens its table."""
    return say("games.continue" if listed.awaits in ("move", "nothing") else "games.open")


def to_resume(say: Catalogue, unfinished: Sequence[Listing]) -> Node | None:
    if not unfinished:
        return None
    games = (
        h(
            "li",
            h(
                "a.entry",
                describe(say, listed),
                h("span.button", opening(say, listed)),
                href=f"#game/{listed.number}",
            ),
            key=listed.number,
        )
        for listed in unfinished
    )
    return h("section.resume", h("h2", say("games.unfinished")), h("ul.entries", games))
