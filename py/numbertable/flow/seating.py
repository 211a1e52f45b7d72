"""Laying a new table: as last time, against the computer, or as a rematch."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.options import HINTS, MEMORY_AID, Chosen, Starter
from numbertable.engine.players import CAST, LEVELS, Player, level_called
from numbertable.engine.records.reading import load
from numbertable.engine.table import Table, game_of, new
from numbertable.engine.thinking import ladder
from numbertable.storage.people import FIRST, People, Person
from numbertable.storage.save import Save
from numbertable.storage.settings import Settings
from numbertable.words.names import is_usual

OWN_NAME = "link/name"  # The setting that holds what this device's player is called, by link.


def people_at(table: Table) -> list[int]:
    return [seat for seat, player in enumerate(table.players) if player.level is None]


def chosen_at_set_up(game: str) -> list[Chosen]:
    return [option for option in games()[game].options if isinstance(option, Chosen)]


@cache
def can_deal(game: str) -> bool:
    """Whether it opens with a choice that may be left to chance, such as that of a hand."""
    return games()[game].unasked(new(game, seed=0).view(None), 0) is not None


def lay_today(game: str, players: Sequence[Player], options: Mapping[str, str]) -> Table:
    """A new game, with a new shuffle, under the options that a set-up can choose."""
    lasting = (*chosen_at_set_up(game), MEMORY_AID, HINTS)
    kept = {option.key: options[option.key] for option in lasting if option.key in options}
    return new(game, players, seed=None, **kept, date=time.strftime("%Y-%m-%d"))


def begin(table: Table, *people: str, dealt: bool = False) -> Save:
    return replace(Save.of(table), dealt=dealt, untouched=True, people=people or (FIRST,))


def seated(table: Table, keys: Sequence[str], people: People) -> dict[int, Person]:
    """Who sits where, if that is known."""
    seats = people_at(table)
    known = zip(seats, map(people.get, keys), strict=True) if len(seats) == len(keys) else ()
    return {seat: person for seat, person in known if person}


def taken_up(save: Save, people: People) -> Save:
    """Whoever plays on in a game from elsewhere, or in a removed person's, makes it their own."""
    nobodys = save.guest or (len(save.people) == 1 and not people.is_here(save.people[0]))
    if nobodys and save.table.to_move is not None:
        return replace(save, people=(people.playing,))
    return save


def rematch(table: Table) -> Table:
    """The same table again. The start moves on by one, since the starter has an edge."""
    options = table.options
    for option in game_of(table).options:
        if isinstance(option, Starter):
            options[option.key] = option.after(options[option.key])
    return lay_today(table.game, table.players, options)


def remember(settings: Settings, table: Table, *, dealt: bool = False) -> None:
    # Laid again, so that no deal in play is kept outside its game.
    record = lay_today(table.game, table.players, table.options).record()
    for kind in ("set-up", "solo") if len(people_at(table)) == 1 else ("set-up",):
        settings[f"{kind}/{table.game}"] = record
        settings[f"{kind}/{table.game}/dealt"] = "yes" if dealt else "no"


def was_dealt(settings: Settings, game: str, *, solo: bool) -> bool:
    return settings[f"{'solo' if solo else 'set-up'}/{game}/dealt"] == "yes"


def _recall(settings: Settings, kind: str, game: str) -> Table | None:
    with suppress(RecordError):
        if (table := load(settings[f"{kind}/{game}"])).game == game:
            return table
    return None


def last_set_up(settings: Settings, game: str) -> Table:
    """At first, two people, with the computer in any other seats."""
    return _recall(settings, "set-up", game) or new(game, ["", "", *ladder(game)[0][1:]])


def remember_by_link(settings: Settings, table: Table, name: str) -> None:
    settings[f"link/{table.game}"] = table.record()
    settings[OWN_NAME] = name


def last_by_link(settings: Settings, game: str) -> tuple[Mapping[str, str], str]:
    """The options of the last invitation, if there was one, and the name that was used last."""
    last, first = _recall(settings, "link", game), last_set_up(settings, game).players[0]
    at_home = "" if last or first.level or is_usual(game, 0, first.name) else first.name
    return last.options if last else {}, settings[OWN_NAME] or at_home


def against_computer(settings: Settings, game: str, names: Sequence[str]) -> Table:
    """One person's last set-up against the computer, and at first the lowest level."""
    if last := last_solo(settings, game):
        return lay_today(game, last.players, last.options)
    return lay_today(game, [Player(names[0]), *(Player(name, LEVELS[0]) for name in names[1:])], {})


def last_solo(settings: Settings, game: str) -> Table | None:
    return _recall(settings, "solo", game)


def solo_game(
    settings: Settings, game: str, names: Sequence[str], level: str = "", style: str | None = None
) -> Save:
    """A new game against the computer as it was last set up, perhaps at another level."""
    table, dealt = against_computer(settings, game, names), was_dealt(settings, game, solo=True)
    if level:
        seats = zip(table.players, names, strict=True)
        players = [
            Player(CAST.get(style or "", own), level_called(level), style) if each.level else each
            for each, own in seats
        ]
        table = lay_today(game, players, table.options)
    return begin(table, dealt=dealt)
