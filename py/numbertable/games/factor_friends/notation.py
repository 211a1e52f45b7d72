"""Reading a move of Factor Friends. Each move writes itself, with `str`."""

from numbertable.engine.errors import IllegalMove, excerpt
from numbertable.engine.text import whole_number, words_of
from numbertable.words import Phrase

from .rules import CELL_NAMES, NUMBERS, PASS, Move, Number, Pick, Place


def parse_move(text: str) -> Move:
    """Read a move, however it was typed.

    >>> print(parse_move("6 @ B2"), parse_move("Hand 16, 1, 2, 3, 4, 6, 8, 12"), sep="; ")
    6@b2; hand 1 2 3 4 6 8 12 16
    """
    match words_of(text.replace("@", " @ ")):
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
