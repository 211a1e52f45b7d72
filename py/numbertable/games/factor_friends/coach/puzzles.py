"""Puzzles with both hands open: making one, and the perfect play that answers a try at it.

A second try at a mistake is played in the same way.
"""

from contextlib import suppress
from typing import NamedTuple

from numbertable.engine.coaching import Puzzles
from numbertable.engine.dice import Dice
from numbertable.engine.players import Level
from numbertable.engine.protocols import Seat

from ..computer.belief import belief_after
from ..computer.search import OpenSearch
from ..computer.solver import OutOfWork, Room, Solver, index, lanes, open_room, places_in
from ..notation import named
from ..rules import PASS, Board, Hand, Move, Pick, Place, Turn
from ..view import MatchView
from .daily import of_the_day


class Grade(NamedTuple):
    cards_down: tuple[int, ...]
    # The quickest win against the best defence takes this many of the solver's own cards.
    least_cards: int
    most_cards: int
    least_moves: int
    rarity: int  # At most one legal move in this many wins.
    greed_fails: bool  # Whether every move that leaves the fewest replies must lose.


GRADES: dict[Level, Grade] = {
    "easy": Grade((5, 6), 2, 2, least_moves=6, rarity=4, greed_fails=False),
    "medium": Grade((4, 5), 3, 3, least_moves=12, rarity=6, greed_fails=False),
    "hard": Grade((3, 4), 4, 8, least_moves=20, rarity=10, greed_fails=True),
}
_WORK_PER_TRY = 12_000
_WORK_FOR_DEFENCE = 100_000


def generate(seed: int, grade: Level) -> tuple[tuple[Move, ...], tuple[Place, ...]]:
    """The moves that set a puzzle up in a default one-round match, and all that then win it."""
    dice, wanted = Dice(seed, "puzzle", grade), GRADES[grade]
    players = belief_after()
    while True:
        hands, board = (players.draw(dice), players.draw(dice)), Board(starter=0)
        if hands[0][:2] != hands[1][:2]:
            continue  # Hands that differ in their lowest numbers seldom give a close round.
        for _ in range(max(wanted.cards_down)):
            if not (places := places_in(open_room(board) & lanes(hands[board.to_move]))):
                break
            board = board.play(dice.pick(places))
            if len(board.turns) in wanted.cards_down:
                with suppress(OutOfWork):
                    if solutions := _solutions(board, hands, wanted):
                        return (Pick(hands[0]), Pick(hands[1]), *board.turns), solutions


def _solutions(board: Board, hands: tuple[Hand, Hand], grade: Grade) -> tuple[Place, ...]:
    """The winning moves, if they make a puzzle of the grade. The mover is behind: no pass wins."""
    search = OpenSearch(solver := Solver(board.options, _WORK_PER_TRY), board, hands)
    mine, theirs = search.mine, search.theirs
    if mine.bit_count() < grade.least_moves:
        return ()
    replies = {p: (theirs & solver.survivors[index(p)]).bit_count() for p in places_in(mine)}
    fewest, found = min(replies.values()), []
    for place in sorted(replies, key=replies.__getitem__):
        if search.wins(place):
            found.append(place)
            obvious = grade.greed_fails and replies[place] == fewest
            if obvious or len(found) * grade.rarity > len(replies):
                return ()
    if not found or _wins_within(grade.least_cards - 1, mine, theirs, solver):
        return ()
    if not _wins_within(grade.most_cards, mine, theirs, solver):
        return ()
    return tuple(sorted(found, key=index))


def _wins_within(cards: int, mine: Room, theirs: Room, solver: Solver) -> bool:
    """Whether the mover can leave the other with no placement, by placing at most so many."""
    if not cards or not solver.wins(mine, theirs):
        return False
    if cards >= 8:
        return True  # No hand holds more.
    left = solver.survivors
    return any(
        all(
            _wins_within(cards - 1, mine & keep & then, theirs & keep & then, solver)
            for then in (left[index(reply)] for reply in places_in(theirs & keep))
        )
        for keep in (left[index(place)] for place in places_in(mine))
    )


def in_a_round(view: MatchView) -> bool:
    return view.to_move is not None and not view.current.picking


def round_alone(open_view: MatchView) -> tuple[dict[str, str], list[Move]]:
    board, picked = open_view.current.board, open_view.current.picked
    options = {"rounds": "1", "first": str(board.starter + 1), "discards": "open"}
    return options, [*(Pick(hand) for hand in picked if hand), *board.turns]


def round_winner(start: MatchView, now: MatchView) -> Seat | None:
    """Who has won the round that was being played at the start, once it is over."""
    board = now.rounds[len(start.rounds) - 1].board
    return board.leader if board.over else None


def searching(view: MatchView) -> OpenSearch:
    if not in_a_round(view):
        raise ValueError("no round is being played")
    first, second = view.current.picked
    if first is None or second is None:
        raise ValueError("this view does not show both hands")
    return OpenSearch(Solver(view.options), view.current.board, (first, second))


def winning_turn(open_view: MatchView) -> Turn | None:
    return searching(open_view).winning_turn()


def best_defence(open_view: MatchView) -> Turn:
    """A winning turn. If there is none, the one after which most replies go wrong."""
    search = searching(open_view)
    if winner := search.winning_turn():
        return winner
    places, traps = search.by_promise(places_in(search.mine)), {}
    with suppress(OutOfWork), search.solver.allowed(_WORK_FOR_DEFENCE):
        for place in places:
            traps[place] = search.solver.traps(*search.after(place, search.theirs))
    # Of equally tricky turns, the earlier stands: it keeps more room.
    return max(places, key=lambda place: traps.get(place, -1)) if places else PASS


PUZZLES: Puzzles[MatchView, Move] = Puzzles(
    options={"rounds": "1"},
    generate=generate,
    of_the_day=of_the_day,
    alone=round_alone,
    can_start=in_a_round,
    winner=round_winner,
    winning_move=winning_turn,
    best_defence=best_defence,
    name=named,
)
