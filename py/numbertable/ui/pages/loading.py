"""The moment before a page that is loaded on demand, or that takes long to open."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from numbertable.errors import RecordError
from numbertable.ui.draw.nodes import h
from numbertable.ui.pages.page import Drawing, Page
from numbertable.words import Phrase

if TYPE_CHECKING:
    from numbertable.ui.app import App


class LoadingPage(Page):
    """`make` gives the page, or an address to go to instead."""

    def __init__(self, app: "App", words: str, make: Callable[[], Awaitable[Page | str]]) -> None:
        super().__init__(app)
        self._words, self._make = words, make

    def enter(self) -> None:
        self.run("load", self._load())

    async def _load(self) -> None:
        try:
            page = await self._make()
        except (OSError, RecordError) as error:
            self.app.go("", replace=True)
            cause = error.message if isinstance(error, RecordError) else Phrase("trouble.download")
            self.app.tell(cause)
            return
        if isinstance(page, str):
            self.app.go(page, replace=True)
        else:
            self.app.open(page)

    def draw(self) -> Drawing:
        return Drawing("loading", h("p.sheet-page.quiet", self.app.say(self._words), role="status"))
