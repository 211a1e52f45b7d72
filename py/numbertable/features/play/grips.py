"""What each viewer of a table has half done. They are kept apart, so that none sees another's."""

from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Takeback

from .source import Source


class Grips:
    """By seat, with None for a screen that everyone sees. A change is stored with the game."""

    def __init__(self, source: Source) -> None:
        self._source, self._surface = source, source.surface
        self.restore()

    def restore(self) -> None:
        """As the game was last stored."""
        texts = [text.partition("\n") for text in self._source.kept()]
        kept = enumerate(self._surface.restored(grip) for grip, _, _ in texts)
        self._grips: dict[Seat | None, object] = dict(kept)
        self.note = max((note for _, _, note in texts), default="")  # See `Scene.note`.
        self.lifted: int | None = None  # At a flat table, the place of a face-down card.

    def lift(self, place: int) -> None:
        self[None] = self._surface.let_go(self[None])
        self.lifted = None if place == self.lifted else place

    def __getitem__(self, seat: Seat | None) -> object:
        return self._grips.get(seat, self._surface.empty)

    def __setitem__(self, seat: Seat | None, grip: object) -> None:
        if grip != self[seat]:
            self._grips[seat] = grip
            self._store()

    def write(self, note: str | None) -> None:
        if note is not None and note != self.note:
            self.note = note
            self._store()

    def _store(self) -> None:
        """The note goes with every seat's text, since a game by link stores only one of them."""
        seats, note = range(len(self._source.players)), self.note and f"\n{self.note}"
        self._source.keep(tuple(self._surface.kept(self[each]) + note for each in seats))

    def let_go(self, undone: Takeback | None = None) -> None:
        """Everyone puts their card down."""
        self.lifted = None
        self._grips = {seat: self._surface.let_go(grip) for seat, grip in self._grips.items()}
        if undone:
            self[undone.seat] = self._surface.let_go(self[undone.seat], undone.move)
