"""Twin games: two unfinished games that differ only in what one seat may not know.

    one, other, seat = twins("cyclic", seed=3)

What a seat knows is worked out here from the record's text and the rules for players. It uses
none of the engine's views, because they are what it is there to check.
"""

from random import Random
from typing import NamedTuple

import numbertable as nt
from support.games import SEATS, one_of, random_game, shuffled

ANY_SEAT = "any"
DECK = [rank + suit for rank in "A24578" for suit in "SHCD"]


class Twins(NamedTuple):
    one: nt.Table
    other: nt.Table
    seat: int | None  # None is the spectator.


def twins(game, seed, seat=ANY_SEAT, *, to_move=False, players=(), **options):
    """Two games that `seat` cannot tell apart. With `to_move`, it is that seat's move.

    `players` and `options` go to `nt.new`. Options left out are drawn at random.
    """
    chance = Random(f"twins {game} {seed}")
    for table, viewer in _positions(game, chance, seat, to_move, players, options):
        change = _other_hands if game == "factor-friends" else _other_cards
        other = nt.load(change(table, viewer, chance))
        if other != table:
            assert knowledge(other, viewer) == knowledge(table, viewer)
            return Twins(table, other, viewer)
    raise ValueError(f"found no twins of {game} for seat {seat}")


def cousins(game, seed):
    """Two games that differ a little, in something that the seat may or may not have seen."""
    chance = Random(f"cousins {game} {seed}")
    for table, viewer in _positions(game, chance, ANY_SEAT, False, (), {}):
        try:
            other = nt.load(_nudged(table, chance))
        except nt.RecordError:
            continue
        if other != table and other.to_move is not None:
            return Twins(table, other, viewer)
    raise ValueError(f"found no cousins of {game}")


def knowledge(table, seat):
    """All that a seat has been told or shown, in order."""
    rules = ("rounds", "first", "neighbours", "discards", "swap-back")
    told = [table.options.get(key) for key in rules]
    return told + list((_seen_of_cyclic if table.game == "cyclic" else _seen_of_match)(table, seat))


def _positions(game, chance, seat, to_move, players, options):
    for _ in range(1000):
        tables = [t for t in random_game(game, chance, players, **options) if t.to_move is not None]
        viewer = seat
        if seat == ANY_SEAT:
            viewer = one_of(chance, [*range(SEATS[game])] + [None] * (not to_move))
        if tables := [table for table in tables if not to_move or table.to_move == viewer]:
            yield one_of(chance, tables), viewer


def _moves(table):
    """Each move's seat and words."""
    step = nt.load(_head(table))
    for move in table.moves:
        yield step.to_move, str(move).replace("@", " ").split()
        step = step.play(move)


def _head(table):
    return table.record().partition("\n\n")[0] + "\n\n"


def _seen_of_match(table, seat):
    hands = {}
    for mover, words in _moves(table):
        if words[0] == "hand":
            hands[mover] = words[1:]
            yield words if mover == seat else "picked a hand"
        else:
            yield words
            if words[0] in hands[1 - mover] and table.options["discards"] == "open":
                yield "discarded"


def _seen_of_cyclic(table, seat):
    if seat is not None:
        yield table.options["deal"].split("/")[seat].split()
    viewer = None if seat is None else "SHCD"[seat]
    cards = {}
    for mover, words in _moves(table):
        suit = "SHCD"[mover]
        match words:
            case ["play", card, label]:
                cards[suit + label] = card
                yield [label, card] if mover == seat else [label]
            case ["swap", one, other]:
                cards[one], cards[other] = cards[other], cards[one]
                looks = viewer in (suit, one[0], other[0])
                yield [one, other, cards[one], cards[other]] if looks else [one, other]
            case ["declare"]:
                yield [cards[suit + label] for label in "123456"]
            case _:
                yield words


def _other_hands(table, seat, chance):
    """Each hand that the seat has not seen, drawn again from what it might have been."""
    moves = list(_moves(table))
    lines = [str(move) for move in table.moves]
    for index, (owner, words) in enumerate(moves):
        if words[0] != "hand" or owner == seat:
            continue
        held, lacked = set(), set()
        for mover, (number, *_) in moves[index + 2 - owner :]:
            if number == "hand":
                break
            if number != "pass" and (mover == owner or table.options["discards"] == "open"):
                (held if number in words else lacked).add(number)
        free = [n for n in map(str, range(1, 17)) if n not in held | lacked]
        lines[index] = " ".join(["hand", *held, *shuffled(chance, free)[: 8 - len(held)]])
    return _head(table) + "\n".join(lines)


def _other_cards(table, seat, chance):
    """The cards that the seat has never seen change places."""
    seen = {word for words in _seen_of_cyclic(table, seat) for word in words}
    unseen = [card for card in DECK if card not in seen]
    return _renamed(table, dict(zip(unseen, shuffled(chance, unseen), strict=True)))


def _renamed(table, names):
    return "\n".join(
        " ".join(names.get(word, word) for word in line.split(" "))
        if line.startswith(("deal:", "play "))
        else line
        for line in table.record().split("\n")
    )


def _nudged(table, chance):
    """The record with one thing changed: an option, the order of two moves, or a card."""
    lines = [str(move) for move in table.moves]
    kind = chance.random()
    if kind < 0.15:
        pairs = [("open", "hidden"), ("orthogonal", "diagonal"), ("allowed", "banned")]
        old, new = shuffled(chance, one_of(chance, [*pairs, ("rounds: 2", "rounds: 3")]))
        return table.record().replace(old, new)
    if kind < 0.4 and lines:
        one, other = one_of(chance, range(len(lines))), one_of(chance, range(len(lines)))
        lines[one], lines[other] = lines[other], lines[one]
    elif table.game == "cyclic":
        one, other = shuffled(chance, DECK)[:2]
        return _renamed(table, {one: other, other: one})
    elif picks := [index for index, line in enumerate(lines) if line.startswith("hand")]:
        words = lines[index := one_of(chance, picks)].split()
        words[one_of(chance, range(1, 9))] = str(one_of(chance, range(1, 17)))
        lines[index] = " ".join(words)
    return _head(table) + "\n".join(lines)
