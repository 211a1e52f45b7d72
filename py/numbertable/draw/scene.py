"""A scene: all that a game's drawing is told. A reply: all that a tap on it can bring about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Concatenate, Generic, Literal, NamedTuple, Self, TypeVar

from numbertable.draw.nodes import Action, Node, P
from numbertable.engine.players import Level
from numbertable.engine.protocols import M, Move, Seat, V, View
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase

# A grip is what one viewer has half done, such as a card picked up. Each game has its own kind.
G = TypeVar("G")
Story = Sequence[tuple[int, Phrase]]  # Moves in words, each with its number.


class Flight(NamedTuple):
    """A card that travels to where it is now drawn. Both ends are CSS selectors."""

    card: str
    origins: tuple[str, ...]  # The first that was on the page before the move is used.
    style: Literal["direct", "late", "crossing"] = "direct"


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
    faces: Mapping[Seat, Node]  # Of the creatures, in their moods.
    since: int | None = None  # The first move that the viewer is now catching up on.
    near: Seat | None = None  # Who sits at the near edge of the table.
    advised: M | None = None
    said: Phrase | None = None  # The coach's sentence on show. Only what it names is marked.
    refusal: Phrase | None = None
    tips: bool = False  # Whether it is a first game, which says each rule as it comes to matter.
    aid: bool = False  # Whether to show again what was seen before.
    beat: Beat | None = None
    # For each seat, the records of its player's finished games, each with where they sat in it.
    earlier: Mapping[Seat, Sequence[tuple[str, Seat]]] = field(default_factory=dict)

    @property
    def live(self) -> bool:
        return self.kind is Kind.TURN

    @property
    def settling(self) -> bool:
        """Whether the screen is still coming up, and so may not be put away."""
        return self.beat is not None and self.beat.again is None

    @property
    def can_lift(self) -> bool:
        """Whether the viewer may pick a card up: on their turn, and while the computer thinks."""
        thinking = self.kind is Kind.WAITING and self.seat is not None and self.levels[self.seat]
        return self.live or bool(thinking and self.view.seat is not None)

    def tap(
        self,
        name: str,
        reply: Callable[Concatenate[Self, P], Reply[M, G]],
        *args: P.args,
        **keys: P.kwargs,
    ) -> Action:
        """A tap on the table top, which `reply` works out from this scene."""
        return Action("tap", name, lambda: self.answer(reply(self, *args, **keys)))

    def reply(self, name: str, grip: G, move: M | None = None, *, standing: bool = False) -> Action:
        """A tap whose reply is known already."""
        return Action("tap", name, lambda: self.answer(Reply(grip, move, standing)))


AnyScene = Scene[View, Move, object]
