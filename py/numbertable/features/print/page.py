"""The page of sheets to print."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from numbertable.draw.paper import Kit, Order
from numbertable.engine import thinking
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.players import level_called
from numbertable.engine.table import open_view
from numbertable.storage.save import new_seed
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words.folders import package_of

from .draw import Paper, kit_chooser

LETTER_REGIONS = {"US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE"}


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    return PrintPage(shell, kits) if (kits := kits_of(games())) else Route.HOME.at()


def kits_of(games: Iterable[str]) -> list[Kit]:
    modules = (f"{package_of(game)}.draw.kits" for game in games)
    return [kit for name in modules if find_spec(name) for kit in import_module(name).KITS]


def _usual_paper(locale: str) -> Paper:
    _, *subtags = locale.upper().split("-")
    return Paper.A4 if LETTER_REGIONS.isdisjoint(subtags) else Paper.LETTER


class PrintPage(Page):
    def __init__(self, shell: Shell, kits: list[Kit]) -> None:
        super().__init__(shell)
        self._kits, self._paper = kits, _usual_paper(shell.browser.locale)
        self._order = Order({choice.key: choice.default for kit in kits for choice in kit.choices})

    def enter(self) -> None:
        self.choose_kit(self._kits[0].name)

    def draw(self) -> Drawing:
        say = self.shell.say
        node = kit_chooser(say, self._kits, self._kit, self._order, self._paper, self)
        return Drawing("print", node, say("home.print"), insist=True, layout=self._paper)

    def choose_kit(self, name: str) -> None:
        self._kit = next(kit for kit in self._kits if kit.name == name)
        self.game = self._kit.game
        self.draw_puzzles()

    def choose(self, key: str, value: str) -> None:
        self._order = Order({**self._order.chosen, key: value})
        self.draw_puzzles()

    def draw_puzzles(self) -> None:
        self._order = self._order._replace(puzzles=())
        self.shell.tasks.start("puzzles", self._make_puzzles())

    async def _make_puzzles(self) -> None:
        first = new_seed()
        for seed in range(first, first + self._kit.puzzles):
            grade = level_called(self._order.chosen["grade"])
            puzzle = await self.shell.worker.run(thinking.puzzle, seed, grade)
            made = (*self._order.puzzles, (open_view(puzzle.table), puzzle.solutions))
            self._order = self._order._replace(puzzles=made)
            self.shell.draw()

    def choose_paper(self, name: str) -> None:
        self._paper = Paper(name)

    def print(self) -> None:
        self.shell.browser.print()
