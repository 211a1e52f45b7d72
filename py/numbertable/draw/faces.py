"""The people's faces, and what they are called."""

from numbertable.draw.nodes import Node, h
from numbertable.storage.people import People, Person
from numbertable.words import Catalogue


def face_of(person: Person) -> Node:
    picture = h("use", href=f"icons/faces.svg#{person.face}")
    disc = f"svg.portrait.likeness.colour-{person.colour}"
    return h(disc, picture, key="face", aria_hidden="true")


def known_as(say: Catalogue, person: Person, *, alone: bool = False) -> str:
    return person.name.strip() or say("table.you" if alone else f"face.{person.face}")


def playing_as(say: Catalogue, people: People) -> Node | None:
    """It says whose a page is, if it could be another's."""
    person = people[people.playing]
    tag = h("span.playing-as", face_of(person), h("bdi", known_as(say, person)))
    return tag if people.here()[1:] else None
