"""A table's pace: how long each move stays on show, and what is played out between moves."""

import time
from collections.abc import Sequence

from numbertable.draw.scene import Beat, Flight, Sound
from numbertable.storage.settings import PACES
from numbertable.ui.page import Shell

from .source import Linger

# Seconds, by how the move sounds: crossing cards must be followed, and a silent move is not seen.
PAUSES = {"cross": 1.3, None: 0.3}
PAUSE = 0.75


class Pace:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._shown_at = shell, time.monotonic()
        self.beat: Beat | None = None  # The one that is being played.
        self._screen: object = None  # The latest to have come up.

    def show_move(self, sound: Sound | None, flights: Sequence[Flight]) -> None:
        self._shown_at = time.monotonic()
        self._shell.fly(flights)
        self._shell.sound(sound)

    def linger(self, sound: Sound | None) -> Linger:
        """A wait for the move on show, which had that sound, to be seen. Thinking counts to it."""
        pace, clock = PACES[self._shell.settings["pace"]], self._shell.clock
        soonest = time.monotonic() + PAUSES[None] * pace
        until = max(soonest, self._shown_at + PAUSES.get(sound, PAUSE) * pace)

        async def wait() -> None:
            await clock.pause(max(0, until - time.monotonic()))
            while self.beat:
                await clock.pause(0.2)

        return wait

    def come_up(self, screen: object, beats: Sequence[Beat]) -> None:
        """Play a screen's own beats, if it is new. Those that are only motion may be left out."""
        if screen != self._screen:
            self._screen = screen
            still = beats and self._shell.browser.is_still
            self.play([beat for beat in beats if beat.again is not None] if still else beats)

    def play(self, beats: Sequence[Beat]) -> None:
        """One after another, in place of any that are under way."""
        shell = self._shell
        shell.tasks.stop("beat")
        self.beat = beat = beats[0] if beats else None
        if beat is None:
            return
        if beat.flights:
            shell.fly(beat.flights)
        if beat.words:
            shell.announce(beat.words)

        async def go_on() -> None:
            await shell.clock.pause(beat.seconds)
            self.play(beats[1:])

        shell.tasks.start("beat", go_on())

    def stay_awake(self, *, watching: bool) -> None:
        """The screen stays lit while there is something to watch and nothing to touch."""
        if not watching:
            self._shell.tasks.stop("awake")
        elif "awake" not in self._shell.tasks.started:
            self._shell.tasks.start("awake", self._shell.browser.stay_awake())
