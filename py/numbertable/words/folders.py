"""Where the games are. Words are the lowest layer that has to know."""

import os
from functools import cache

_GAMES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "games")


@cache
def game_folders() -> dict[str, str]:
    """Each game's folder, by the game's name: the folder's, with `-` for `_`."""
    paths = {name: os.path.join(_GAMES, name) for name in sorted(os.listdir(_GAMES))}
    return {name.replace("_", "-"): path for name, path in paths.items() if _is_package(path)}


def _is_package(path: str) -> bool:
    # The built site has only bytecode, and a deleted game may leave its __pycache__ behind.
    return any(os.path.isfile(os.path.join(path, f"__init__.{kind}")) for kind in ("py", "pyc"))


def package_of(game: str) -> str:
    return "numbertable.games." + game.replace("-", "_")
