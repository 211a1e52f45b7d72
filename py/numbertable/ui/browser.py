"""The browser's services: storage, the address and the language."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from numbertable.words import Catalogue, languages


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        # Merely naming it raises where storage is denied.
        storage = getattr(window, "localStorage", None)
        if storage is None or not hasattr(storage, "getItem"):
            raise OSError("no local storage")
        yield storage
    except JsException as error:
        raise OSError(error.message) from None


class LocalStore:
    """Reading thousands of games takes a tenth of a second, so of a large store it keeps a copy."""

    LARGE = 500  # Keys.

    def __init__(self) -> None:
        self._copy: dict[str, str] = {}

    def _note(self, key: str, text: str | None) -> None:
        if text is None:
            self._copy.pop(key, None)
        else:
            self._copy[key] = text

    def changed(self, key: str | None) -> None:
        """Another tab has written this key or, with None, may have written any."""
        if key is None:
            self._copy = {}
        else:
            with suppress(OSError):
                self.get(key)

    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            found = storage.getItem(key)
        self._note(key, text := found if isinstance(found, str) else None)
        return text

    def set(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, text)
        self._note(key, text)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)
        self._note(key, None)

    def everything(self) -> dict[str, str]:
        with _local_storage() as storage:
            if not self.LARGE < len(self._copy) == storage.length:
                # One long text crosses from JavaScript far sooner than thousands of short ones.
                self._copy = json.loads(window.JSON.stringify(storage))
        return dict(self._copy)


def media(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


async def painted() -> None:
    """Wait until what was drawn is on the screen, before work that will hold the page still."""
    await asyncio.sleep(0.1)


async def next_frame() -> None:
    """Wait until the browser has drawn a frame, however late. A hidden tab draws none."""
    await window.Promise.new(window.requestAnimationFrame.bind(window))
    await asyncio.sleep(0.02)


async def ask_to_keep_storage() -> None:
    """Without this, a browser that is short of room may clear the games."""
    with suppress(AttributeError, JsException):  # Only secure pages may ask.
        await window.navigator.storage.persist()


def is_installed() -> bool:
    return media("(display-mode: standalone)") or getattr(window.navigator, "standalone", 0) is True


def _is_safari() -> bool:
    """Or any other browser on an iPhone, since they all use its engine."""
    return str(window.navigator.vendor).startswith("Apple")


def has_storage_of_its_own() -> bool:
    """Safari gives an app on the home screen none of what the browser has stored."""
    return _is_safari() and is_installed()


async def will_keep_storage() -> bool:
    """Safari clears a site that goes unvisited for seven days, whatever it answers here."""
    with suppress(AttributeError, JsException):
        return not _is_safari() and bool(await window.navigator.storage.persisted())
    return False


def reload() -> None:
    window.location.reload()


def address_of(fragment: str) -> str:
    """Without the query, which is only ever some other site's tracker."""
    return str(window.location.href).partition("#")[0].partition("?")[0] + fragment


def set_address(fragment: str) -> None:
    """Change the address in place, leaving no step for the back button."""
    window.history.replaceState(None, "", address_of(fragment))


def preferred_language() -> str:
    liked = (part for tag in window.navigator.languages for part in (tag, tag.split("-")[0]))
    known = languages()
    return next((tag for tag in liked if tag in known), "en")


def _plural_rules(language: str) -> Callable[[int], str]:
    @cache
    def category(count: int) -> str:
        if language == "en":  # Loading the browser's rules takes a moment that English can save.
            return "one" if count == 1 else "other"
        return str(window.Intl.PluralRules.new(language).select(count))

    return category


def speak(language: str) -> Catalogue:
    """Put the page's fixed markup into a language, and return its catalogue."""
    say = Catalogue(language, _plural_rules(language))
    root = document.documentElement
    if root.lang != language or not document.querySelector("[data-say]").textContent:
        root.lang = language
        for element in document.querySelectorAll("[data-say]"):
            element.textContent = say(element.dataset.say)
        for element in document.querySelectorAll("[data-say-label]"):
            element.setAttribute("aria-label", say(element.dataset.sayLabel))
    return say
