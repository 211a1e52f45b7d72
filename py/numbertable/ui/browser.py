"""What a page may ask of the browser: its address, its storage's safety, its fields, the time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from typing import Any

from pyodide.ffi import JsException, create_once_callable, to_js
from pyscript import document, window

from numbertable.engine.addresses import Route
from numbertable.storage.days import SECONDS, Moment, start_of
from numbertable.storage.export import ChosenFile

SETTLING = 0.3  # Seconds in which what one tab has stored reaches the others.
LONGEST_WAIT = 30
TABLET = "(min-width: 900px) and (min-height: 600px), (min-width: 600px) and (min-height: 900px)"


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def media(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


class Browser:
    def __init__(self) -> None:
        self.locale = str(window.navigator.language)
        self.languages: list[str] = list(window.navigator.languages)
        self.is_embedded = not window.Object.is_(window.top, window)
        # Or any other browser on an iPhone, since they all use its engine.
        self.is_safari = str(window.navigator.vendor).startswith("Apple")

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def is_still(self) -> bool:
        return media("(prefers-reduced-motion: reduce)")

    def has_room(self) -> bool:
        return media(TABLET)

    @property
    def is_installed(self) -> bool:
        standalone = getattr(window.navigator, "standalone", False)
        return standalone is True or media("(display-mode: standalone)")

    @staticmethod
    @cache
    def plural(language: str, count: int) -> str:
        if language == "en":  # Loading the browser's rules takes a moment that English can save.
            return "one" if count == 1 else "other"
        return str(window.Intl.PluralRules.new(language).select(count))

    def url_of(self, address: str) -> str:
        """Without the query, which is only ever some other site's tracker."""
        site = str(window.location.href).partition("#")[0].partition("?")[0]
        return site if address == Route.HOME.at() else site + address

    def set_address(self, address: str) -> None:
        """Change it in place, leaving no step for the back button."""
        if (url := self.url_of(address)) != window.location.href or window.history.state:
            window.history.replaceState(None, "", url)  # Even for no change, it takes 10 ms.

    def add_step(self) -> None:
        """Give the back button a step with the same address."""
        window.history.pushState(None, "")

    def go_back(self) -> None:
        window.history.back()

    def reload(self) -> None:
        window.location.reload()

    def print(self) -> None:
        # The print dialog blocks and sends events, so it must not open while Python is running.
        window.setTimeout(window.print.bind(window))

    async def ask_to_keep_storage(self) -> None:
        """Without this, a browser that is short of room may clear the games."""
        with suppress(AttributeError, JsException):  # Only secure pages may ask.
            await window.navigator.storage.persist()

    async def will_keep_storage(self) -> bool:
        """Safari clears a site that goes unvisited for seven days, whatever it answers here."""
        with suppress(AttributeError, JsException):
            return not self.is_safari and bool(await window.navigator.storage.persisted())
        return False

    async def stay_awake(self) -> None:
        """Keep the screen lit until cancelled. A browser may have no such lock, or refuse it."""
        with suppress(AttributeError, JsException):
            asked = asyncio.ensure_future(window.navigator.wakeLock.request("screen"))
            try:
                await asyncio.Event().wait()
            finally:
                (await asked).release()

    @asynccontextmanager
    async def turn_at(self, name: str) -> AsyncIterator[None]:
        """Wait for other tabs to finish the same work, unless one is asleep or has no locks."""
        ours, done = asyncio.Event(), asyncio.Event()

        async def hold(_: object) -> None:
            ours.set()
            await done.wait()
            await asyncio.sleep(SETTLING)

        try:
            with suppress(AttributeError, JsException, TimeoutError):
                asked = window.navigator.locks.request(name, create_once_callable(hold))
                ended = asyncio.gather(asked, return_exceptions=True)
                ended.add_done_callback(lambda _: ours.set())  # The browser may refuse.
                await asyncio.wait_for(ours.wait(), LONGEST_WAIT)
            yield
        finally:
            done.set()

    def text_in(self, field: str) -> str:
        return str(document.querySelector(field).value)

    def select(self, field: str) -> None:
        document.querySelector(field).select()

    def scroll_to(self, selector: str) -> None:
        if element := document.querySelector(selector):
            element.scrollIntoView()

    def take_files(self, field: str) -> list[ChosenFile]:
        """The field is emptied, so that the same file can be chosen again once it is mended."""
        chooser = document.querySelector(field)
        files, chooser.value = list(chooser.files), ""
        return [ChosenFile(file.name, file.size, partial(_read, file)) for file in files]


async def _read(file: Any) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException as error:
        raise OSError(error.message) from None


class Clock:
    """The device's clock, written dates, and the page's own pauses."""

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
