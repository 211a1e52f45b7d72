"""Opening a puzzle: a new one, or one from a link."""

from numbertable.engine import thinking
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.players import GRADES, Level, level_called
from numbertable.engine.records.links import read_link, write_link
from numbertable.engine.table import game_of, open_view
from numbertable.features.play.page import TablePage
from numbertable.storage.save import new_seed
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Page, Shell
from numbertable.words import Phrase

from . import draw
from .source import PuzzleSource


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    if not any(game.coach().puzzles for game in games().values()):
        return Route.HOME.at()
    if route is Route.PUZZLE and len(parts) == 1 and parts[0] in GRADES:
        grade = level_called(parts[0])
        return LoadingPage(shell, draw.making(shell.say), lambda _: _made(shell, grade))
    if route is Route.SHARED_PUZZLE:
        # A link holds the position, not a seed, so it outlives any change to the generator.
        table = read_link(Route.COMPRESSED.at("".join(parts)))
        if (puzzles := game_of(table).coach().puzzles) and puzzles.can_start(open_view(table)):
            return TablePage(shell, PuzzleSource(shell, table, Phrase("puzzle.title")))
    raise RecordError(Phrase("record.bad-link"))


async def _made(shell: Shell, grade: Level) -> Page:
    puzzle = await shell.worker.run(thinking.puzzle, new_seed(), grade)
    shell.browser.set_address(write_link(puzzle.table, Route.SHARED_PUZZLE))
    title = Phrase("puzzle.graded", grade=Phrase(f"level.{grade}"))
    return TablePage(shell, PuzzleSource(shell, puzzle.table, title))
