"""What a seat is told in Higher, the game in tests/example. See support/twins.py."""

from support.games import moves_in_words, one_of, renamed, shuffled

DECK = list("123456789")
NOTATION = [f"lay {card}" for card in DECK]


def likely_move(moves, chance):
    return one_of(chance, moves)


def seen(table, seat):
    if seat is not None:
        yield table.options["deal"].split("/")[seat].split()
    yield from (words for _, words in moves_in_words(table))


def redealt(table, seat, chance):
    unseen = [card for card in DECK if not any(card in words for words in seen(table, seat))]
    return renamed(table, dict(zip(unseen, shuffled(chance, unseen), strict=True)))


def nudged(table, chance):
    one, other = shuffled(chance, DECK)[:2]
    return renamed(table, {one: other, other: one})
