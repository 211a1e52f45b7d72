"""A table's source of moves: this device, letters, a puzzle or a replay."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Protocol

from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does
from numbertable.draw.scene import AnyScene, Parts, Prompt, surface_of
from numbertable.engine import thinking
from numbertable.engine.errors import IllegalMove
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table
from numbertable.flow.screen import Screen, Takeback
from numbertable.flow.sitting import Sitting
from numbertable.storage.save import Save
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase

from .advice import Advice

Linger = Callable[[], Awaitable[None]]  # It waits until the move before has been seen.


class Controller(Protocol):
    """What a source, and its buttons, may ask of the table's page."""

    advice: Advice

    def proceed(self) -> None: ...
    def undo(self) -> None: ...
    def ask_for_hint(self) -> None: ...
    def list_moves(self) -> None: ...
    def show_move(self, first: int) -> None: ...
    def announce_moves(self, first: int) -> None: ...
    def carry_on(self) -> None: ...
    def start_over(self) -> None: ...
    def put_down(self) -> None: ...


class Source:
    """It holds the game, makes its moves and stores them, and words the prompt and the tools."""

    page: Controller  # The page sets it.
    sitting: Sitting  # The page asks for it only at a flat table, and to lay moves ahead.
    layout = "table playing"  # `data-layout`
    secret = False  # Whether the table is covered, and stands still, while its tab is hidden.
    tips: Collection[str] = ()  # The values of the setting under which it has tips.

    def __init__(self, shell: Shell, set_up: Table) -> None:
        self.shell, self.game, self.players = shell, set_up.game, set_up.players
        self.surface = surface_of(set_up.game)

    # What is on show.

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def public_view(self) -> View: ...

    @abstractmethod
    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt: ...

    @abstractmethod
    def tools(self, scene: AnyScene, parts: Parts) -> Child: ...

    def story_view(self) -> View:
        """The view from which the moves are told."""
        return self.public_view()

    def save(self) -> Save | None:
        """The stored game on show, unless it is a puzzle or is being played by link."""

    def say(self) -> Catalogue:
        return naming(self.shell.say, self.game, self.players)

    # What changes it. A move is stored before it is shown, and gives its number, from 1.

    def play(self, move: Move | str, *, standing: bool) -> int | None:
        """Make the person's move, or raise `IllegalMove`. None if there is nothing to show yet."""
        raise IllegalMove(Phrase("illegal.game-over"))

    def allow_resigning(self, seat: Seat) -> None:
        """Raises `IllegalMove` unless the person to move may type that seat's `resign`."""
        raise IllegalMove(Phrase("resign.not-here"))

    def waits(self) -> bool:
        """Whether something is to happen without a tap."""
        return False

    async def next_move(self, linger: Linger) -> int | None:
        """Let it happen. None if it is no move."""

    def proceed(self) -> None:
        """Lead on from a privacy screen, a look or a summary."""

    @property
    def help_cost(self) -> str | None:
        """The key of what a hint or an undo would cost now, if anything."""

    def at_a_cost(self, title: str, yes: str, give: Callable[[], None], *about: str) -> None:
        """Give some help, after asking if it is the first to cost something. The texts are keys."""
        if cost := self.help_cost:
            say, why = self.shell.say, list(map(self.shell.say, (*about, cost)))
            self.shell.ask(say(title), why, say("aid.no"), say(yes), does("agree", give))
        else:
            give()

    def takeback(self) -> Takeback | None:
        """What an undo would do."""

    def undo(self) -> bool:
        return False

    async def hint(self, view: View) -> tuple[Phrase, Move | None]:
        hint = await self.shell.worker.run(thinking.hint, view)
        self.note_help()
        return hint.phrase, hint.move

    def note_help(self) -> None:
        """A hint is about to be shown."""

    def store(self) -> None:
        """Store what has changed in the sitting."""

    def kept(self) -> Sequence[str]:
        """For each seat, what it had half done when the game was last stored."""
        return ()

    def keep(self, kept: tuple[str, ...]) -> None:
        """Store that."""

    # What happens round it.

    def enter(self) -> None:
        """The table has come on show."""

    def put_down(self) -> None:
        """Nobody can be assumed to hold the device any more."""

    def follow(self) -> bool:
        """Take over what another tab has stored. True if that has changed the game."""
        return False

    def on_back(self) -> None:
        """The browser has gone back, or forward, in its history."""
