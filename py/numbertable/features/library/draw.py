"""Drawing a stored game's line."""

from numbertable.draw.controls import button, icon, link, round_button
from numbertable.draw.entry import describe, opening
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Action, Child, Node, h
from numbertable.engine.addresses import Route
from numbertable.storage.listing import Listing, Unreadable
from numbertable.words import Catalogue, seat_name

Listed = Listing | Unreadable


def _about(say: Catalogue, listed: Listed) -> Child:
    if isinstance(listed, Unreadable):
        title = h("b", say("games.unreadable", number=listed.number))
        why = say("games.newer" if listed.newer else "games.damaged")
        return h("span.thumb", icon("close")), h("span.about", title, h("small", why))
    yours = not (listed.guest or listed.anothers)
    named = naming(say, listed.game, listed.players, you=yours, seat=listed.seat)
    if not (listed.over and listed.whole):
        result = ""
    elif listed.resigned is not None:
        result = named("games.resigned", player=seat_name(listed.game, listed.resigned))
    elif listed.winner is None:
        result = say("games.drawn")
    else:
        result = named("games.won", player=seat_name(listed.game, listed.winner))
    marks = say("games.assisted") * listed.assisted, say("games.guest") * listed.guest
    return describe(say, listed, listed.date, result, *marks)


def kept_buttons(say: Catalogue, listed: Listed, export: Action, remove: Action) -> Child:
    def small(symbol: str, words: str, action: Action) -> Node:
        return round_button(symbol, words, action, title=words, weighty=True)

    number, delete = listed.number, small("bin", say("games.delete"), remove)
    if isinstance(listed, Unreadable):
        return button(say("games.export"), export), delete
    table = link(opening(say, listed), Route.GAME.at(number), primary=not listed.waits_for_another)
    if not listed.whole:
        return table, delete  # It has no record yet, and its seals are for nobody else.
    opens: Child = table
    if listed.over:
        replay = link(say("games.replay"), Route.REPLAY.at(number))
        opens = table if listed.due else replay
        opens = opens, link(say("games.review"), Route.REVIEW.at(number))
    return opens, small("share", say("games.export"), export), delete


def game_line(say: Catalogue, listed: Listed, buttons: Child) -> Node:
    felt = "" if isinstance(listed, Unreadable) else f".felted.{listed.game}"
    return h("li.entry" + felt, _about(say, listed), h("div.buttons", buttons), key=listed.number)
