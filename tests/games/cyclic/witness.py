"""What a seat is told in Cyclic, from the record's text alone. See support/twins.py."""

from itertools import product

from support.games import moves_in_words, one_of, renamed, shuffled

DECK = [rank + suit for rank in "A24578" for suit in "SHCD"]
SLOTS = [suit + label for suit in "SHCD" for label in "123456"]
NOTATION = [
    *(f"play {card} {label}" for card, label in product(DECK, "123456")),
    *(f"swap {one} {other}" for i, one in enumerate(SLOTS) for other in SLOTS[i:]),
    *("declare", "end"),
]


def likely_move(moves, chance):
    """Rows fill, and rare moves come up, far more often than in a plain draw."""
    kinds = list(dict.fromkeys(map(type, moves)))
    kind = kinds[0] if chance.random() < 0.5 else one_of(chance, kinds)
    return one_of(chance, [move for move in moves if isinstance(move, kind)])


def seen(table, seat):
    if seat is not None:
        yield table.options["deal"].split("/")[seat].split()
    viewer = None if seat is None else "SHCD"[seat]
    cards = {}
    for mover, words in moves_in_words(table):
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


def redealt(table, seat, chance):
    """The cards that the seat has never seen change places."""
    known = {word for words in seen(table, seat) for word in words}
    unseen = [card for card in DECK if card not in known]
    return renamed(table, dict(zip(unseen, shuffled(chance, unseen), strict=True)))


def nudged(table, chance):
    one, other = shuffled(chance, DECK)[:2]
    return renamed(table, {one: other, other: one})
