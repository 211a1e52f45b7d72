"""The base of a page, and the shell: all that a page may ask of the app round it.

A page never imports the browser, so it runs on CPython with tests/support/shell.py for its shell.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, Protocol

from numbertable.draw.dialogs import Offer
from numbertable.draw.nodes import Node
from numbertable.draw.scene import Flight
from numbertable.draw.surface import Sound
from numbertable.engine.game import games
from numbertable.engine.protocols import Seat
from numbertable.storage.export import File
from numbertable.storage.notebook import Notebook
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf
from numbertable.ui.tasks import Tasks
from numbertable.words import Catalogue, Phrase

if TYPE_CHECKING:
    from numbertable.ui.browser import Browser
    from numbertable.ui.clock import Clock
    from numbertable.ui.sharing import Sharing
    from numbertable.ui.worker import Worker


class Shell(Protocol):
    say: Catalogue
    settings: Settings
    progress: Notebook
    shelf: Shelf
    tasks: Tasks
    worker: "Worker"
    browser: "Browser"
    clock: "Clock"
    sharing: "Sharing"

    def go(self, address: str, *, replace: bool = False) -> None: ...
    def open(self, page: "Page") -> None: ...
    def draw(self) -> None: ...
    def open_dialog(self, draw: Callable[[], Node]) -> None: ...
    def draw_dialog(self) -> bool:
        """False if none is open."""

    def close_dialog(self) -> None: ...
    def apply_settings(self) -> None: ...
    def tell(self, message: Phrase, offer: Offer | None = None) -> None: ...
    def dismiss(self) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, sound: Sound | None) -> None: ...
    def fly(self, flights: Sequence[Flight]) -> None: ...
    async def import_later(self, module: str) -> ModuleType: ...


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
        """The tab is in sight again."""

    def on_back(self) -> None:
        """The browser has gone back, or forward, in its history."""

    def on_escape(self) -> None:
        """Whatever was picked up is to be put down."""

    def on_typed(self, text: str) -> None:
        """A move was entered in the field for typing one."""

    def on_stored(self) -> None:
        """Another tab changed the storage, and may have made room in it."""
        self.shell.shelf.catch_up()

    def rescue(self) -> File | None:
        """The game on this page, for export after a fault."""
        return None
