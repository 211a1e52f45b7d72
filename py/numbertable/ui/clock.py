"""Time: the device's clock, written dates, and the page's own pauses."""

import asyncio

from pyscript import window

from numbertable.storage.days import SECONDS, Moment, start_of
from numbertable.ui.browser import js_object


class Clock:
    @property
    def tempo(self) -> float:
        """Tests and benchmarks set `numberTableTempo` to shorten pauses, and no other timer."""
        return float(getattr(window, "numberTableTempo", 1))

    def now(self) -> Moment:
        """The time zone may change while the page is open."""
        date = window.Date.new()
        return Moment(int(date.getTime() // 1000), int(-60 * date.getTimezoneOffset()))

    def written(self, day: int, /, language: str, **parts: str) -> str:
        """`parts` are those of `Intl.DateTimeFormat`."""
        tags = (tag for tag in window.navigator.languages if tag.startswith(f"{language}-"))
        date, options = window.Date.new(start_of(day) * 1000.0), js_object(timeZone="UTC", **parts)
        return str(date.toLocaleDateString(next(tags, language), options))

    async def pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds * self.tempo)

    async def painted(self) -> None:
        """Wait until what was drawn is on the screen, before work that will hold the page still."""
        await asyncio.sleep(0.1)

    async def midnight(self) -> None:
        """Wait for another day. A sleeping phone's timers stand still, so it looks each minute."""
        today = self.now().day
        while (moment := self.now()).day == today:
            await asyncio.sleep(min(60, SECONDS - (moment.time + moment.ahead) % SECONDS))
