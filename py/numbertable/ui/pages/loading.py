"""The moment before a page that is loaded on demand."""

from importlib import import_module
from typing import TYPE_CHECKING

from numbertable.errors import RecordError
from numbertable.ui.draw.nodes import h
from numbertable.ui.extras import load_extras
from numbertable.ui.pages.page import Drawing, Page
from numbertable.words import Phrase

if TYPE_CHECKING:
    from numbertable.ui.app import App


class LoadingPage(Page):
    def __init__(self, app: "App", module: str, path: list[str]) -> None:
        super().__init__(app)
        self._module, self._path = module, path

    def enter(self) -> None:
        self.run("load", self._load())

    async def _load(self) -> None:
        try:
            await load_extras()
            module = import_module(f"numbertable.ui.pages.{self._module}")
            page = module.page_at(self.app, self._path)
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
        return Drawing("loading", h("p.sheet-page.quiet", self.app.say("shell.loading")))
