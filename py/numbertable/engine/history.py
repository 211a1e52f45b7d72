"""An immutable list that is cheap to extend."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_PAGE = 256


@dataclass(frozen=True, slots=True)
class History(Generic[T]):
    """Items in order. Full pages are shared, so a long game is not copied on every move.

    >>> list(History().then("a").then("b"))
    ['a', 'b']
    """

    pages: tuple[tuple[T, ...], ...] = ()
    latest: tuple[T, ...] = ()

    def then(self, item: T) -> "History[T]":
        if len(self.latest) == _PAGE:
            return History((*self.pages, self.latest), (item,))
        return History(self.pages, (*self.latest, item))

    def __len__(self) -> int:
        return len(self.pages) * _PAGE + len(self.latest)

    def __iter__(self) -> Iterator[T]:
        return chain(*self.pages, self.latest)
