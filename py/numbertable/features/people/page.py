"""The page of the people at this device. Nothing here deletes a game, and all can be undone."""

from collections.abc import Callable

from numbertable.draw.controls import Offer, button, heading, link
from numbertable.draw.naming import face_of, known_as
from numbertable.draw.nodes import Node, does, h
from numbertable.engine.addresses import Route
from numbertable.features.ladder import cups
from numbertable.storage.people import Person
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase
from numbertable.words.names import isolated

from .draw import add_button, face_button
from .editing import admit, edit


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page:
    return PeoplePage(shell)


class PeoplePage(Page):
    def draw(self) -> Drawing:
        say, people = self.shell.say, self.shell.people
        here, removed = people.here(), [each for each in people.all() if each.removed]

        def face(name: str, run: Callable[[str], None], person: Person) -> Node:
            called = known_as(say, person, alone=here == [person])
            return face_button(face_of(person), called, does(name, run, person.key))

        faces = [face("edit", self._edit, each) for each in here]
        gone = [face("bring-back", self._bring_back, each) for each in removed if each not in here]
        faces.append(add_button(say, does("add", self._add)))
        away = h("h2", say("people.removed")), h("p.quiet", say("people.removed.how"))
        node = h(
            "div.sheet-page",
            heading(say("people.title")),
            h("section.panel", h("p.quiet", say("people.how")), h("div.people", faces)),
            bool(gone) and h("section.panel", away, h("div.people.gone", gone)),
            h("div.buttons", link(say("shell.home"), Route.HOME.at())),
        )
        return Drawing("people", node, say("people.title"), insist=True)

    def _add(self) -> None:
        if person := admit(self.shell):
            edit(self.shell, person)

    def _edit(self, key: str) -> None:
        shell, say, progress = self.shell, self.shell.say, self.shell.people.progress(key)
        cups.recall_wins(shell.people, shell.shelf.entries(), key)

        def restart() -> None:
            self._ask("restart", key, lambda: cups.start_again(progress), resume)

        def resume() -> None:
            cups.take_back(progress)
            shell.close_dialog()
            shell.tell(Phrase("people.resumed"))

        def remove() -> None:
            self._ask("remove", key, lambda: self._remove(key), lambda: self._bring_back(key))

        offers = (
            ("restart", restart, bool(progress.part("beaten"))),
            ("resume", resume, bool(progress.part("climb"))),
            ("remove", remove, len(shell.people.here()) > 1),
        )
        buttons = [button(say(f"people.{name}"), does(name, run)) for name, run, on in offers if on]
        edit(shell, shell.people[key], bool(buttons) and h("div.buttons", buttons))

    def _ask(self, what: str, key: str, do: Callable[[], None], undo: Callable[[], None]) -> None:
        shell, say = self.shell, self.shell.say
        name = isolated(known_as(say, shell.people[key]))

        def agree() -> None:
            do()
            shell.close_dialog()
            back = Offer(Phrase("tool.undo"), does("undo", undo))
            shell.tell(Phrase(f"people.{what}.done", name=name), back)

        title, why = say(f"people.{what}.title", name=name), [say(f"people.{what}.why")]
        shell.ask(title, why, say("aid.no"), say(f"people.{what}"), does("agree", agree))

    def _remove(self, key: str) -> None:
        self.shell.people.keep(self.shell.people[key]._replace(removed=True))

    def _bring_back(self, key: str) -> None:
        admit(self.shell, self.shell.people[key])
