"""The games that a table's players have finished before. They have no secrets left."""

from collections.abc import Sequence

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Steps
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently
from numbertable.words.names import is_usual

Records = dict[Seat, list[tuple[str, Seat]]]  # See `Scene.earlier`.


def _who(game: str, seat: Seat, player: Player) -> object:
    """None for a person with no name, who could be anybody."""
    if player.level:
        return "computer", player.style or player.level
    return None if is_usual(game, seat, player.name) else " ".join(player.name.casefold().split())


async def recall(shell: Shell, game: str, players: Sequence[Player]) -> Records:
    """After the table is on show, so that it opens as soon however many games are stored."""
    seats = {who: seat for seat, each in enumerate(players) if (who := _who(game, seat, each))}

    def search() -> Steps[Records]:
        found = Records()
        for entry in shell.shelf.entries():
            own = entry.over and entry.whole and not entry.guest
            if own and (table := entry.set_up) and table.game == game:
                for sat, player in enumerate(table.players):
                    if (seat := seats.get(_who(game, sat, player))) is not None:
                        found.setdefault(seat, []).append((entry.record, sat))
                yield 0.0
        return found

    await shell.clock.painted()
    return await patiently(search())
