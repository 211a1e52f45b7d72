"""The page that says “Loading”, until the one that was asked for is ready."""

from collections.abc import Awaitable, Callable

from numbertable.draw.controls import working
from numbertable.draw.nodes import Child, h, marks
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.steps import Progress
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase

Making = Callable[[Progress], Awaitable[Page | str]]  # It gives the page, or an address to go to.


class LoadingPage(Page):
    def __init__(self, shell: Shell, words: Child, make: Making) -> None:
        super().__init__(shell)
        self._words, self._body, self._make = words, words, make

    def enter(self) -> None:
        self.shell.tasks.start("load", self._load())

    def _show(self, done: float) -> None:
        self._body = working(str(self._words), done)
        self.shell.draw()

    async def _load(self) -> None:
        try:
            page = await self._make(self._show)
        except (OSError, RecordError) as error:
            self.shell.go(Route.HOME.at(), replace=True)
            cause = error.message if isinstance(error, RecordError) else Phrase("trouble.later")
            self.shell.tell(cause)
            return
        if isinstance(page, str):
            self.shell.go(page, replace=True)
        else:
            self.shell.open(page)

    def draw(self) -> Drawing:
        style = marks(quiet=isinstance(self._words, str))
        return Drawing("loading", h(f"div.sheet-page{style}", self._body, role="status"))
