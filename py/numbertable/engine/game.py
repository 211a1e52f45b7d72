"""What a game must provide, and finding the games: each is a folder that has a `GAME`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Generic, Literal

from numbertable.engine.by_link import ByLink
from numbertable.engine.coaching import Coach, Hint
from numbertable.engine.errors import IllegalMove, Refusal, excerpt
from numbertable.engine.options import OneOf, Option
from numbertable.engine.players import Level, Rung
from numbertable.engine.protocols import M, Move, S, Seat, State, V, View
from numbertable.engine.text import keyword, whole_number, words_of
from numbertable.words import Phrase
from numbertable.words.folders import game_folders, package_of

Computer = Callable[[V, Level, int, str | None], M]  # From a view, a level, a seed and a style.
# What a move shows the others. With "nothing" it only closes a turn, and is undone with the move
# before. With "cards", to undo it needs their consent.
Shown = Literal["nothing", "move", "cards"]


@dataclass(frozen=True, slots=True)
class Resign:
    """The one move of every game. It ends the game, whoever is to move."""

    seat: Seat

    def __str__(self) -> str:
        return f"resign {self.seat + 1}"


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[S, V, M]):
    """Generic in its state, view and move, so that mypy checks that its parts fit each other."""

    name: str
    seats: int
    options: tuple[Option, ...]
    start: Callable[[Mapping[str, str]], S]
    play: Callable[[S, M], S]
    view: Callable[[S, Seat | None], V]
    # Every card face up, seen from a seat or from none, and who has resigned, if anyone has.
    open_view: Callable[[S, Seat | None, Seat | None], V]
    parse_move: Callable[[str], M]
    shows: Callable[[M], Shown]
    # The moves, from the given one on, that left the viewer something to stop and look at. That
    # is a look for a seat, and for the spectator a summary.
    looks: Callable[[V, int], list[int]]
    help: OneOf  # `HINTS`, or `MEMORY_AID` where remembering is the game.
    # Whether, going by the spectator's view, the players have anything to keep from each other.
    hides: Callable[[V], bool] = lambda view: True
    # The move that the page makes for a person, and what it says: their only one, if the view
    # proves that. Given a seed, also one that they may leave to chance.
    unasked: Callable[[V, int | None], Hint[M] | None] = lambda view, seed: None
    # Who has lost on the score already. Their `resign` finishes the game, and is no giving up.
    beaten: Callable[[V], Seat | None] = lambda view: None
    by_link: ByLink | None = None  # How two people play it on two devices, if they can.
    # Whom one person faces, easiest first. The styles that appear here are the game's styles.
    ladder: tuple[Rung, ...] = ()
    # The options of the seats' `young` and `classroom`, where those are not the defaults.
    presets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def read_move(self, text: str) -> Move:
        if (words := words_of(text))[:1] != ["resign"]:
            return self.parse_move(text)
        if not 0 < (number := whole_number(" ".join(words[1:])) or 0) <= self.seats:
            raise IllegalMove(Phrase("illegal.resign-seat", seats=self.seats))
        return Resign(number - 1)

    # These two are imported from the game's folder when wanted, so the page starts without them.

    def computer(self) -> Computer[V, M]:
        choose: Computer[V, M] = import_module(f"{package_of(self.name)}.computer").choose
        return choose

    def coach(self) -> Coach[S, V, M]:
        coach: Coach[S, V, M] = import_module(f"{package_of(self.name)}.coach").COACH
        return coach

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
