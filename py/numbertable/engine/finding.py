"""Finding the games. A game is a folder of `numbertable/games` that has a `GAME`."""

from functools import cache
from importlib import import_module

from numbertable.engine.errors import Refusal, excerpt
from numbertable.engine.game import AnyGame
from numbertable.engine.text import keyword
from numbertable.words import Phrase
from numbertable.words.folders import game_folders, package_of


@cache
def games() -> dict[str, AnyGame]:
    """Every game by its name, those for the fewest players first."""
    found: list[AnyGame] = [import_module(package_of(name)).GAME for name in game_folders()]
    return {game.name: game for game in sorted(found, key=lambda game: game.seats)}


def game_called(name: str) -> AnyGame:
    if game := games().get(keyword(name)):
        return game
    found = excerpt(name.strip())
    raise Refusal(Phrase("record.bad-value", key="game", found=found, choices=", ".join(games())))
