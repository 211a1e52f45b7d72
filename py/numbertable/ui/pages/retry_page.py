"""Another try at a move that a review found fault with."""

from pyscript import window

from numbertable.draw.actions import does
from numbertable.draw.controls import button, tool
from numbertable.draw.nodes import Child
from numbertable.engine.table import Table, game_of, lay, open_view, played
from numbertable.ui.pages.open_round import OpenRound
from numbertable.ui.pages.page import Page, Shell
from numbertable.words import Phrase


class RetryPage(OpenRound):
    def __init__(self, shell: Shell, table: Table, review: Page) -> None:
        game = game_of(table)
        puzzles = game.coach().puzzles
        assert puzzles
        options, moves = puzzles.alone(open_view(table))
        alone = played(lay(game, table.players, options), moves)
        super().__init__(shell, alone, Phrase("review.retry"))
        self._review = review

    def task(self) -> str:
        """It may be a pass that wins, so the move before is part of the task."""
        latest = (self.say.say(phrase) for _, phrase in self.story(1))
        return " ".join([*latest, self.say("review.task")])

    def afterwards(self) -> Child:
        return button(self.say("review.back"), does("back", self._go_back), primary=True)

    def tools(self) -> Child:
        return tool("back", self.say("review.back.short"), does("back", self._go_back))

    def enter(self) -> None:
        window.history.pushState(None, "")  # So that the back button leads to the review.
        super().enter()

    def _go_back(self) -> None:
        window.history.back()

    def on_back(self) -> None:
        self.shell.open(self._review)
