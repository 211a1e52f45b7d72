"""What every page is."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, NamedTuple

from numbertable.flow.export import File
from numbertable.game import Seat
from numbertable.ui.crash import calmly
from numbertable.ui.draw.nodes import Node

if TYPE_CHECKING:
    from numbertable.ui.app import App


class Drawing(NamedTuple):
    screen: str
    node: Node | None
    title: str = ""
    seat: Seat | None = None  # Whose private view this is.
    focus: str = "#title"  # Where the focus goes when it has nowhere to stay.
    insist: bool = False  # Whether it goes there anyway, when the screen is new.


class Page(ABC):
    """An action `x` calls the method `on_x`, and then the page is drawn again."""

    game: str | None = None  # Whose rules to open first.

    def __init__(self, app: "App") -> None:
        self.app = app
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @abstractmethod
    def draw(self) -> Drawing: ...

    def enter(self) -> None:  # noqa: B027
        """Called once, when this has become the page on show."""

    def on_stored(self) -> None:
        """Another tab changed the storage, and may have made room in it."""
        self.app.shelf.catch_up()

    def rescue(self) -> File | None:
        """The game on this page, for export after a fault."""
        return None

    def run(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Start some work in place of any that has the same name, and draw when it ends."""

        async def then_draw() -> None:
            with calmly():
                await work
                self.app.draw()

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
