"""The games that a table's players have finished before. They have no secrets left."""

from collections.abc import Sequence

from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.engine.steps import Steps
from numbertable.flow.seating import can_deal
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently
from numbertable.words.names import is_usual

Records = dict[Seat, list[tuple[str, Seat]]]  # See `Scene.earlier`.


def _who(game: str, seat: Seat, player: Player) -> object:
    """None for a person with no name, who could be anybody."""
    if player.level:
        return "computer", player.style or player.level
    return None if is_usual(game, seat, player.name) else " ".join(player.name.casefold().split())


class Sightings:
    def __init__(self, shell: Shell, game: str, players: Sequence[Player]) -> None:
        self._shell, self._game, self.found = shell, game, Records()
        self._seats = {who: n for n, each in enumerate(players) if (who := _who(game, n, each))}

    async def recall(self) -> None:
        """After the table is on show, so that it opens as soon however many games are stored."""
        if can_deal(self._game):  # Habits show only where people pick their hands.
            await self._shell.clock.painted()
            self.found = await patiently(self._search())

    def _search(self) -> Steps[Records]:
        found = Records()
        for entry in self._shell.shelf.entries():
            own = entry.over and entry.whole and not entry.guest
            if own and (table := entry.set_up) and table.game == self._game:
                for sat, player in enumerate(table.players):
                    if (seat := self._seats.get(_who(self._game, sat, player))) is not None:
                        found.setdefault(seat, []).append((entry.record, sat))
                yield 0.0
        return found
