"""A link that lays a new table with someone's options, as a teacher hands to a class."""

from collections.abc import Sequence

from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import games
from numbertable.engine.options import HINTS, MEMORY_AID
from numbertable.engine.players import Player, level_called
from numbertable.engine.table import Table, option_called
from numbertable.flow.seating import begin, chosen_at_set_up, lay_today
from numbertable.storage.save import Save
from numbertable.words import Phrase

_PERSON = "person"


def link_to_table(table: Table, *, dealt: bool) -> str:
    """It holds no name and no card."""
    seats = "-".join(player.level or _PERSON for player in table.players)
    chosen = (*chosen_at_set_up(table.game), MEMORY_AID, HINTS)
    parts = [f"{o.key}={table.options[o.key]}" for o in chosen if table.options[o.key] != o.default]
    # The seats go last, so that a link which is cut short is known to be.
    return Route.TABLE.at(table.game, *parts, "dealt=yes" * dealt, f"seats={seats}")


def table_at(game: str, parts: Sequence[str], names: Sequence[str]) -> Save:
    """Raises `RecordError`."""
    values = dict(part.partition("=")[::2] for part in parts)
    seats, dealt = values.pop("seats", "").split("-"), values.pop("dealt", "") == "yes"
    if len(seats) != len(names):
        raise RecordError(Phrase("record.bad-link"))
    try:
        levels = (None if seat == _PERSON else level_called(seat) for seat in seats)
        keys = {option_called(games()[game], key).key: value for key, value in values.items()}
        return begin(lay_today(game, list(map(Player, names, levels)), keys), dealt=dealt)
    except Refusal as refusal:
        raise RecordError(refusal.reason) from None
