"""Reading a move of Factor Friends, and naming one in a sentence."""

from numbertable.engine.errors import IllegalMove, excerpt
from numbertable.engine.text import whole_number, words_of
from numbertable.words import Phrase, Term

from .rules import CELL_NAMES, NUMBERS, PASS, Move, Number, Pick, Place


def parse_move(text: str) -> Move:
    """Read a move, however it was typed.

    >>> print(parse_move("6 @ B2"), parse_move("Hand 16, 1, 2, 3, 4, 6, 8, 12"), sep="; ")
    6@b2; hand 1 2 3 4 6 8 12 16
    """
    match words_of(text, signs="@"):
        case ["pass"]:
            return PASS
        case ["hand", *numbers]:
            Pick.check_size(len(numbers))
            return Pick.of(map(_number, numbers))
        case [number, "@", cell]:
            if cell not in CELL_NAMES:
                raise IllegalMove(
                    Phrase("factor-friends.illegal.no-such-cell", found=excerpt(cell))
                )
            return Place(_number(number), CELL_NAMES.index(cell))
    raise IllegalMove(Phrase("factor-friends.illegal.unreadable", found=excerpt(text.strip())))


def _number(word: str) -> Number:
    number = whole_number(word)
    if number is None or number not in NUMBERS:
        raise IllegalMove(Phrase("factor-friends.illegal.no-such-number", found=excerpt(word)))
    return number


def named(move: object) -> Term:
    match move:
        case Place(number, cell):
            spoken = Phrase("factor-friends.move.place", number=number, cell=CELL_NAMES[cell])
        case Pick(hand):
            spoken = Phrase("factor-friends.move.pick", numbers=hand)
        case _:
            spoken = Phrase("factor-friends.move.pass")
    return Term.of(move, spoken)


def hands_in(record: str, seat: int) -> list[tuple[int, ...]]:
    """From a record as the engine writes it, without replaying it.

    >>> hands_in("rounds: 2\\n\\nhand 1 2\\nhand 3 4\\n1@a1\\nhand 5 6\\nhand 7 8\\n", seat=1)
    [(3, 4), (7, 8)]
    """
    picks = [line.split()[1:] for line in record.splitlines() if line.startswith("hand ")]
    return [tuple(int(word) for word in pick if word.isdecimal()) for pick in picks[seat::2]]
