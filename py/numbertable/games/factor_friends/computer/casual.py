"""The players below hard, who think as people do: about room, and only a little ahead.

Each places only a `playable` card. That is its whole hand, unless a style has a manner.
"""

from numbertable.engine.dice import Dice

from ..rules import HAND_SIZE, NUMBERS, PASS, Hand, Move, Number, Pick, Place, are_friends
from ..view import MatchView
from .belief import believe
from .search import Search
from .solver import Solver, index, lanes, open_room, survivors

_MEDIUM_WORK = 400  # Enough to see the last three or four cards.
_MEDIUM_DRAWS = 8


def pick(hand: list[Number], dice: Dice, taste: int) -> Pick:
    """Fill a hand, liking numbers with friends in it: the more so, the greater the `taste`."""
    while len(hand) < HAND_SIZE:
        rest = [number for number in NUMBERS if number not in hand]
        friends = [sum(are_friends(number, held) for held in hand) for number in rest]
        hand.append(dice.weighted(rest, [(1 + count) ** taste for count in friends]))
    return Pick(tuple(sorted(hand)))


def beginner(view: MatchView, dice: Dice, playable: Hand) -> Move:
    """Likes big numbers, and lays any card that it can, beside a friend if it sees one."""
    board = view.current.board
    if view.current.picking:
        liked = sorted(NUMBERS, key=lambda number: -number - 16 * dice.roll())
        return Pick(tuple(sorted(liked[:HAND_SIZE])))
    places = board.placements(playable)
    if not places or board.pass_wins:
        return PASS
    return dice.weighted(places, [100 if board.neighbours(p.cell) else 1 for p in places])


def easy(view: MatchView, dice: Dice, playable: Hand) -> Move:
    """Notices a few cards, likes laying them by their friends, and never looks a move ahead."""
    board = view.current.board
    if view.current.picking:
        return pick([1] if dice.roll() < 0.7 else [], dice, taste=1)
    places = board.placements(playable)
    if not places or (board.pass_wins and dice.roll() < 0.5):
        return PASS
    noticed = dice.shuffled(sorted({place.number for place in places}))[:3]
    room, left = open_room(board), survivors(board.options)
    mine = room & lanes(view.hand)

    def appeal(place: Place) -> float:
        keep = left[index(place)]
        kept = (mine & keep).bit_count() / mine.bit_count()
        spared = (room & keep).bit_count() / room.bit_count()
        return kept - spared + 0.1 * bool(board.neighbours(place.cell)) + 0.3 * dice.roll()

    return max((place for place in places if place.number in noticed), key=appeal)


def medium(view: MatchView, dice: Dice, playable: Hand) -> Move:
    """Takes room from the other and keeps its own, and works out the end of a round."""
    board = view.current.board
    if view.current.picking:
        return pick([1, 2], dice, taste=3)
    if board.pass_wins:
        return PASS
    belief = believe(view)
    hands = [belief.draw(dice) for _ in range(_MEDIUM_DRAWS)]
    search = Search(Solver(board.options, _MEDIUM_WORK), board, view.hand, hands)
    turns = search.candidates(playable)
    runners, finished = search.ranked(turns)
    return runners[0].turn if finished else dice.pick(turns[:3])
