"""A scene: all that a game's drawing is told. A reply: all that a tap on it can bring about."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Concatenate, Generic, Self, TypeVar

from numbertable.draw.nodes import Action, Node, P
from numbertable.engine.players import Level
from numbertable.engine.protocols import M, Move, Seat, V, View
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase

# A grip is what one viewer has half done, such as a card picked up. Each game has its own kind.
G = TypeVar("G")


@dataclass(frozen=True, eq=False, repr=False)
class Reply(Generic[M, G]):
    """What a tap comes to. Its move need not be legal: the rules will say."""

    grip: G
    move: M | None = None
    standing: bool = False  # Whether the move is left standing: see `Game.standing_move`.
    refusal: Phrase | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Scene(Generic[V, M, G]):
    """The view is its only source of cards."""

    say: Catalogue  # It knows the players' names.
    levels: tuple[Level | None, ...]
    kind: Kind
    view: V
    seat: Seat | None  # Who should take the device, move or look.
    since: int | None  # The first move of the look that is on show.
    grip: G
    answer: Callable[[Reply[M, G]], None]  # The page's part in a tap. Drawing never calls it.
    faces: Mapping[Seat, Node] = field(default_factory=dict)  # Of the creatures, in their moods.
    # The hands that each seat's player has held in finished games.
    earlier: Mapping[Seat, Sequence[Sequence[int]]] = field(default_factory=dict)
    aid: bool = False  # Whether to show again what was seen before.
    advised: M | None = None
    said: Phrase | None = None  # The coach's sentence on show. Only what it names is marked.
    supposed: Sequence[M] = ()  # Moves that were not made, in turn from the seat to move.
    refusal: Phrase | None = None
    again: int | None = None  # The old move that is being shown again.
    near: Seat | None = None  # Who sits at the near edge of the table.
    unasked: Collection[int] = ()  # The moves, from 0, that the page made for a person.
    tips: bool = False  # Whether it is a first game, which says each rule as it comes to matter.
    turning: bool = False  # Whether cards are still turning over, and so may not be put away.
    recaps: bool = False  # Whether the last move may be days old, and so is worth telling.
    luck: int = 0  # A seed, for a tap whose outcome should be a surprise.

    @property
    def live(self) -> bool:
        return self.kind is Kind.TURN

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


AnyScene = Scene[View, Move, object]
