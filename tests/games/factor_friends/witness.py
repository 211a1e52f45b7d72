"""What a seat is told in Factor Friends, from the record's text alone. See support/twins.py."""

from itertools import product

from support.games import moves_in_words, one_of, set_up_of, shuffled

# Every move that can be written, but for picks, of which two stand for all.
NOTATION = [
    *(f"{n}@{c}{r}" for n, c, r in product(range(1, 17), "abcd", "1234")),
    *("pass", "hand 1 2 3 4 5 6 7 8", "hand 2 4 6 8 10 12 14 16"),
]


def likely_move(moves, chance):
    """Passes come up more often than in a plain draw."""
    return moves[-1] if chance.random() < 0.1 else one_of(chance, moves)


def seen(table, seat):
    hands = {}
    for mover, words in moves_in_words(table):
        if words[0] == "hand":
            hands[mover] = words[1:]
            yield words if mover == seat else "picked a hand"
            if mover == 1 and table.options["hands"] == "open":
                yield hands[0], hands[1]
        else:
            yield words
            if words[0] in hands[1 - mover] and table.options["discards"] == "open":
                yield "discarded"


def redealt(table, seat, chance):
    """Each hand that the seat has not seen, drawn again from what it might have been."""
    moves = list(moves_in_words(table))
    lines = [str(move) for move in table.moves]
    for index, (owner, words) in enumerate(moves):
        if words[0] != "hand" or owner == seat:
            continue
        if table.options["hands"] == "open" and (owner == 1 or index + 1 < len(moves)):
            continue
        held, lacked = set(), set()
        for mover, (number, *_) in moves[index + 2 - owner :]:
            if number == "hand":
                break
            if number != "pass" and (mover == owner or table.options["discards"] == "open"):
                (held if number in words else lacked).add(number)
        free = [n for n in map(str, range(1, 17)) if n not in held | lacked]
        lines[index] = " ".join(["hand", *held, *shuffled(chance, free)[: 8 - len(held)]])
    return set_up_of(table) + "\n".join(lines)


def nudged(table, chance):
    lines = [str(move) for move in table.moves]
    if picks := [index for index, line in enumerate(lines) if line.startswith("hand")]:
        words = lines[index := one_of(chance, picks)].split()
        words[one_of(chance, range(1, 9))] = str(one_of(chance, range(1, 17)))
        lines[index] = " ".join(words)
    return set_up_of(table) + "\n".join(lines)
