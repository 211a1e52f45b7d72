"""Another try at a move that a review found fault with. It is a puzzle."""

from numbertable.draw.controls import button, tool
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does
from numbertable.engine.table import Table, game_of, lay, open_view, played
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Source
from numbertable.features.puzzle.source import PuzzleSource
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase


class SecondTry(PuzzleSource):
    def __init__(self, shell: Shell, table: Table, review: Source) -> None:
        game = game_of(table)
        puzzles = game.coach().puzzles
        assert puzzles
        options, moves = puzzles.alone(open_view(table))
        alone = played(lay(game, table.players, options), moves)
        super().__init__(shell, alone, Phrase("review.retry"))
        self._review = review

    def enter(self) -> None:
        self.shell.browser.add_step()  # So that the back button leads to the review.
        super().enter()

    def on_back(self) -> None:
        self.shell.open(TablePage(self.shell, self._review))

    def say(self) -> Catalogue:
        return naming(self.shell.say, self.game, self.players)

    def task(self, say: Catalogue) -> str:
        """It may be a pass that wins, so the move before is part of the task."""
        latest = (say.say(phrase) for _, phrase in self.surface.story(self.public_view(), 1))
        return " ".join([*latest, say("review.task")])

    def afterwards(self, say: Catalogue) -> Child:
        return button(say("review.back"), does("back", self.shell.browser.go_back), primary=True)

    def ways_out(self, say: Catalogue) -> Child:
        return tool("back", say("review.back.short"), does("back", self.shell.browser.go_back))
