"""A surface: how a game draws its table. It keeps nothing, so the same scene draws the same."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Generic, Literal, NamedTuple

from numbertable.draw.nodes import Child, Node
from numbertable.draw.scene import G, Scene
from numbertable.engine.protocols import M, Move, Seat, V, View
from numbertable.words import Phrase
from numbertable.words.folders import package_of

Sound = Literal["tick", "cross", "knock", "flip", "refuse", "win"]
Story = Sequence[tuple[int, Phrase]]  # Moves in words, each with its number.


class Parts(NamedTuple):
    title: str  # Empty for the usual words of that kind of screen.
    detail: str
    board: Child
    tray: Child  # The edge of the table, where the hand lies.
    actions: Child
    style: str = ""  # Classes for the whole table.


class Prompt(NamedTuple):
    """What a page says and offers at a table. Whatever is None is left as the game drew it."""

    title: str | None = None
    detail: str | None = None
    actions: Child = None
    tray: Child = None
    style: str = ""  # More classes for the whole table.
    screen: str = ""  # `data-screen`, where that is not the scene's kind.


class Flight(NamedTuple):
    """A card that travels to where it is now drawn. Both ends are CSS selectors."""

    card: str
    origins: tuple[str, ...]  # The first that was on the page before the move is used.
    style: Literal["direct", "late", "crossing"] = "direct"


class Incident(NamedTuple):
    """Something that the whole table saw befall a seat, and that its players may react to."""

    move: int  # From 1.
    kind: Literal["discard", "wrong", "round"]  # A card lost, a wrong claim, a round won.
    seat: Seat


class Encore(NamedTuple):
    """Moves that can be shown again, and the tool that does it."""

    words: Phrase
    shortcut: str
    flights: dict[int, list[Flight]]  # By the move, from 0.


class Surface(ABC, Generic[V, M, G]):
    empty: G  # The grip of someone who has touched nothing.
    example: str  # A move to show in the field for typing one.
    shortcuts: tuple[str, ...] = ()  # The words of the game's own, for the list of them.

    @abstractmethod
    def draw(self, scene: Scene[V, M, G]) -> Parts: ...

    @abstractmethod
    def story(
        self, view: V, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
    ) -> Story:
        """The latest moves that are worth a line. Public facts only."""

    def motion(self, view: V) -> tuple[Sound | None, list[Flight]]:
        """How the latest move sounds and looks."""
        return "tick", []

    def incidents(self, view: V) -> Sequence[Incident]:
        """All so far, in order. It is given the spectator's view."""
        return ()

    def turning(self, scene: Scene[V, M, G]) -> float:
        """Seconds for which the cards that this screen shows are still turning face up."""
        return 0

    def offered(self, view: V, grip: G, luck: int) -> G:
        """The grip with which a newcomer's turn begins, such as a suggested hand."""
        return grip

    def let_go(self, grip: G) -> G:
        """The grip once the card in it is put down."""
        return self.empty

    def after_move(self, grip: G) -> G:
        """What is left of the grip of one who has moved."""
        return self.let_go(grip)

    def taken_back(self, grip: G, move: M) -> G:
        """The grip of one whose move has been undone."""
        return grip

    def hinted(self, grip: G, reason: Phrase) -> G:
        """The grip that makes a hint's reason easy to follow. It must pick nothing up."""
        return grip

    def leads_to(self, grip: G, move: M) -> bool:
        """Whether a grip is on the way to an advised move, so that its marks may stay."""
        return grip == self.empty

    def kept(self, grip: G) -> str:
        """What of a grip should outlast a reload."""
        return ""

    def restored(self, kept: str) -> G:
        """The text may be damaged."""
        return self.empty

    def score_sheet(self, scene: Scene[V, M, G]) -> Node | None:
        return None

    def first_focus(self, view: V) -> str:
        """Where the focus starts on a turn."""
        return ".hand button"

    def encore(self, view: V) -> Encore | None:
        return None


AnySurface = Surface[View, Move, object]


def surface_of(game: str) -> AnySurface:
    surface: AnySurface = import_module(f"{package_of(game)}.draw").SURFACE
    return surface
