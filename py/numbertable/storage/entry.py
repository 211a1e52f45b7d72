"""A stored game, as far as it can be known without replaying it."""

from contextlib import suppress
from functools import cached_property

from numbertable.engine.errors import IllegalMove, RecordError
from numbertable.engine.table import Table
from numbertable.storage.course import Course, course_of
from numbertable.storage.fields import count_in, read_fields, time_in
from numbertable.storage.identity import is_identity, released_identity
from numbertable.storage.listing import Listing, Unreadable
from numbertable.storage.save import (
    Save,
    check_format,
    notes_in,
    people_in,
    read_save,
    stored_table,
)
from numbertable.words import Phrase


class Entry:
    """A feature whose games are listed in a way of their own subclasses it, and names its note."""

    note = ""
    is_local = True  # Whether all its moves are made on this device, so that copies can be merged.

    def __init__(self, key: str, text: str) -> None:
        self.key = key
        self.text = text
        self.number = 0  # The shelf sets it.
        self._fault: Phrase | None = None
        self._listing: Listing | None = None
        fields = read_fields(text)
        self.record = record if isinstance(record := fields.get("record"), str) else text
        try:
            check_format(fields)
        except RecordError as error:
            self._fault, fields = error.message, {}
        self.updated = time_in(fields, "updated")
        self.moves = count_in(fields, "moves", 10**7)
        self.over = fields.get("to_move", 0) is None
        self.untouched = fields.get("untouched") is True
        self.guest = fields.get("guest") is True
        self.seed = fields.get("seed")
        self._ending = fields.get("winner"), fields.get("resigned")
        self.people = people_in(fields)
        self.notes = notes_in(fields)

    @property
    def whole(self) -> bool:
        """Whether its record holds all its moves."""
        return True

    @property
    def is_sealed(self) -> bool:
        """Whether it has something to keep from others. Any note calls that its `secrets`."""
        return bool(self._fault) and '"secrets"' in self.text

    @property
    def remains(self) -> str:
        """What can be saved of it, if it will not open."""
        return self.record if self.whole and not self.is_sealed else self.text

    def blame(self, fault: Phrase) -> None:
        self._fault = fault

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

    @cached_property
    def course(self) -> Course | None:
        """None if it cannot be read."""
        with suppress(IllegalMove):
            moves = self.record.partition("\n\n")[2].splitlines()
            return course_of(self.set_up, moves) if self.set_up else None
        return None

    def agrees_with(self, other: "Entry") -> bool:
        return bool(self.course and other.course and self.course.agrees_with(other.course))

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
        seats = range(len(players))
        winner, resigned = (next((s for s in seats if s == each), None) for each in self._ending)
        about = self.number, table.game, players, options["date"], assisted
        return Listing(*about, self.moves, self.over, winner, self.guest, self.whole, resigned)
