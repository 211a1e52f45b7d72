"""Speaking of the players at a table, and to its person if it has only one."""

from collections.abc import Sequence

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue
from numbertable.words.names import called, isolated


def lone_person(players: Sequence[Player]) -> Seat | None:
    people = [seat for seat, player in enumerate(players) if player.level is None]
    return people[0] if len(people) == 1 else None


def naming(say: Catalogue, game: str, players: Sequence[Player], *, you: bool = True) -> Catalogue:
    names = called(say, game, [player.name for player in players])
    return say.naming(game, list(map(isolated, names)), lone_person(players) if you else None)
