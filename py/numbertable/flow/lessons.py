"""A short lesson for each game: a real table, with the other seats' moves written out."""

from typing import NamedTuple

from numbertable.errors import IllegalMove
from numbertable.flow.save import Save
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.sitting import Sitting
from numbertable.game import Move
from numbertable.games import GAMES
from numbertable.table import Player, new
from numbertable.words import Phrase


class Step(NamedTuple):
    name: str  # Its words are `lesson.<name>` and `lesson.<name>.how`.
    move: str | None  # The learner's, or None if they only read on.
    replies: tuple[str, ...] = ()
    pointed: bool = True  # Whether the move is marked before the learner has had a try.


class Script(NamedTuple):
    options: dict[str, str]
    opening: str  # The moves made before the lesson starts.
    steps: tuple[Step, ...]


SCRIPTS = {
    "factor-friends": Script(
        {"rounds": "1", "first": "2"},
        "",
        (
            Step("pick", "hand 1 3 4 6 7 8 14 16", ("hand 1 2 6 10 11 12 13 15", "6@b2")),
            Step("discard", None),
            Step("factors", "3@c2", ("15@d2",)),
            Step("lonely", "7@b4", ("2@d4",)),
            Step("gap", "14@c4", ("12@a2",), pointed=False),
            Step("low", "1@b3", ("pass",)),
            Step("tie", "pass"),
        ),
    ),
    "cyclic": Script(
        {"deal": "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"},
        "play AS 1, play AH 1, play AC 1, play AD 1, play 4S 2, play 2S 2, play 4H 2, play 4D 2, "
        "play 2H 3, play 5H 3, play 2C 3, play 2D 3, play 8C 4, play 8D 4, play 8S 4, play 8H 4",
        (
            Step("sevenths", None),
            Step("play", "play 7D 6", ("play 4C 5", "play 5C 5", "play 5D 5")),
            Step("spare", "play 7H 5"),
            Step("wait", "end", ("swap S5 H3",)),
            Step("look", None, ("swap S5 C2",)),
            Step("remember", None, ("swap C2 D1",)),
            Step("swap", "swap S5 D1", pointed=False),
            Step("declare", "declare"),
        ),
    ),
}


class Lesson:
    """The learner has the first seat."""

    def __init__(self, game: str, names: list[str]) -> None:
        script = SCRIPTS[game]
        players = [Player(names[0]), *(Player(name, "easy") for name in names[1:])]
        table = new(game, players, seed=0, **script.options)
        for move in filter(None, script.opening.split(", ")):
            table = table.play(move)
        self.sitting = Sitting(Save.of(table))
        self.steps = script.steps
        self.done = 0
        self.replies: list[str] = []

    @property
    def step(self) -> Step | None:
        """What the learner is to do. None while the others reply, and at the end."""
        return None if self.replies or self.done == len(self.steps) else self.steps[self.done]

    @property
    def wanted(self) -> Move | None:
        move = self.step and self.step.move
        return GAMES[self.sitting.table.game].parse_move(move) if move else None

    @property
    def screen(self) -> Screen:
        screen = self.sitting.screen
        reading = self.step is not None and self.step.move is None
        return screen._replace(kind=Kind.LOOK) if reading else screen

    def play(self, move: Move | str) -> None:
        """The rules refuse an illegal move, and the lesson any other but the one it asked for."""
        if self.sitting.table.play(move).moves[-1] != self.wanted:
            raise IllegalMove(Phrase("lesson.another-move", move=str(self.wanted)))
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
