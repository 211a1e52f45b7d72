"""What a button or a field does. Each is given its function, so mypy and an editor can follow it.

The names are only handles in the markup, by which the page finds the function again.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec

P = ParamSpec("P")


@dataclass(repr=False)
class Action:
    """What a button does."""

    name: str  # `data-action`
    arg: str | None  # `data-arg`, which tells apart the actions of one name.
    run: Callable[[], object] = field(compare=False)


@dataclass(repr=False)
class Field:
    """What a change to a field does."""

    name: str
    change: Callable[[str], object] = field(compare=False)  # Is given the new value.


def does(name: str, run: Callable[P, object], *args: P.args, **keys: P.kwargs) -> Action:
    """
    >>> does("greet", print, "Hello", 2).arg
    'Hello 2'
    """
    return Action(name, " ".join(map(str, args)) or None, partial(run, *args, **keys))
