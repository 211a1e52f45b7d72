"""Each game's drawing."""

from collections.abc import Callable
from typing import Any

from numbertable.ui.draw.cyclic import CyclicSurface
from numbertable.ui.draw.factor_friends import FactorFriendsSurface
from numbertable.ui.draw.surface import Surface

SURFACES: dict[str, Callable[[], Surface[Any]]] = {
    "factor-friends": FactorFriendsSurface,
    "cyclic": CyclicSurface,
}
