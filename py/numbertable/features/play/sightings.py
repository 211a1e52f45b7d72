"""The hands that a table's players have held before, from the stored games that are finished."""

from collections.abc import Iterable, Sequence

from numbertable.engine.game import games
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Steps
from numbertable.storage.entry import Entry
from numbertable.words.names import is_usual

Hands = dict[Seat, list[Sequence[int]]]


def _who(game: str, seat: Seat, player: Player) -> object:
    """None for a person with no name, who could be anybody."""
    if player.level:
        return "computer", player.style or player.level
    return None if is_usual(game, seat, player.name) else " ".join(player.name.casefold().split())


def earlier_hands(game: str, players: Sequence[Player], entries: Iterable[Entry]) -> Steps[Hands]:
    """A finished game has no secrets left. No record is replayed, so this is quick."""
    seats = {who: seat for seat, each in enumerate(players) if (who := _who(game, seat, each))}
    hands_in, found = games()[game].hands_in, Hands()
    for entry in entries:
        own = entry.over and entry.whole and not entry.guest
        if hands_in and own and (table := entry.set_up) and table.game == game:
            for sat, player in enumerate(table.players):
                if (seat := seats.get(_who(game, sat, player))) is not None:
                    found.setdefault(seat, []).extend(hands_in(entry.record, sat))
            yield 0.0
    return found
