"""Adding a person and changing one, on their page or at the seats."""

from numbertable.draw.controls import dialog
from numbertable.draw.naming import known_as
from numbertable.draw.nodes import Child, Node, h
from numbertable.storage.people import LIMIT, Person, newcomer, unlike
from numbertable.ui.page import Shell
from numbertable.words import Phrase

from .draw import looks


def admit(shell: Shell, person: Person | None = None) -> Person | None:
    """A newcomer, unless one is given. None if there is no room, which is told."""
    if len(here := shell.people.here()) >= LIMIT:
        shell.tell(Phrase("people.full", limit=LIMIT))
        return None
    shell.people.keep(person := unlike(person or newcomer(here), here)._replace(removed=False))
    shell.dismiss()
    return person


def edit(shell: Shell, person: Person, *more: Child) -> None:
    """Each change is stored as it is made."""

    def draw() -> Node:
        say, now = shell.say, shell.people[person.key]
        done = h("button.button.primary", say("people.done"), data_closes=True)
        title = known_as(say, now, alone=(here := shell.people.here()) == [now])
        return dialog(say, title, looks(say, now, here, shell.people.keep), done, more)

    shell.open_dialog(draw)
