"""Another try at a move that a review found fault with. It is a puzzle."""

from numbertable.draw.controls import button, tool
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does
from numbertable.engine.players import Player
from numbertable.engine.table import Table, game_of, lay, open_view, played
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Source
from numbertable.features.puzzle.source import PuzzleSource
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase, seat_name


class SecondTry(PuzzleSource):
    def __init__(self, shell: Shell, table: Table, review: Source) -> None:
        game = game_of(table)
        puzzles = game.coach().puzzles
        assert puzzles
        options, moves = puzzles.alone(open_view(table))
        players = [Player(each.name) for each in table.players]  # The defence is at no level.
        alone = played(lay(game, players, {**table.options, **options}), moves)
        side = seat_name(table.game, table.to_move or 0)
        self._own = review.say().you == side
        title = Phrase("review.retry") if self._own else Phrase("puzzle.side", player=side)
        super().__init__(shell, alone, title)
        self._review = review

    def enter(self) -> None:
        self.shell.browser.add_step()  # So that the back button leads to the review.
        super().enter()

    def on_back(self) -> None:
        self.shell.open(TablePage(self.shell, self._review))

    def say(self) -> Catalogue:
        """On another's side, "You" could mean either player, so both go by their names."""
        if self._own:
            return self._review.say()
        return naming(self.shell.say, self.game, self.players, you=False)

    def task(self, say: Catalogue) -> str:
        """It may be a pass that wins, so the move before is part of the task."""
        latest = (say.say(phrase) for _, phrase in self.surface.story(self.public_view(), 1))
        return " ".join([*latest, say("review.task")])

    def afterwards(self, say: Catalogue) -> Child:
        return button(say("review.back"), does("back", self.shell.browser.go_back), primary=True)

    def ways_out(self, say: Catalogue) -> Child:
        return tool("back", say("review.back.short"), does("back", self.shell.browser.go_back))
