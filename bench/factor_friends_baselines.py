"""Opponents to measure the Factor Friends computer against."""

from book.native import NativeSolver
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.computer.belief import other_seat, possible
from numbertable.games.factor_friends.computer.bitboards import index, lanes, open_room, survivors
from numbertable.games.factor_friends.computer.search import Search, worlds_of
from numbertable.games.factor_friends.rules import HAND_SIZE, NUMBERS, PASS, Hand, Move, Pick, Place
from numbertable.games.factor_friends.view import MatchView

UNIFORM_DRAWS = (12, 40, 100)  # For the first card, the second, and all later ones.


def _filled(hand: Hand, dice: Dice, without: Hand = ()) -> Hand:
    rest = dice.shuffled(n for n in NUMBERS if n not in hand and n not in without)
    return tuple(sorted([*hand, *rest][:HAND_SIZE]))


def _obvious(view: MatchView, dice: Dice, holding: Hand) -> Move | None:
    """A hand, or a pass that wins or is forced."""
    if view.current.picking:
        return Pick(_filled(holding, dice))
    board = view.current.board
    return PASS if board.pass_wins or not board.placements(view.hand) else None


def random_player(view: MatchView, dice: Dice) -> Move:
    """Any legal move, passes included."""
    return dice.pick(view.legal_moves())


def random_placer(view: MatchView, dice: Dice) -> Move:
    """A random hand and random placements, but it passes only when that wins or is forced."""
    return _obvious(view, dice, ()) or dice.pick(view.current.board.placements(view.hand))


def any_card(view: MatchView, dice: Dice) -> Move:
    """A stand-in for a person new to the game: any hand, and any legal card while it has one."""
    if view.current.picking:
        return Pick(_filled((), dice))
    places = view.current.board.placements(view.hand)
    return dice.pick(places) if places else PASS


def suggested(view: MatchView, dice: Dice) -> Move:
    """The same person, who has taken the page's suggested hand."""
    if view.current.picking:
        return Pick(good_hand(int(dice.roll() * 2**32)))
    return any_card(view, dice)


def mobility(view: MatchView, dice: Dice) -> Move:
    """Keeps the most placements for itself, and of equal moves leaves the other fewest."""
    board = view.current.board
    room, left = open_room(board), survivors(board.options)
    mine, theirs = room & lanes(view.hand), room & lanes(possible(view))

    def value(place: Place) -> tuple[int, int, float]:
        keep = left[index(place)]
        return (mine & keep).bit_count(), -(theirs & keep).bit_count(), dice.roll()

    return _obvious(view, dice, (1, 2, 3, 4)) or max(board.placements(view.hand), key=value)


def uniform(view: MatchView, dice: Dice) -> Move:
    """Exact search from the first card on, over hands drawn evenly from all that fit the facts."""
    if move := _obvious(view, dice, (1, 2, 3, 4)):
        return move
    current, other = view.current, other_seat(view)
    board, held = current.board, current.shown(other)
    lacked = () if current.discards[other] is None else board.placed(1 - other)
    draws = UNIFORM_DRAWS[min(len(board.turns), 2)]
    worlds = worlds_of(board, (_filled(held, dice, lacked) for _ in range(draws)))
    search = Search(NativeSolver(board.options), board, view.hand, worlds)
    return search.ranked(search.candidates())[0][0].turn
