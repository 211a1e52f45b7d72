"""The moves that the page can make for a person: a good hand, and a pass that is forced."""

from numbertable.engine.coaching import Hint
from numbertable.engine.dice import Dice
from numbertable.words import Phrase, seat_name

from .rules import PASS, Hand, Move, Pick
from .view import MatchView

# Every hand has 1 and 2, since one without them nearly always loses. A family adds four numbers
# that are friends, and two of its next four. Between two such hands, starting is no advantage.
FAMILIES = (
    ((4, 8, 12, 16), (3, 6, 10, 14)),
    ((3, 6, 9, 12), (4, 5, 8, 15)),
    ((3, 5, 10, 15), (4, 6, 9, 12)),
    ((4, 7, 8, 14), (6, 10, 12, 16)),
    ((4, 5, 8, 10), (12, 14, 15, 16)),
    ((3, 6, 7, 14), (4, 9, 12, 15)),
)
_MOST_SHARED = 5


def good_hand(seed: int, unlike: Hand = ()) -> Hand:
    dice = Dice(seed)
    hands = [(1, 2, *four, *dice.shuffled(more)[:2]) for four, more in dice.shuffled(FAMILIES)]
    best = min(hands, key=lambda hand: max(len(set(hand) & set(unlike)), _MOST_SHARED))
    return tuple(sorted(best))


def unasked(view: MatchView, seed: int | None) -> Hint[Move] | None:
    round_, board = view.current, view.current.board
    if round_.picking:
        dealing = Phrase("factor-friends.pick.dealing")
        return None if seed is None else Hint(Pick(good_hand(seed)), dealing)
    held = round_.may_hold(board.to_move)
    if held and (view.options.work_it_out or board.placements(held)):
        return None
    return Hint(
        PASS, Phrase("factor-friends.pass.forced", player=seat_name(view.game, board.to_move))
    )
