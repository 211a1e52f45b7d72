"""Who is who: the people's faces and names, and speaking to a table's one person."""

from collections.abc import Sequence
from functools import lru_cache

from numbertable.draw.nodes import Node, h
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.storage.people import People, Person
from numbertable.words import Catalogue
from numbertable.words.names import called, isolated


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


def lone_person(players: Sequence[Player]) -> Seat | None:
    people = [seat for seat, player in enumerate(players) if player.level is None]
    return people[0] if len(people) == 1 else None


@lru_cache(maxsize=4)
def naming(
    say: Catalogue,
    game: str,
    players: tuple[Player, ...],
    *,
    you: bool = True,
    seat: Seat | None = None,
) -> Catalogue:
    """`seat` is the one to speak to in a game by link, where each device has one person."""
    names = called(say, game, [player.name for player in players])
    spoken_to = lone_person(players) if you and seat is None else seat
    return say.naming(game, list(map(isolated, names)), spoken_to)
