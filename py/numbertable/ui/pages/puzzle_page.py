"""A puzzle: a new one, or one from a link."""

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, heading, link, tool
from numbertable.draw.nodes import Child, h
from numbertable.engine import thinking
from numbertable.engine.errors import RecordError
from numbertable.engine.finding import games
from numbertable.engine.links import read_link, write_link
from numbertable.engine.players import GRADES, Level, level_called
from numbertable.engine.table import Table, game_of, open_view
from numbertable.flow.days import day_address
from numbertable.flow.save import new_seed
from numbertable.ui import browser, clock
from numbertable.ui.pages.open_round import OpenRound
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import offer_link
from numbertable.words import Catalogue, Phrase


def page_at(shell: Shell, path: list[str]) -> Page | str:
    if not any(game.coach().puzzles for game in games().values()):
        return ""
    match path:
        case []:
            day = clock.now().day
            waiting = (g for g in GRADES if not shell.achievements.result(day, g).done)
            return day_address(day, next(waiting, GRADES[0]))
        case [grade] if grade in GRADES:
            return Setting(shell, new_seed(), level_called(grade))
        case ["at", *packed]:
            # A link holds the position, not a seed, so it outlives any change to the generator.
            table = read_link("#z=" + "".join(packed))
            puzzles = game_of(table).coach().puzzles
            if not (puzzles and puzzles.can_start(open_view(table))):
                raise RecordError(Phrase("record.bad-link"))
            return PuzzlePage(shell, table, Phrase("puzzle.title"))
    raise RecordError(Phrase("record.bad-link"))


def _address(table: Table) -> str:
    return "#puzzle/at/" + write_link(table).removeprefix("#z=")


class Setting(Page):
    """The wait while the worker makes a puzzle."""

    def __init__(self, shell: Shell, seed: int, grade: Level) -> None:
        super().__init__(shell)
        self._seed, self._grade = seed, grade

    def enter(self) -> None:
        self.run("puzzle", self._make())

    async def _make(self) -> None:
        puzzle = await self.shell.worker.run(thinking.puzzle, self._seed, self._grade)
        table, grade = puzzle.table, puzzle.grade
        browser.set_address(_address(table))
        title = Phrase("puzzle.graded", grade=Phrase(f"level.{grade}"))
        self.shell.open(PuzzlePage(self.shell, table, title))

    def draw(self) -> Drawing:
        words = self.shell.say("puzzle.making")
        return Drawing("loading", h("div.sheet-page", heading(words), h("progress", label=words)))


class PuzzlePage(OpenRound):
    @property
    def say(self) -> Catalogue:
        """The solver is spoken to, and the other seat keeps its own name."""
        usual = self.shell.say.seats(self.game, len(self.players))
        return self.shell.say.naming(self.game, usual, you=self._seat)

    def afterwards(self) -> Child:
        return button(
            self.say("puzzle.another"),
            does("grades", self._offer_grades),
            primary=True,
        )

    def tools(self) -> Child:
        say = self.say
        more = tool("games", say("puzzle.more"), does("grades", self._offer_grades))
        return more, tool("share", say("puzzle.share"), does("share", self._share))

    def _offer_grades(self) -> None:
        say = self.say
        grades = (link(say(f"puzzle.{grade}"), f"#puzzle/{grade}") for grade in GRADES)
        choice = dialogs.dialog(say, say("puzzle.another"), h("div.buttons", grades))
        self.shell.open_dialog(lambda: choice)

    def _share(self) -> None:
        say, field = self.say, offer_link(self, _address(self.start))
        self.shell.open_dialog(lambda: dialogs.dialog(say, say("puzzle.share"), field()))
