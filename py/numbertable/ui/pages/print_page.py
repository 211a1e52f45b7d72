"""Print and play."""

from pyscript import window

from numbertable.draw.kit_chooser import Paper, kit_chooser, kits_of
from numbertable.draw.paper import Kit
from numbertable.engine.finding import games
from numbertable.ui.pages.page import Drawing, Page, Shell

LETTER_REGIONS = {"US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE"}


def page_at(shell: Shell, path: list[str]) -> Page | str:
    return PrintPage(shell, kits) if (kits := kits_of(games())) else ""


def _usual_paper() -> Paper:
    _, *subtags = window.navigator.language.upper().split("-")
    return Paper.A4 if LETTER_REGIONS.isdisjoint(subtags) else Paper.LETTER


class PrintPage(Page):
    def __init__(self, shell: Shell, kits: list[Kit]) -> None:
        super().__init__(shell)
        self._kits, self._paper = kits, _usual_paper()
        self.choose_kit(kits[0].name)

    def draw(self) -> Drawing:
        node = kit_chooser(self.shell.say, self._kits, self._kit, self._paper, self)
        return Drawing("print", node, self.shell.say("home.print"), insist=True, layout=self._paper)

    def choose_kit(self, name: str) -> None:
        self._kit = next(kit for kit in self._kits if kit.name == name)
        self.game = self._kit.game

    def choose_paper(self, name: str) -> None:
        self._paper = Paper(name)

    def print(self) -> None:
        # The print dialog blocks and sends events, so it must not open while Python is running.
        window.setTimeout(window.print.bind(window))
