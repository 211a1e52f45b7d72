"""A surface: how a game draws its table. It keeps nothing, so the same scene draws the same."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import Generic, Literal, NamedTuple

from numbertable.draw.nodes import Child
from numbertable.draw.scene import Flight, G, Reply, Scene, Story
from numbertable.engine.protocols import M, Move, Seat, V, View
from numbertable.words.folders import package_of

Sound = Literal["tick", "cross", "knock", "flip", "refuse", "win"]


class Parts(NamedTuple):
    title: str  # Empty for the usual words of that kind of screen.
    detail: str
    board: Child
    tray: Child  # The edge of the table, where the hand lies.
    actions: Child
    style: str = ""  # Classes for the whole table.
    sheet: Child = None  # It goes above the list of moves.
    tools: Child = None  # Its own, among those of a game on this device.
    focus: str = ".hand button"  # Where it starts on a turn.


class Prompt(NamedTuple):
    """What a page says and offers at a table. Whatever is None is left as the game drew it."""

    title: str | None = None
    detail: str | None = None
    actions: Child = None
    tray: Child = None
    style: str = ""  # More classes for the whole table.
    screen: str = ""  # `data-screen`, where that is not the scene's kind.
    side: Child = None  # What goes beside the table, in place of the list of moves.


class Incident(NamedTuple):
    """Something that the whole table saw befall a seat, and that its players may react to."""

    move: int  # From 1.
    kind: Literal["discard", "wrong", "round"]  # A card lost, a wrong claim, a round won.
    seat: Seat


class Learning(NamedTuple):
    """A deal on which every rule comes up, for the first seat against the lowest rung."""

    options: Mapping[str, str]
    luck: int  # The computer's seed.
    moves: tuple[str, ...] = ()  # Those made already, of which the first is the learner's deal.
    kept: str = ""  # The learner's grip.


class Surface(ABC, Generic[V, M, G]):
    empty: G  # The grip of someone who has touched nothing.
    example: str  # A move to show in the field for typing one.
    shortcuts: tuple[str, ...] = ()  # The words of the game's own, for the list of them.
    learn: Learning | None = None  # Only a game that has this is asked for tips.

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

    def settle(self, scene: Scene[V, M, G]) -> Reply[M, G]:
        """What comes about without a tap, when a screen comes up or a hint does. It is no move."""
        return Reply(scene.grip)

    def let_go(self, grip: G, undone: M | None = None) -> G:
        """The grip once its card is put down: by Escape, by a move, or by the undoing of one."""
        return self.empty

    def leads_to(self, grip: G, move: M) -> bool:
        """Whether a grip is on the way to an advised move, so that its marks may stay."""
        return grip == self.empty

    def kept(self, grip: G) -> str:
        """What of a grip should outlast a reload."""
        return ""

    def restored(self, kept: str) -> G:
        """The text may be damaged."""
        return self.empty


AnySurface = Surface[View, Move, object]


def surface_of(game: str) -> AnySurface:
    surface: AnySurface = import_module(f"{package_of(game)}.draw").SURFACE
    return surface
