"""What every page is, and all that it may ask of the shell around it."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from typing import NamedTuple, Protocol

from numbertable.draw.dialogs import Offer
from numbertable.draw.nodes import Node
from numbertable.draw.surface import Flight, Sound
from numbertable.engine.finding import games
from numbertable.engine.protocols import Seat
from numbertable.flow.achievements import Achievements
from numbertable.flow.export import File
from numbertable.flow.settings import Settings
from numbertable.flow.shelf import Shelf
from numbertable.ui.crash import calmly
from numbertable.ui.worker import Worker
from numbertable.words import Catalogue, Phrase


class Shell(Protocol):
    @property
    def say(self) -> Catalogue: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def achievements(self) -> Achievements: ...
    @property
    def shelf(self) -> Shelf: ...
    @property
    def worker(self) -> Worker: ...
    def go(self, fragment: str, *, replace: bool = False) -> None: ...
    def open(self, page: "Page") -> None: ...
    def draw(self) -> None: ...
    def open_dialog(self, draw: Callable[[], Node]) -> None: ...
    def draw_dialog(self) -> None: ...
    def apply_settings(self) -> None: ...
    def close_dialog(self) -> None: ...
    def tell(self, message: Phrase, offer: Offer | None = None) -> None: ...
    def dismiss(self) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, sound: Sound | None) -> None: ...
    def fly(self, flights: Sequence[Flight]) -> None: ...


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
    insets: Sequence[
        tuple[str, Node | None]
    ] = ()  # What goes into elements of index.html, by their ids.
    layout: str = ""  # `data-layout`, by which the style sheets arrange the page round it.


class Page:
    """It is drawn again after each of its buttons, and after each of the `on_` methods."""

    game: str | None = None  # Whose rules to open first.
    lists_games = False  # Whether drawing it goes through all the stored games.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @abstractmethod
    def draw(self) -> Drawing: ...

    def enter(self) -> None:
        """Called once, when this has become the page on show."""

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

    def run(self, name: str, work: Coroutine[object, None, object]) -> None:
        """Start some work in place of any that has the same name, and draw when it ends."""

        async def then_draw() -> None:
            with calmly():
                await work
                self.shell.draw()

        self.stop(name)
        task = self._tasks[name] = asyncio.ensure_future(then_draw())
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it starts.

    def stop(self, name: str) -> None:
        task = self._tasks.pop(name, None)
        if task and task is not asyncio.current_task():
            task.cancel()

    def leave(self) -> None:
        for name in list(self._tasks):
            self.stop(name)
