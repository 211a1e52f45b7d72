"""Print and play."""

from typing import TYPE_CHECKING

from pyscript import window

from numbertable.ui.draw.printing import Kit, Paper, print_page
from numbertable.ui.pages.page import Drawing, Page

if TYPE_CHECKING:
    from numbertable.ui.app import App

LETTER_REGIONS = {"US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE"}


def page_at(app: "App", path: list[str]) -> Page | str:
    return PrintPage(app)


def _usual_paper() -> Paper:
    _, *subtags = window.navigator.language.upper().split("-")
    return Paper.A4 if LETTER_REGIONS.isdisjoint(subtags) else Paper.LETTER


class PrintPage(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._kit, self._paper = Kit.CARDS, _usual_paper()
        self.game = self._kit.game

    def draw(self) -> Drawing:
        node = print_page(self.app.say, self._kit, self._paper)
        return Drawing("print", node, self.app.say("home.print"), insist=True)

    def on_choose(self, name: str, value: str) -> None:
        if name == "paper":
            self._paper = Paper(value)
        else:
            self._kit = Kit(value)
            self.game = self._kit.game

    def on_print(self) -> None:
        # The print dialog blocks and sends events, so it must not open while Python is running.
        window.setTimeout(window.print.bind(window))
