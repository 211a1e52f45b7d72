"""Taking a learner through a game's lesson: a real table, with the others' moves written out."""

from collections.abc import Sequence

from numbertable.engine.coaching import Step
from numbertable.engine.errors import IllegalMove
from numbertable.engine.game import AnyGame
from numbertable.engine.players import Player
from numbertable.engine.protocols import Move
from numbertable.engine.table import new, played
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.sitting import Sitting
from numbertable.storage.save import Save
from numbertable.words import Phrase


class Tutor:
    """The learner has the first seat."""

    def __init__(self, game: AnyGame, names: Sequence[str], done: int = 0) -> None:
        """It goes straight to the step after those that are `done`."""
        lesson = game.coach().lesson
        players = [Player(names[0]), *(Player(name, "beginner") for name in names[1:])]
        table = new(game.name, players, seed=0, **lesson.options)
        self.sitting = Sitting(Save.of(played(table, lesson.opening)))
        self.steps = lesson.steps
        self.done = 0
        self.replies: list[str] = []
        while self.done < min(done, len(self.steps)):
            self.play(self.wanted) if self.wanted else self.read_on()
            while self.replies:
                self.reply()

    @property
    def step(self) -> Step | None:
        """What the learner is to do. None while the others reply, and at the end."""
        return None if self.replies or self.done == len(self.steps) else self.steps[self.done]

    @property
    def _accepted(self) -> list[Move]:
        legal = {str(move): move for move in self.sitting.table.legal_moves()}
        return [legal[move] for move in (self.step.moves if self.step else ()) if move in legal]

    @property
    def wanted(self) -> Move | None:
        return next(iter(self._accepted), None)

    @property
    def screen(self) -> Screen:
        screen = self.sitting.screen
        reading = self.step is not None and not self.step.moves
        return screen._replace(kind=Kind.LOOK) if reading else screen

    def play(self, move: Move | str) -> None:
        """The rules refuse an illegal move, and the lesson any other but the one it asked for."""
        if self.sitting.table.play(move).moves[-1] not in self._accepted:
            raise IllegalMove(Phrase("lesson.another-move"))
        self.sitting.play(move)
        self._advance()

    def read_on(self) -> None:
        self.sitting.proceed()
        self._advance()

    def _advance(self) -> None:
        self.replies = list(self.steps[self.done].replies)
        self.done += 1

    def reply(self) -> None:
        self.sitting.play(self.replies.pop(0))
