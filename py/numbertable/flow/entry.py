"""A stored game, as far as it can be known without replaying it."""

from contextlib import suppress
from functools import cached_property

from numbertable.engine.errors import RecordError
from numbertable.engine.table import Table
from numbertable.flow.identity import is_identity, released_identity
from numbertable.flow.listing import Listing, Unreadable
from numbertable.flow.save import Save, count_in, fields_of, read_save, salvage, stored_table
from numbertable.words import Phrase


class Entry:
    def __init__(self, key: str, text: str) -> None:
        self.key = key
        self.text = text
        self.number = 0  # The shelf sets it.
        self._fault: Phrase | None = None
        self._listing: Listing | None = None
        fields: dict[str, object] = {}
        try:
            fields = fields_of(text)
        except RecordError as error:
            self._fault = error.message
        self.record = str(fields.get("record") or salvage(text))
        self.updated = time_in(fields) or 0
        self.moves = int(_number(fields.get("moves"), 10**7) or 0)
        self.over = fields.get("to_move", 0) is None
        self.untouched = fields.get("untouched") is True
        self.guest = fields.get("guest") is True
        self.daily = count_in(fields, "daily")
        self.seed = fields.get("seed")
        self._winner = fields.get("winner")

    @cached_property
    def identity(self) -> str:
        return self.key if is_identity(self.key) else released_identity(self.key, self.seed)

    @cached_property
    def set_up(self) -> Table | None:
        """The table before its first move, or None if even that cannot be read."""
        try:
            return None if self._fault else stored_table(self.record.partition("\n\n")[0])
        except RecordError as error:
            self._fault = error.message
            return None

    def open(self) -> Save:
        """Replay the game, or raise `RecordError` and from then on list it as faulty."""
        try:
            return read_save(self.text)
        except RecordError as error:
            self._fault = error.message
            raise

    @cached_property
    def loads(self) -> bool:
        """Whether the whole game opens. This replays it, so lists do not ask."""
        with suppress(RecordError):
            return bool(self.open())
        return False

    @property
    def fault(self) -> Phrase | None:
        """What is known to be wrong with it."""
        return None if self.set_up and not self._fault else self._fault

    @property
    def is_listed(self) -> bool:
        return not self.untouched or bool(self.fault)

    @property
    def listing(self) -> Listing | Unreadable:
        if self.fault or not (table := self.set_up):
            return Unreadable(self.number, self.over, self.fault == Phrase("save.newer"))
        if self._listing is None or self._listing.number != self.number:
            self._listing = self._listed(table)
        return self._listing

    def _listed(self, table: Table) -> Listing:
        options, players = table.options, table.players
        assisted = options["assisted"] == "yes" or options["memory-aid"] == "on"
        winner = _number(self._winner, len(players))
        outcome = self.moves, self.over, None if winner is None else int(winner), self.guest
        return Listing(self.number, table.game, players, options["date"], assisted, *outcome)


def time_in(fields: dict[str, object]) -> float | None:
    return _number(fields.get("updated"), 10**11)


def _number(value: object, limit: int) -> float | None:
    return value if isinstance(value, int | float) and 0 <= value < limit else None
