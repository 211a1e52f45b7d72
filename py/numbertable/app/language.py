"""Choosing the page's language, and putting its fixed markup into it."""

from collections.abc import Callable
from functools import cache

from pyscript import document, window

from numbertable.words import Catalogue, languages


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
