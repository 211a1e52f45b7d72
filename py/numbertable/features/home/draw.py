"""Drawing the parts of home that depend on what is stored."""

from collections.abc import Callable, Sequence

from numbertable.draw.controls import icon
from numbertable.draw.entry import describe, opening
from numbertable.draw.naming import face_of, known_as
from numbertable.draw.nodes import Node, does, h
from numbertable.engine.addresses import Route
from numbertable.features.people.draw import face_button
from numbertable.storage.listing import Listing
from numbertable.storage.people import Person
from numbertable.words import Catalogue


def faces(
    say: Catalogue, people: Sequence[Person], playing: str, tap: Callable[[str], None]
) -> Node | None:
    def face(person: Person) -> Node:
        chosen, name = person.key == playing, known_as(say, person)
        picture = face_of(person), chosen and h("span.change", icon("pen"))
        words = say("home.playing", name=name) if chosen else None
        return face_button(
            picture, name, does("person", tap, person.key), pressed=chosen, label=words
        )

    row = h("div.people", map(face, people), role="group", label=say("home.who"))
    return row if len(people) > 1 else None


def today_status(say: Catalogue, done: bool, streak: int) -> Node:
    tick = done and h("span.ticked", icon("tick"), role="img", label=say("daily.done"))
    words = say("daily.streak", count=streak)
    run = streak > 0 and h("span.streak", icon("flame"), str(streak), role="img", label=words)
    return h("span", run, tick or icon("next"))


def carry_on(say: Catalogue, listed: Listing) -> Node:
    opens = h("span.button.primary", opening(say, listed))
    return h("a.entry", describe(say, listed), opens, href=Route.GAME.at(listed.number))


def to_resume(say: Catalogue, count: int, letters: Sequence[Listing]) -> Node:
    """One link for the other unfinished games, which says if a friend is waiting."""
    due = sum(bool(each.due and each.due.own) for each in letters)
    waiting = due > 0 and h("span.awaits.own", say("home.due", count=due))
    words = h("span.about", say("home.more", count=count)), waiting, icon("next")
    return h("a.entry.resume", words, href=Route.GAMES.at())
