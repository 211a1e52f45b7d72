"""Print and play."""

from pyscript import window

from numbertable.draw.kit_chooser import Paper, kit_chooser, kits_of
from numbertable.draw.paper import Kit, Order
from numbertable.engine import thinking
from numbertable.engine.finding import games
from numbertable.engine.players import level_called
from numbertable.engine.table import open_view
from numbertable.flow.save import new_seed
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
        self._order = Order({choice.key: choice.default for kit in kits for choice in kit.choices})
        self.choose_kit(kits[0].name)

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
        self.run("puzzles", self._make_puzzles())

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
        # The print dialog blocks and sends events, so it must not open while Python is running.
        window.setTimeout(window.print.bind(window))
