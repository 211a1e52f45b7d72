"""What a game's drawing gives the page: its table top, and what taps on it mean."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from numbertable.flow.screen import Kind
from numbertable.game import Level, Move, Seat
from numbertable.ui.draw.nodes import Child, Node, h
from numbertable.words import Catalogue, Phrase, seat_name

V = TypeVar("V")
Sound = Literal["place", "swap", "pass", "flip", "refuse", "win"]


@dataclass(frozen=True, slots=True)
class Scene(Generic[V]):
    """Everything that drawing is told. The view is its only source of cards."""

    say: Catalogue  # It knows the players' names.
    levels: tuple[Level | None, ...]
    kind: Kind
    view: V
    seat: Seat | None = None
    since: int | None = None
    aid: bool = False  # Whether to show again what was seen before.


class Parts(NamedTuple):
    title: str  # Empty for the usual words of that kind of screen.
    detail: str
    board: Child
    tray: Child  # The edge of the table, where the hand lies.
    actions: Child


class Flight(NamedTuple):
    """A card that travels to where it is now drawn. Both ends are CSS selectors."""

    card: str
    origins: tuple[str, ...]  # The first that was on the page before the move is used.
    style: Literal["direct", "late", "crossing"] = "direct"


class Choice(NamedTuple):
    move: Move
    keep_passing: bool = False


class Surface(ABC, Generic[V]):
    """It keeps the half-made move of whoever is playing, and nothing of the game."""

    example: str  # A move to show in the field for typing one.

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """Forget the half-made move."""
        self.advised: Move | None = None
        self.refusal: Phrase | None = None
        self.held: Any = None
        self.again: int | None = None  # The old move that is being shown again.

    @abstractmethod
    def draw(self, scene: Scene[V]) -> Parts: ...

    @abstractmethod
    def tap(self, scene: Scene[V], target: list[str]) -> Choice | None:
        """A move, if the tap completes one. It need not be legal: the rules will say."""

    @abstractmethod
    def advise(self, move: Move) -> None:
        """Point at a move, and leave it one tap away."""

    @abstractmethod
    def story(self, view: V, latest: int, *, aid: bool = False) -> Sequence[tuple[int, Phrase]]:
        """The latest moves in words, each with its number. Public facts only."""

    @abstractmethod
    def motion(self, view: V) -> tuple[Sound | None, list[Flight]]:
        """How the latest move sounds and looks."""

    def score_sheet(self, scene: Scene[V]) -> Node | None:
        return None

    def first_focus(self, scene: Scene[V]) -> str:
        """Where the focus starts on a turn."""
        return ".hand button"

    def encore(self, view: V) -> Sequence[int] | None:
        """The moves that can be shown again. None in a game that has no use for it."""
        return None

    def show_again(self, view: V, move: int | None) -> list[Flight]:
        """Mark one of those moves, or with None the latest again."""
        return []


def player_tag(scene: Scene[Any], seat: Seat) -> Node:
    level = scene.levels[seat]
    name = h("bdi.name", scene.say.say(seat_name(scene.view.game, seat)))
    return h("span.player", name, level and h("small", scene.say(f"level.{level}")))
