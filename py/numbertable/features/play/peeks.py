"""Peeking at a flat table: whose pad is held, and which of their looks they have had time for."""

from collections.abc import Sequence

from numbertable.engine.protocols import Seat

from .source import Source

QUICK_TAP = 0.25  # Seconds. A pad that is held no longer shows nothing.
READING = 0.8  # Seconds for each look, after which letting go spends it.
AT_ONCE = 3  # Looks. Any more wait for the next peek.


class Peeks:
    def __init__(self, source: Source) -> None:
        self._source, self._shell = source, source.shell
        self._held: Seat | None = None
        self.seat: Seat | None = None  # Whose cards are on show.
        self._read = 0  # Their looks at this many moves have been on show for long enough.

    def hold(self, seats: Sequence[Seat]) -> None:
        """The first of them peeks, and the others wait."""
        if (held := next(iter(seats), None)) == self._held:
            return
        self._shell.tasks.stop("peek")
        seat, read, self.seat, self._read, self._held = self.seat, self._read, None, 0, held
        if seat is not None and read:
            self._source.sitting.spend_looks(seat, read)
            self._source.store()
        if held is not None:
            self._shell.tasks.start("peek", self._begin())

    async def _begin(self) -> None:
        await self._shell.clock.pause(QUICK_TAP)
        self.seat = self._held
        self.read_on()

    @property
    def looks(self) -> Sequence[int]:
        return () if self.seat is None else self._source.sitting.pad_looks(self.seat)[:AT_ONCE]

    def read_on(self) -> None:
        """Time the looks on show, of which a move may have just added one."""

        async def read() -> None:
            await self._shell.clock.pause(READING)
            if self._source.screen().flat:
                self._read = unread[0] + 1
                self.read_on()

        if unread := [move for move in self.looks if move >= self._read]:
            self._shell.tasks.start("peek", read())
