"""Games of Cyclic for testing its computer player and coach."""

import numbertable as nt
from support.games import played

NUMBERS = [str(142857 * n) for n in range(1, 7)]


def laid_out(*rows, **options):
    """Each seat has played its row from left to right, and Spades is to move."""
    table = nt.new("cyclic", deal=" / ".join(rows), **options)
    for place in range(6):
        for row in rows:
            table = table.play(f"play {row.split()[place]} {place + 1}")
            if place == 5:
                table = table.play("end")
    return table


def turns(table, *moves):
    """Each move is a whole turn: a swap and `end`, or a wrong declaration and a swap."""
    for move in moves:
        table = played(table, *move.split(", ")) if ", " in move else played(table, move, "end")
    return table


def computer_game(levels, seed, *, reseed=False, **options):
    """The tables of a game between computers, stopped if it passes 150 turns."""
    tables, count = [nt.new("cyclic", seed=seed, **options)], 0
    while (seat := tables[-1].to_move) is not None and count <= 150:
        move = nt.choose(tables[-1].view(seat), levels[seat], seed + reseed * len(tables))
        count += str(move) not in ("declare", "end")
        tables.append(tables[-1].play(move))
    return tables


def row_text(cards, seat):
    """A row as text, such as "14?8?7", from a mapping of slots to cards."""
    return "".join(str(cards[seat, p].rank) if (seat, p) in cards else "?" for p in range(6))


def differences(row, number):
    return sum(a != b for a, b in zip(row, number, strict=True))


def away(row):
    return min(differences(row, number) for number in NUMBERS)
