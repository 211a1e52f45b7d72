"""A page, and the shell that holds the page on show.

Neither imports the browser. `app/shell.py` joins the shell to the document, and
tests/support/shell.py to a fake one.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from numbertable.draw.controls import Offer, button, dialog
from numbertable.draw.nodes import Action, Child, Node, h
from numbertable.draw.scene import Flight, Sound
from numbertable.engine.game import games
from numbertable.engine.protocols import Seat
from numbertable.storage.entry import Entry
from numbertable.storage.export import File
from numbertable.storage.fields import Notebook
from numbertable.storage.people import People
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf
from numbertable.storage.store import Storage, Store
from numbertable.ui.tasks import Tasks
from numbertable.words import Catalogue, Phrase, languages

if TYPE_CHECKING:
    from numbertable.ui.browser import Browser, Clock
    from numbertable.ui.sharing import Sharing
    from numbertable.ui.worker import Worker


class Shell(ABC):
    say: Catalogue
    page: "Page"
    tasks: Tasks
    worker: "Worker"
    browser: "Browser"
    clock: "Clock"
    sharing: "Sharing"

    def __init__(self, store: Store, kinds: Sequence[type[Entry]]) -> None:
        storage = Storage(store)
        self.people, self.shelf = People(storage), Shelf(storage, kinds)
        self.settings = Settings(storage, self.people)
        self.notice: tuple[Phrase, Offer | None] | None = None
        self._dialog: Callable[[], Node] | None = None
        self._news: list[str] = []  # For the next drawing.
        self.apply_settings()

    @property
    def progress(self) -> Notebook:
        """That of whoever is playing."""
        return self.people.progress(self.people.playing)

    def apply_settings(self) -> None:
        liked = (part for tag in self.browser.languages for part in (tag, tag.split("-")[0]))
        known = languages()
        language = next((tag for tag in (self.settings["language"], *liked) if tag in known), "en")
        self.say = Catalogue(language, partial(self.browser.plural, language))

    def go(self, address: str, *, replace: bool = False) -> None:
        if not replace:
            self.browser.add_step()
        self.browser.set_address(address)
        self.follow_address()

    def follow_address(self) -> None:
        self.dismiss()
        self.people.seated = ()
        self.open(self._page_here())

    def open(self, page: "Page") -> None:
        self.tasks.stop(*self.tasks.started)
        self.page.leave()
        self.close_dialog()
        self._mount("news", None)
        self.page = page
        page.enter()
        self.draw()

    def act(self, action: Callable[[], object]) -> None:
        action()
        self.draw()

    def draw(self) -> None:
        self._show(self.page.draw())

    def _show(self, drawing: "Drawing") -> None:
        for name, node in (("page", drawing.node), *drawing.insets):
            self._mount(name, node)
        self.draw_dialog()
        if self._news:  # In a new element, so that the same words are spoken again.
            self._mount("news", h("p", " ".join(self._news), key=object()))
            self._news.clear()

    def open_dialog(self, draw: Callable[[], Node]) -> None:
        self._dialog = draw

    def show(self, title: str, *body: "Child | Callable[[], Child]") -> None:
        """Open a dialog. Any part of it that is a function is drawn afresh each time."""
        self.open_dialog(lambda: dialog(self.say, title, (p() if callable(p) else p for p in body)))

    def ask(self, title: str, why: Sequence[str], no: str, yes: str, action: Action) -> None:
        """Before something that cannot be taken back."""
        agree = button(yes, action, primary=True, weighty=True)
        buttons = h("div.buttons", h("button.button", no, data_closes=True), agree)
        self.show(title, [h("p", line) for line in why], buttons)

    def draw_dialog(self) -> bool:
        """False if none is open."""
        self._mount("dialog", self._dialog() if self._dialog else None)
        return self._dialog is not None

    def close_dialog(self) -> None:
        self._dialog = None

    def tell(self, message: Phrase, offer: Offer | None = None) -> None:
        self.notice = message, offer

    def dismiss(self) -> None:
        self.notice = None

    def announce(self, text: str) -> None:
        """Tell a screen reader, once. Anyone may be listening, so only what is public."""
        self._news.append(text)

    @abstractmethod
    def fly(self, flights: Sequence[Flight]) -> None: ...
    @abstractmethod
    def sound(self, sound: Sound | None) -> None: ...
    @abstractmethod
    async def import_later(self, module: str) -> ModuleType: ...
    @abstractmethod
    def _page_here(self) -> "Page": ...
    @abstractmethod
    def _mount(self, name: str, node: Node | None) -> None:
        """Draw into the element of index.html that has this id."""


def seat_names(shell: Shell, game: str) -> list[str]:
    """For a new table: the game's own, in the page's language."""
    return shell.say.seats(game, games()[game].seats)


class Drawing(NamedTuple):
    screen: str
    node: Node | None
    title: str = ""
    seat: Seat | None = None  # Whose private view this is.
    focus: str = "#title"  # Where the focus goes when it has nowhere to stay.
    insist: bool = False  # Whether it goes there anyway, when the screen is new.
    insets: Sequence[tuple[str, Node | None]] = ()  # For elements of index.html, by their ids.
    layout: str = ""  # `data-layout`, by which the style sheets arrange the page round it.


class Page:
    """It is drawn again after each of its buttons, and after each of the `on_` methods."""

    game: str | None = None  # Whose rules to open first.
    lists_games = False  # Whether drawing it goes through all the stored games.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def draw(self) -> Drawing: ...

    def enter(self) -> None:
        """Called once, when this has become the page on show."""

    def leave(self) -> None:
        """Another page is about to take its place."""

    def on_hidden(self) -> None:
        """The tab has gone out of sight."""

    def on_shown(self) -> None:
        """The tab is in sight again, or has become large enough to lie flat, or too small."""

    def on_back(self) -> None:
        """The browser has gone back, or forward, in its history."""

    def on_escape(self) -> None:
        """Whatever was picked up is to be put down."""

    def on_pads(self, seats: Sequence[Seat]) -> None:
        """Those whose pads are now held down, the longest held first."""

    def on_typed(self, text: str) -> None:
        """A move was entered in the field for typing one."""

    def on_stored(self) -> None:
        """Another tab changed the storage, and may have made room in it."""
        self.shell.shelf.storage.catch_up()

    def rescue(self) -> File | None:
        """The game on this page, for export after a fault."""
        return None
