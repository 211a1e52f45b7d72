"""Speaking of the players at a table, and to its person if it has only one."""

from collections.abc import Sequence
from functools import lru_cache

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue
from numbertable.words.names import called, isolated


def lone_person(players: Sequence[Player]) -> Seat | None:
    people = [seat for seat, player in enumerate(players) if player.level is None]
    return people[0] if len(people) == 1 else None


@lru_cache(maxsize=4)
def naming(
    say: Catalogue,
    game: str,
    players: tuple[Player, ...],
    *,
    you: bool = True,
    seat: Seat | None = None,
) -> Catalogue:
    """`seat` is the one to speak to in a game by link, where each device has one person."""
    names = called(say, game, [player.name for player in players])
    spoken_to = lone_person(players) if you and seat is None else seat
    return say.naming(game, list(map(isolated, names)), spoken_to)
