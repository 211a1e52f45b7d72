"""Who sits where. People take the first seats, and creatures any that are left."""

from dataclasses import replace

from numbertable.draw.naming import known_as
from numbertable.engine.game import games
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.engine.table import Table
from numbertable.engine.thinking import ladder
from numbertable.flow import seating
from numbertable.storage.people import FIRST, Person, newcomer
from numbertable.ui.page import Shell, seat_names


class Seats:
    def __init__(self, shell: Shell, game: str, *, alone: bool) -> None:
        """As last time. To play together there are at least two, so a newcomer may be offered."""
        self._shell, self._game, people = shell, game, shell.people
        self._offered: dict[str, Person] = {}  # They are stored once they are changed, or play.
        last, *_, keys, names = seating.last_set_up(
            shell.settings, game, "solo" if alone else "set-up"
        )
        self._creatures = _creatures(game, last)
        self.keys = [] if alone else [key for key in keys if people.is_here(key)]
        if len(here := people.here()) > 1 or here[0].key != FIRST:
            names = []
        for key in (people.playing, *(each.key for each in here)):
            if key not in self.keys and len(self.keys) < 2 - alone:
                self.keys.append(key)
        if names and names[0] and not here[0].name:
            self._offered[FIRST] = here[0]._replace(name=names[0])
        for name in [] if alone else names[1:] or [""] * (2 - len(self.keys)):
            person = newcomer(self.everyone())._replace(name=name)
            self._offered[person.key] = person
            self.keys.append(person.key)

    def everyone(self) -> list[Person]:
        stored = {each.key: each for each in self._shell.people.here()}
        return list((stored | self._offered).values())

    def people(self) -> list[Person]:
        return [self._offered.get(key) or self._shell.people[key] for key in self.keys]

    def players(self) -> list[Player]:
        """One person alone is spoken to, and so needs no name."""
        say, people = self._shell.say, self.people()
        names = [known_as(say, each) for each in people]
        usual = seat_names(self._shell, self._game)
        if len(people) == 1:
            names = [people[0].name.strip() or usual[0]]
        left = list(zip(self._creatures, usual, strict=True))[len(names) :]
        return [*map(Player, names), *(replace(it, name=it.name or own) for it, own in left)]

    def toggle(self, key: str) -> None:
        """At a full table, whoever has sat longest makes room."""
        others = [each for each in self.keys if each != key]
        self.keys = others if key in self.keys else [*others, key][-len(self._creatures) :]

    def put(self, seat: Seat, style: str) -> None:
        """A creature plays at the level of the rung that it leads. None sits in two seats."""
        led = next(rung[0] for rung in ladder(self._game) if rung[0].style == style)
        left = self._creatures[seat]
        self._creatures = [left if each.style == style else each for each in self._creatures]
        self._creatures[seat] = led

    def keep(self) -> None:
        for key in self.keys:
            if person := self._offered.pop(key, None):
                self._shell.people.keep(person)


def _creatures(game: str, last: Table | None) -> list[Player]:
    """One for each seat: last time's, or else from the first rung of last time's level."""
    rungs, seats = ladder(game), games()[game].seats
    sat = [each for each in last.players if each.level] if last else []
    rung = next((each for each in rungs if sat and each[0].level == sat[0].level), rungs[0])
    found = [each for each in sat if each.style]
    # The table fills from its last seat. Only plain levels may repeat.
    for each in (*reversed(rung), *(each[0] for each in rungs)):
        if len(found) < seats and not (each.style and each.style in [it.style for it in found]):
            found.insert(0, each)
    return found
