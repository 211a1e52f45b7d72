"""A link that lays a new table with someone's options, as a teacher hands to a class."""

from collections.abc import Sequence

from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import games
from numbertable.engine.options import HINTS, MEMORY_AID, Starter
from numbertable.engine.players import CAST, Player, level_called
from numbertable.engine.table import Table, option_called
from numbertable.flow.seating import begin, chosen_at_set_up, lay_today
from numbertable.storage.save import Save
from numbertable.storage.shelf import Shelf
from numbertable.words import Phrase
from numbertable.words.names import is_usual

_PERSON = "person"


def _seat(player: Player) -> str:
    return "_".join(filter(None, (player.level, player.style))) or _PERSON


def _player(seat: str, name: str) -> Player:
    level, _, style = seat.partition("_")
    if level == _PERSON:
        return Player(name)
    return Player(CAST.get(style, name), level_called(level), style or None)


def link_to_table(table: Table, *, dealt: bool) -> str:
    """It holds no name and no card."""
    seats = "-".join(map(_seat, table.players))
    chosen = (*chosen_at_set_up(table.game), MEMORY_AID, HINTS)
    parts = [f"{o.key}={table.options[o.key]}" for o in chosen if table.options[o.key] != o.default]
    # The seats go last, so that a link which is cut short is known to be.
    return Route.TABLE.at(table.game, *parts, "dealt=yes" * dealt, f"seats={seats}")


def table_at(game: str, parts: Sequence[str], names: Sequence[str], playing: str) -> Save:
    """Raises `RecordError`."""
    values = dict(part.partition("=")[::2] for part in parts)
    seats, dealt = values.pop("seats", "").split("-"), values.pop("dealt", "") == "yes"
    if len(seats) != len(names):
        raise RecordError(Phrase("record.bad-link"))
    try:
        keys = {option_called(games()[game], key).key: value for key, value in values.items()}
        return begin(lay_today(game, list(map(_player, seats, names)), keys), playing, dealt=dealt)
    except Refusal as refusal:
        raise RecordError(refusal.reason) from None


def sit_down(shelf: Shelf, new: Save) -> int:
    """The number of the pupil's unfinished game from the same link, or else of the new one."""

    def set_up(table: Table) -> object:
        """Not who starts, which a rematch moves on."""
        asked, seats = (*chosen_at_set_up(table.game), MEMORY_AID, HINTS), enumerate(table.players)
        named = [not (each.level or is_usual(table.game, seat, each.name)) for seat, each in seats]
        options = [table.options[each.key] for each in asked if not isinstance(each, Starter)]
        return list(map(_seat, table.players)), named, options

    for entry, table in shelf.games_of(new.people[0], new.table.game):
        going = entry.people == new.people and not (entry.over or entry.note or entry.fault)
        alike = going and set_up(table) == set_up(new.table)
        if alike and entry.loads and entry.open().dealt == new.dealt:
            return entry.number
    return shelf.start(new)
