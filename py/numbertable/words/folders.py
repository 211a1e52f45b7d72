"""Where the games and the features are. Words are the lowest layer that has to know."""

import os
from functools import cache

_PACKAGE = os.path.dirname(os.path.dirname(__file__))


@cache
def folders_in(layer: str) -> dict[str, str]:
    """Each one's path by its name, which is the folder's with `-` for `_`."""
    parent = os.path.join(_PACKAGE, layer)
    paths = {name.replace("_", "-"): f"{parent}/{name}" for name in sorted(os.listdir(parent))}
    # Going by its words: its code may come later, or have been deleted and left __pycache__.
    return {name: path for name, path in paths.items() if os.path.isdir(f"{path}/words")}


def game_folders() -> dict[str, str]:
    return folders_in("games")


def package_of(game: str) -> str:
    return "numbertable.games." + game.replace("-", "_")
