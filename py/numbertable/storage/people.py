"""The people at this device, and which of them is playing.

The first is there before anything is stored, and owns all that names nobody. So what an earlier
version stored is theirs as it lies. Nobody is ever erased: a removed person is only marked.
"""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from numbertable.engine.players import NAME_LIMIT
from numbertable.storage.fields import Fields, Notebook, fields_in, list_in
from numbertable.storage.store import Storage

KEY, FIRST, LIMIT = "number-table/people", "first", 60
PROGRESS = "number-table/progress"  # What a person has achieved. Each feature has parts of it.
FACES = (
    *("sun", "moon", "star", "cloud", "apple", "strawberry"),
    *("flower", "cactus", "mushroom", "robot", "rocket", "snowman"),
)
COLOURS = ("blue", "purple", "green", "pink", "orange", "teal")


class Person(NamedTuple):
    key: str
    name: str = ""  # Without one, they are called after their face.
    face: str = FACES[0]
    colour: str = COLOURS[0]
    removed: bool = False
    ids: tuple[str, ...] = ()  # By which backups know them, besides their key.

    @classmethod
    def of(cls, key: str, fields: Fields) -> "Person":
        name, face, colour = fields.get("name"), str(fields.get("face")), str(fields.get("colour"))
        return cls(
            key,
            name[:NAME_LIMIT] if isinstance(name, str) else "",
            face if face in FACES else FACES[0],
            colour if colour in COLOURS else COLOURS[0],
            fields.get("removed") is True,
            tuple(map(str, list_in(fields, "ids"))),
        )

    def written(self) -> Fields:
        return dict(zip(self._fields[1:], self[1:], strict=True)) | {"ids": list(self.ids)}


def new_key() -> str:
    return "p" + os.urandom(6).hex()


def newcomer(others: Iterable[Person]) -> Person:
    """With the face that fewest have, in a colour that tells them from those who have it too."""
    looks = [(each.face, each.colour) for each in others]
    faces, colours = Counter(face for face, _ in looks), Counter(colour for _, colour in looks)
    face = min(FACES, key=faces.__getitem__)
    colour = min(COLOURS, key=lambda colour: ((face, colour) in looks, colours[colour]))
    return Person(new_key(), "", face, colour)


def colours_left(person: Person, others: Iterable[Person]) -> list[str]:
    """Those in which nobody else has their face. One who cannot read goes by the two together."""
    taken = {each.colour for each in others if each.face == person.face and each.key != person.key}
    return [colour for colour in COLOURS if colour not in taken]


def unlike(person: Person, others: Sequence[Person]) -> Person:
    """In another colour, if somebody has their look. Failing that, with another face."""
    if not (left := colours_left(person, others)):
        return person._replace(face=(new := newcomer(others)).face, colour=new.colour)
    return person if person.colour in left else person._replace(colour=left[0])


class People:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._book = storage, Notebook(storage, KEY)
        self._playing = str(self._book.read().get("playing"))  # Another tab's choice is its own.
        self.seated: Sequence[str] = ()  # The keys of those at the table on show, if several.

    def get(self, key: str) -> Person | None:
        return self[key] if key == FIRST or key in self._book.part("people") else None

    def __getitem__(self, key: str) -> Person:
        return Person.of(key, fields_in(self._book.part("people"), key))

    def all(self) -> list[Person]:
        """In the order in which they came, with those who were removed."""
        stored = self._book.part("people")
        return [Person.of(key, fields_in(stored, key)) for key in {FIRST: None} | stored]

    def here(self) -> list[Person]:
        """There is always somebody."""
        return [each for each in self.all() if not each.removed] or self.all()[:1]

    def is_here(self, key: str) -> bool:
        return (person := self.get(key)) is not None and not person.removed

    @property
    def playing(self) -> str:
        return self._playing if self.is_here(self._playing) else self.here()[0].key

    def switch(self, key: str) -> bool:
        """Whether that has changed who is playing."""
        if changes := key != self.playing and self.is_here(key):
            self._playing = key
            self._book.write({"playing": key})
        return changes

    def keep(self, person: Person) -> None:
        fields = fields_in(self._book.part("people"), person.key) | person.written()
        self._book.add(people={person.key: fields})

    def progress(self, key: str) -> Notebook:
        return Notebook(self._storage, own(PROGRESS, key))


def own(name: str, key: str) -> str:
    """Where one person's part of something is stored."""
    return name if key == FIRST else f"{name}/{key}"
