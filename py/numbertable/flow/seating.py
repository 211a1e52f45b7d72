"""Laying a new table: as last time, against the computer, or as a rematch."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.options import HINTS, MEMORY_AID, Chosen, Starter
from numbertable.engine.players import LEVELS, Player
from numbertable.engine.records.reading import load
from numbertable.engine.table import Table, game_of, new
from numbertable.storage.people import FIRST, People, Person
from numbertable.storage.save import Save
from numbertable.storage.settings import Settings
from numbertable.words.names import is_usual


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


def seated(save: Save, people: People) -> dict[int, Person]:
    """Who sits where, if that is known. In a guest's game, only one who can play on alone."""
    seats, keys = people_at(save.table), save.people
    theirs = len(seats) != len(keys) or (save.guest and (seats[1:] or save.table.to_move is None))
    known = () if theirs else zip(seats, map(people.get, keys), strict=True)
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


class SetUp(NamedTuple):
    table: Table | None
    options: Mapping[str, str]  # The table's, if there is one.
    dealt: bool
    keys: list[str]  # Of its people.
    names: list[str]  # In their place, what was typed before there were people.


def remember(settings: Settings, save: Save) -> None:
    table = save.table
    name = f"{'solo' if len(people_at(table)) == 1 else 'set-up'}/{table.game}"
    # Laid again, so that no deal in play is kept outside its game.
    settings[name] = lay_today(table.game, table.players, table.options).record()
    settings[f"{name}/dealt"] = "yes" if save.dealt else "no"
    settings[f"{name}/people"] = " ".join(save.people)


def last_set_up(settings: Settings, game: str, way: str) -> SetUp:
    """The ways to play are `solo`, `link`, and `set-up` for any other number of people."""
    name, last, names = f"{way}/{game}", None, list[str]()
    with suppress(RecordError):
        if (record := settings[name]) and (table := load(record)).game == game:
            last = table
    if not (keys := settings[f"{name}/people"].split()) and last:
        typed = ((seat, last.players[seat].name) for seat in people_at(last))
        names = ["" if is_usual(game, seat, name) else name for seat, name in typed]
    dealt = settings[f"{name}/dealt"] == "yes"
    return SetUp(last, last.options if last else {}, dealt, keys, names)


def against_computer(
    last: SetUp, game: str, name: str, usual: Sequence[str], rival: Player | None = None
) -> Table:
    """The last set-up of one person, who now has this name. At first it is the lowest level.

    A `rival` takes each of the computer's seats.
    """
    lowest = [Player(""), *[Player("", LEVELS[0])] * len(usual[1:])]
    sat = last.table.players if last.table else lowest
    sat = [(rival or each) if each.level else Player(name) for each in sat]
    players = [replace(p, name=p.name or own) for p, own in zip(sat, usual, strict=True)]
    return lay_today(game, players, last.options)
