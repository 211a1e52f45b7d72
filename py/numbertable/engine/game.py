"""What a game must provide, and finding the games: each is a folder that has a `GAME`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Generic

from numbertable.engine.by_link import ByLink
from numbertable.engine.coaching import Coach, Hint
from numbertable.engine.errors import Refusal, excerpt
from numbertable.engine.options import Option
from numbertable.engine.players import Level, Rung
from numbertable.engine.protocols import M, Move, S, Seat, State, V, View
from numbertable.engine.text import keyword
from numbertable.words import Phrase
from numbertable.words.folders import game_folders, package_of

Computer = Callable[[V, Level, int], M]  # Its move, from a view, a level and a seed.


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[S, V, M]):
    """Generic in its state, view and move, so that mypy checks that its parts fit each other."""

    name: str
    seats: int
    options: tuple[Option, ...]
    start: Callable[[Mapping[str, str]], S]
    play: Callable[[S, M], S]
    view: Callable[[S, Seat | None], V]
    # Every card face up, seen from a seat or from none: for finished games and puzzles.
    open_view: Callable[[S, Seat | None], V]
    parse_move: Callable[[str], M]
    # These two import their code when they are called, so that the page starts without it.
    computer: Callable[[], Computer[V, M]]
    coach: Callable[[], Coach[S, V, M]]
    # Whether a move shows anyone a card, so that taking it back needs the others' consent.
    reveals: Callable[[M], bool]
    # Whether the latest move in a view left something for the whole table to look at.
    pauses: Callable[[V], bool]
    # Whether a move, from the given one on, gave the view's seat a passing look at cards.
    # None in a game that asks nobody to remember.
    looks: Callable[[V, int], bool] | None = None
    # The move that a person may leave standing, to be made for them until the next pause.
    standing_move: M | None = None
    # The move that only closes a turn. Undo takes it back together with the move before.
    closing_move: M | None = None
    # Whether, going by the spectator's view, the players have anything to keep from each other.
    hides: Callable[[V], bool] = lambda view: True
    # The only move that the player to move can have, if this view proves it, and what to say.
    forced: Callable[[V], Hint[M] | None] | None = None
    # The choice that a person may leave to chance, if one is due, from their view and a seed.
    deal: Callable[[V, int], Hint[M] | None] | None = None
    # Where people pick their hands: those that a seat picked, from a finished game's record.
    hands_in: Callable[[str, Seat], Sequence[Sequence[int]]] | None = None
    # How two people play it on two devices, if they can.
    by_link: ByLink | None = None
    # Whom one person faces, easiest first. The styles that appear here are the game's styles,
    ladder: tuple[Rung, ...] = ()
    # and this gives the computer in one of them. It too imports its code when it is called.
    styled: Callable[[str], Computer[V, M]] | None = None

    @property
    def styles(self) -> tuple[str, ...]:
        """In the order in which they first lead a rung, then any that never do."""
        players = [*(rung[0] for rung in self.ladder), *(p for rung in self.ladder for p in rung)]
        return tuple(dict.fromkeys(player.style for player in players if player.style))


# Shared code only ever hands a game back its own states, views and moves.
AnyGame = Game[State, View, Move]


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


def style_called(game: AnyGame, name: str) -> str:
    if name in game.styles:
        return name
    if not game.styles:
        raise Refusal(Phrase("record.no-styles", found=excerpt(name)))
    raise Refusal(Phrase("record.bad-style", found=excerpt(name), styles=", ".join(game.styles)))
