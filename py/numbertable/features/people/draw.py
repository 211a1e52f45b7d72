"""Drawing people: faces to tap, the choice of a face, and the score."""

from collections.abc import Callable, Sequence

from numbertable.draw.controls import icon, name_field, segments, spoken
from numbertable.draw.naming import face_of, known_as
from numbertable.draw.nodes import Action, Child, Field, Node, h
from numbertable.storage.people import FACES, Person, colours_left, unlike
from numbertable.words import Catalogue


def face_button(picture: Child, name: str, action: Action, **more: object) -> Node:
    return h("button.person", picture, h("bdi", name), key=action.arg, control=action, **more)


def add_button(say: Catalogue, add: Action) -> Node:
    return face_button(h("span.add", icon("plus")), say("people.add"), add, weighty=True)


def looks(
    say: Catalogue, person: Person, here: Sequence[Person], change: Callable[[Person], None]
) -> Child:
    """The fields for a name, a face and a colour."""
    name = Field("name", lambda name: change(person._replace(name=name)))
    face = Field("face", lambda face: change(unlike(person._replace(face=face), here)))
    colour = Field("colour", lambda colour: change(person._replace(colour=colour)))
    faces = ((f, (face_of(person._replace(face=f)), spoken(say(f"face.{f}")))) for f in FACES)
    left = colours_left(person, here)
    colours = ((c, (h(f"i.likeness.colour-{c}"), spoken(say(f"colour.{c}")))) for c in left)
    return (
        h("form.naming", name_field(name, say("people.name"), person.name), method="dialog"),
        segments(say("people.face"), face, faces, person.face, ".looks"),
        segments(say("people.colour"), colour, colours, person.colour, ".looks"),
    )


def score(say: Catalogue, people: Sequence[Person], wins: Sequence[int]) -> Node:
    """That of two lies between their faces."""
    shown: Child = [h("span", face_of(p), h("b", str(wins[n]))) for n, p in enumerate(people)]
    if len(people) == 2:
        shown = face_of(people[0]), between(wins), h("span", face_of(people[1]))
    title = h("small", say("people.wins"))
    return h("p.wins", title, shown, role="img", label=told(say, people, wins))


def between(wins: Sequence[int]) -> Node:
    return h("b.between", " – ".join(map(str, wins)))


def told(say: Catalogue, people: Sequence[Person], wins: Sequence[int]) -> str:
    each = (f"{known_as(say, person)} {count}" for person, count in zip(people, wins, strict=True))
    return f"{say('people.wins')}: {', '.join(each)}"
