"""The page of sheets to print."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from numbertable.draw.nodes import does
from numbertable.draw.paper import Kit, Order
from numbertable.engine import thinking
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.players import level_called
from numbertable.engine.table import open_view
from numbertable.storage.save import new_seed
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words.folders import package_of

from .draw import A4, LETTER, kit_chooser

LETTER_REGIONS = {"US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE"}


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    kits = kits_of(sorted(games(), key=lambda game: game not in parts))
    return PrintPage(shell, kits) if kits else Route.HOME.at()


def kits_of(games: Iterable[str]) -> list[Kit]:
    modules = (f"{package_of(game)}.draw.kits" for game in games)
    return [kit for name in modules if find_spec(name) for kit in import_module(name).KITS]


class PrintPage(Page):
    def __init__(self, shell: Shell, kits: list[Kit]) -> None:
        super().__init__(shell)
        self._kits = {kit.name: kit for kit in kits}
        _, *subtags = shell.browser.locale.upper().split("-")
        usual = {"kit": kits[0].name, "paper": A4 if LETTER_REGIONS.isdisjoint(subtags) else LETTER}
        self._order = Order(
            usual | {each.key: each.default for kit in kits for each in kit.choices}
        )

    def enter(self) -> None:
        self._start_afresh()

    def draw(self) -> Drawing:
        say, order = self.shell.say, self._order
        send, others = does("print", self.shell.browser.print), does("others", self._start_afresh)
        node = kit_chooser(say, self._kits, order, self._choose, send=send, others=others)
        return Drawing("print", node, say("home.print"), insist=True, layout=order.chosen["paper"])

    def _choose(self, key: str, value: str) -> None:
        self._order = self._order._replace(chosen={**self._order.chosen, key: value})
        if key != "paper":
            self._start_afresh()

    def _start_afresh(self) -> None:
        kit = self._kits[self._order.chosen["kit"]]
        self.game, self._order = kit.game, Order(self._order.chosen)
        self.shell.tasks.start("puzzles", self._make_puzzles(kit.puzzles))

    async def _make_puzzles(self, count: int) -> None:
        first = new_seed()
        for seed in range(first, first + count):
            grade = level_called(self._order.chosen["grade"])
            puzzle = await self.shell.worker.run(thinking.puzzle, seed, grade)
            made = (*self._order.puzzles, (open_view(puzzle.table), puzzle.solutions))
            self._order = self._order._replace(puzzles=made)
            self.shell.draw()
