"""The list of games."""

from numbertable import cyclic, factor_friends
from numbertable.errors import Refusal, excerpt
from numbertable.game import Game
from numbertable.typed import keyword
from numbertable.words import Phrase

GAMES = {game.name: game for game in (factor_friends.GAME, cyclic.GAME)}


def game_called(name: str) -> Game:
    if game := GAMES.get(keyword(name)):
        return game
    found = excerpt(name.strip())
    raise Refusal(Phrase("record.bad-value", key="game", found=found, choices=", ".join(GAMES)))
