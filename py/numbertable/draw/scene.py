"""A scene: all that a game's drawing is told. A reply: all that a tap on it can bring about."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Concatenate, Generic, Self, TypeVar

from numbertable.draw.nodes import Action, P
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
    aid: bool = False  # Whether to show again what was seen before.
    advised: M | None = None
    refusal: Phrase | None = None
    again: int | None = None  # The old move that is being shown again.
    near: Seat | None = None  # Who sits at the near edge of the table.
    unasked: Collection[int] = ()  # The moves, from 0, that the page made for a person.
    guided: bool = False  # Whether this is a lesson, which spells out more and forgives more.
    recaps: bool = False  # Whether the last move may be days old, and so is worth telling.
    luck: int = 0  # A seed, for a tap whose outcome should be a surprise.

    @property
    def live(self) -> bool:
        return self.kind is Kind.TURN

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
