"""The moment before a page that is loaded on demand, or that takes long to open."""

from collections.abc import Awaitable, Callable

from numbertable.draw.dialogs import working
from numbertable.draw.nodes import h
from numbertable.engine.errors import RecordError
from numbertable.engine.steps import Progress
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.words import Phrase


class LoadingPage(Page):
    """`make` gives the page, or an address to go to instead."""

    def __init__(
        self, shell: Shell, words: Phrase, make: Callable[[Progress], Awaitable[Page | str]]
    ) -> None:
        super().__init__(shell)
        self._words, self._make = words, make
        self._done: float | None = None

    def enter(self) -> None:
        self.run("load", self._load())

    def _show(self, done: float) -> None:
        self._done = done
        self.shell.draw()

    async def _load(self) -> None:
        try:
            page = await self._make(self._show)
        except (OSError, RecordError) as error:
            self.shell.go("", replace=True)
            cause = error.message if isinstance(error, RecordError) else Phrase("trouble.download")
            self.shell.tell(cause)
            return
        if isinstance(page, str):
            self.shell.go(page, replace=True)
        else:
            self.shell.open(page)

    def draw(self) -> Drawing:
        words = self.shell.say.say(self._words)
        body = words if self._done is None else working(words, self._done)
        return Drawing("loading", h("div.sheet-page.quiet", body, role="status"))
