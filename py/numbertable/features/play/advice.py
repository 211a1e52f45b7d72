"""What a table's prompt is telling its viewer: a hint, a refusal or a remark."""

from collections.abc import Awaitable, Callable

from numbertable.engine.protocols import Move
from numbertable.ui.tasks import Tasks
from numbertable.words import Phrase

Hinted = tuple[Phrase, Move | None]


class Advice:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self.give(None)

    def give(self, words: Phrase | None, move: Move | None = None) -> None:
        """Say something, and perhaps point at a move, in place of all that was said or asked."""
        self._tasks.stop("hint")
        self.words, self.move = words, move
        self.refusal: Phrase | None = None
        self.remark: Phrase | None = None  # Unlike the rest, it is for anyone to read.

    def alert(self, *, live: bool) -> Phrase | None:
        return (live and (self.refusal or self.words)) or self.remark

    def seek(self, hint: Callable[[], Awaitable[Hinted]], then: Callable[[], None]) -> None:
        async def think() -> None:
            try:
                self.words, self.move = await hint()
            except OSError:
                self.words = Phrase("trouble.later")
            self.refusal = None
            then()

        self.give(Phrase("hint.thinking"))
        self._tasks.start("hint", think())
