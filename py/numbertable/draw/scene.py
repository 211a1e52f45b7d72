"""How the page and a game's drawing meet.

A scene is all that the drawing is told, and a reply all that a tap on it can bring about. A game's
surface draws its table. It keeps nothing, so the same scene draws the same.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar, TypeVarTuple

from numbertable.draw.nodes import Action, Child, Node
from numbertable.engine.players import Level
from numbertable.engine.protocols import M, Move, Seat, V, View
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase
from numbertable.words.folders import package_of

# A grip is what one viewer has half done, such as a card picked up. Each game has its own kind.
G = TypeVar("G")
Ts = TypeVarTuple("Ts")
Story = Sequence[tuple[int, Phrase]]  # Moves in words, each with its number.


class Flight(NamedTuple):
    """A card that travels to where it is now drawn. Both ends are CSS selectors."""

    card: str
    origins: tuple[str, ...]  # The first that was on the page before the move is used.
    style: Literal["direct", "crossing"] = "direct"


class Beat(NamedTuple):
    """Some seconds in which there is something to watch, and for which the computer waits."""

    seconds: float
    again: int | None = None  # An old move to show. With none, the screen is still coming up.
    flights: Sequence[Flight] = ()
    words: str = ""  # For a screen reader, in place of the flights.


@dataclass(frozen=True, eq=False, repr=False)
class Reply(Generic[M, G]):
    """What a tap comes to. Its move need not be legal: the rules will say."""

    grip: G
    move: M | None = None
    standing: bool = False  # Whether the page is to repeat the move until the next summary.
    refusal: Phrase | None = None
    beats: Sequence[Beat] = ()  # They end early if the screen changes.
    ahead: Sequence[M] = ()  # For the page to make after this move, one a turn.
    # In place of a move with a face-down card: it is worked out from the scene of the mover's pad.
    unseen: "Callable[[Scene[Any, M, G]], M | Reply[M, G]] | None" = None
    note: str | None = None  # The table's new one.


class Flat(NamedTuple):
    """What a scene has at a flat table. Only that of a pad which is held has the last two."""

    hidden: bool  # Whether the hands lie face down.
    lifted: int | None  # The place, in the mover's face-down hand, of the card that is picked up.
    lift: Callable[[int], None]
    luck: int = 0  # It orders the viewer's hand.
    looks: Sequence[int] = ()  # The moves whose cards are now to be shown.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Scene(Generic[V, M, G]):
    """The view is its only source of cards."""

    say: Catalogue  # It knows the players' names.
    levels: tuple[Level | None, ...]
    kind: Kind
    view: V
    seat: Seat | None  # Who should take the device, move or look.
    story: Story  # The latest moves.
    grip: G
    answer: Callable[[Reply[M, G]], None]  # The page's part in a tap. Drawing never calls it.
    faces: Mapping[Seat, Node]  # Of the people, and of the creatures in their moods.
    since: int | None = None  # The first move that the viewer is now catching up on.
    near: Seat | None = None  # Who sits at the near edge of the table.
    advised: M | None = None
    said: Phrase | None = None  # The coach's sentence on show. Only what it names is marked.
    refusal: Phrase | None = None
    remarks: Mapping[Seat, Phrase] = field(default_factory=dict)  # What a creature is saying.
    tips: bool = False  # Whether it is a first game, which says each rule as it comes to matter.
    aid: bool = False  # Whether to show again what was seen before.
    beat: Beat | None = None
    flat: Flat | None = None
    note: str = ""  # A line of the game's own. It is stored, and is the same for every viewer.
    # For each seat, the records of its player's finished games, each with where they sat in it.
    earlier: Mapping[Seat, Sequence[tuple[str, Seat]]] = field(default_factory=dict)

    @property
    def live(self) -> bool:
        return self.kind is Kind.TURN

    @property
    def blind(self) -> bool:
        """Whether the mover's hand lies face down, so that nothing drawn may depend on it."""
        return self.flat is not None and self.flat.hidden

    @property
    def lifted(self) -> int | None:
        return self.flat.lifted if self.flat else None

    @property
    def settling(self) -> bool:
        """Whether the screen is still coming up, and so may not be put away."""
        return self.beat is not None and self.beat.again is None

    @property
    def can_lift(self) -> bool:
        """Whether the viewer may pick a card up: on their turn, and while the computer thinks."""
        thinking = self.kind is Kind.WAITING and self.seat is not None and self.levels[self.seat]
        return self.live or bool(thinking and self.view.seat is not None)

    def tap(self, name: str, reply: Callable[[Self, *Ts], Reply[M, G]], *args: *Ts) -> Action:
        """A tap on the table top, which `reply` works out from this scene."""
        return Action("tap", name, lambda: self.answer(reply(self, *args)))

    def reply(self, name: str, grip: G, move: M | None = None, *, standing: bool = False) -> Action:
        """A tap whose reply is known already."""
        return Action("tap", name, lambda: self.answer(Reply(grip, move, standing)))


AnyScene = Scene[View, Move, object]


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
    places: Sequence[Child] = ()  # At a flat table, what lies before each seat.
    skips: str = ""  # The words for leading on from a look, while some of it is still to come.


class Prompt(NamedTuple):
    """What a page says and offers at a table. Whatever is None is left as the game drew it."""

    title: str | None = None
    detail: str | None = None
    actions: Child = None
    tray: Child = None
    style: str = ""  # More classes for the whole table.
    screen: str = ""  # `data-screen`, where that is not the scene's kind.
    side: Child = None  # What goes beside the table, where there is room.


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
    lies_flat = False  # Only such a game is given a `Flat`, and asked for `holding`.

    @abstractmethod
    def draw(self, scene: Scene[V, M, G]) -> Parts: ...

    @abstractmethod
    def story(
        self, view: V, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
    ) -> Story:
        """The latest moves that are worth a line. Public facts only."""

    def holding(self, scene: Scene[V, M, G], seat: Seat) -> Child:
        """A seat's cards at its edge. While its pad is held, the scene has that seat's view."""

    def motion(self, view: V) -> tuple[Sound | None, list[Flight]]:
        """How the latest move sounds and looks."""
        return "tick", []

    def incidents(self, view: V) -> Iterable[Incident]:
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
