"""Twin games: two unfinished games that differ only in what one seat may not know.

    one, other, seat = twins("cyclic", seed=3)

What a seat knows comes from the game's witness, tests/games/<folder>/witness.py. That works from
the record's text, and uses none of the engine's views, because they are what it is there to check.

NOTATION                     every move that can be written, legal or not
likely_move(moves, chance)   a random one of the legal moves
seen(table, seat)            all that a seat has been told or shown, in order
redealt(table, seat, chance) the record, with what the seat has not seen dealt again
nudged(table, chance)        the record, with any one card changed
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numbertable as nt
from numbertable.flow.seating import chosen_at_set_up
from support.games import SEATS, one_of, random_game, set_up_of, witness

ANY_SEAT = "any"


class Twins(NamedTuple):
    one: nt.Table
    other: nt.Table
    seat: int | None  # None is the spectator.


def twins(game, seed, seat=ANY_SEAT, *, to_move=False, players=(), **options):
    """Two games that `seat` cannot tell apart. With `to_move`, it is that seat's move.

    `players` and `options` go to `nt.new`. Options left out are drawn at random.
    """
    chance = Random(f"twins {game} {seed}")
    for table, viewer in _positions(game, seed, chance, seat, to_move, players, options):
        other = nt.load(witness(game).redealt(table, viewer, chance))
        if other != table:
            assert knowledge(other, viewer) == knowledge(table, viewer)
            return Twins(table, other, viewer)
    raise ValueError(f"found no twins of {game} for seat {seat}")


def cousins(game, seed):
    """Two games that differ a little, in something that the seat may or may not have seen."""
    chance = Random(f"cousins {game} {seed}")
    for table, viewer in _positions(game, seed, chance, ANY_SEAT, False, (), {}):
        try:
            other = nt.load(_nudged(table, chance))
        except nt.RecordError:
            continue
        if other != table and other.to_move is not None:
            return Twins(table, other, viewer)
    raise ValueError(f"found no cousins of {game}")


def knowledge(table, seat):
    """All that a seat has been told or shown, in order."""
    told = [table.options[option.key] for option in chosen_at_set_up(table.game)]
    return told + list(witness(table.game).seen(table, seat))


@lru_cache(maxsize=1000)
def _unfinished(game, seed, players, options):
    """The tables of one random game. Tests that ask for the same one share it."""
    tables = random_game(game, Random(f"{game} {seed}"), players, **dict(options))
    return [table for table in tables if table.to_move is not None]


def _positions(game, seed, chance, seat, to_move, players, options):
    """Ten from each game, until one will do."""
    for attempt in range(1000):
        tables = _unfinished(game, (seed, attempt // 10), tuple(players), tuple(options.items()))
        viewer = seat
        if seat == ANY_SEAT:
            viewer = one_of(chance, [*range(SEATS[game])] + [None] * (not to_move))
        if tables := [table for table in tables if not to_move or table.to_move == viewer]:
            yield one_of(chance, tables), viewer


def _nudged(table, chance):
    """The record with one thing changed: an option, the order of two moves, or a card."""
    lines = [str(move) for move in table.moves]
    kind = chance.random()
    if kind < 0.15:
        option = one_of(chance, chosen_at_set_up(table.game))
        old, new = table.options[option.key], one_of(chance, option.values[:4])
        return table.record().replace(f"{option.key}: {old}\n", f"{option.key}: {new}\n")
    if kind < 0.4 and lines:
        one, other = one_of(chance, range(len(lines))), one_of(chance, range(len(lines)))
        lines[one], lines[other] = lines[other], lines[one]
        return set_up_of(table) + "\n".join(lines)
    return witness(table.game).nudged(table, chance)
