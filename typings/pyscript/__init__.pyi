"""The part of PyScript that the page uses. Browser objects are untyped."""

from typing import Any

document: Any
window: Any
