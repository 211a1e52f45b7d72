"""The device's clock and time zone, which may change while the page is open, and written dates."""

import asyncio

from pyscript import window

from numbertable.flow.days import SECONDS, Moment, start_of
from numbertable.ui.browser import js_object


def now() -> Moment:
    date = window.Date.new()
    return Moment(int(date.getTime() // 1000), int(-60 * date.getTimezoneOffset()))


def written(day: int, language: str, /, **parts: str) -> str:
    """`parts` are those of `Intl.DateTimeFormat`."""
    options = js_object(timeZone="UTC", **parts)
    tag = next((t for t in window.navigator.languages if t.startswith(f"{language}-")), language)
    return str(window.Date.new(start_of(day) * 1000.0).toLocaleDateString(tag, options))


async def midnight() -> None:
    """Wait for another day. A sleeping phone's timers stand still, so this looks each minute."""
    today = now().day
    while (moment := now()).day == today:
        await asyncio.sleep(min(60, SECONDS - (moment.time + moment.ahead) % SECONDS))
