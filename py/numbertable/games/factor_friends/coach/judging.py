"""Judging one move by what its player could know."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum

from numbertable.engine import coaching
from numbertable.engine.dice import Dice
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, seat_name

from ..computer.belief import believe, possible
from ..computer.search import Search, race
from ..computer.solver import OutOfWork, Room, Solver
from ..notation import named
from ..rules import Hand, Move, Pick, Turn, friends_of
from ..state import Match
from ..view import MatchView

_WORK_FOR_RIVAL = 25_000
_WORK_FOR_COMPARISON = 20_000
_DRAWS = 60
_CLEAR_GAIN = 0.2  # A better move is clearly better if it wins this much more often.


class Verdict(Enum):
    FINE = "fine"
    MISTAKE = "mistake"  # A clearly better move existed, given what the mover could know.
    BAD_LUCK = "bad-luck"  # It threw the win, but that shows only with both hands open.


@dataclass(frozen=True, slots=True)
class Note(coaching.Note):
    round: int  # From 0.
    # Who wins from here with both hands open. None until both are picked.
    leader: Seat | None = None
    # The cards that the other's score would need to change that, as far as was proved: above 0
    # when seat 0 leads, below when seat 1 does, and 0 with no leader.
    margin: int = 0
    verdict: Verdict = Verdict.FINE
    better: Move | None = None  # It wins with both hands open, if any move did.
    guesses: tuple[Hand, ...] = ()  # At the other's hand: those that `phrase` counts.

    def remark(self, key: str, **facts: object) -> Phrase:
        """A sentence about this move, which may name it and either player."""
        player, other = (seat_name(MatchView.game, seat) for seat in (self.seat, 1 - self.seat))
        return Phrase(key, player=player, other=other, move=named(self.move), **facts)


def judge_pick(note: Note, pick: Pick) -> Note:
    """Hands are a matter of taste, but one without 1 nearly always loses to one with it."""
    if 1 in pick.hand:
        return note
    loneliest = min(pick.hand[::-1], key=lambda n: len(friends_of(n)))
    better = Pick((1, *(number for number in pick.hand if number != loneliest)))
    phrase = note.remark(
        "factor-friends.review.no-one", card=loneliest, friends=friends_of(loneliest)
    )
    return replace(note, verdict=Verdict.MISTAKE, better=better, phrase=phrase)


def judge_turn(note: Note, turn: Turn, before: Match, winner: Turn | None, solver: Solver) -> Note:
    """`winner` is a turn that wins with both hands open: the one played, if that does."""
    round_, view = before.rounds[-1], before.view(note.seat)
    if (held := round_.hand(1 - note.seat)) == possible(view):  # There was nothing to guess.
        if not (winner and note.threw_win):
            return note
        phrase = note.remark("factor-friends.review.thrown", better=named(winner))
        return replace(note, verdict=Verdict.MISTAKE, better=winner, phrase=phrase)

    board = round_.board
    belief, dice = believe(view), Dice(0, "review", note.round, len(board.turns))
    search = Search(solver, board, view.hand, [belief.draw(dice) for _ in range(_DRAWS)])
    actual = search.room_of(held)

    def loss(rival: Turn, theirs: Room) -> float:
        if winner and not search.turn_wins(rival, actual):
            return 1e6  # Never advise a move that would have thrown the win.
        return not search.turn_wins(rival, theirs)

    rival = winner
    if len(board.turns) > 1:  # Before that, there is too much to search for the best.
        turns = list(dict.fromkeys([winner or turn, *search.candidates()]))
        with solver.allowed(_WORK_FOR_RIVAL):
            (best, *_), _ = race(turns, search.worlds, loss)
        rival = best.turn if best.tried and best.lost <= best.tried else winner

    if rival and rival != turn and board.turns:
        # Fresh hands, since the rival was chosen for doing well against the others.
        fresh = tuple(belief.draw(dice) for _ in range(_DRAWS))
        if figures := _clearly_better(search, rival, turn, fresh):
            if note.threw_win:
                key = "factor-friends.review.mistake"
            elif winner:
                key = "factor-friends.review.risk"
            else:
                key = "factor-friends.review.missed-chance"
            phrase = note.remark(key, better=named(rival), **figures)
            note = replace(note, guesses=fresh[: figures["total"]])
            return replace(note, verdict=Verdict.MISTAKE, better=rival, phrase=phrase)
    if winner and note.threw_win:
        phrase = note.remark("factor-friends.review.bad-luck", better=named(winner))
        return replace(note, verdict=Verdict.BAD_LUCK, better=winner, phrase=phrase)
    return note


def _clearly_better(
    search: Search, rival: Turn, turn: Turn, hands: Sequence[Hand]
) -> dict[str, int] | None:
    """How many of these hands each turn beats, if the gap is wide and no accident."""
    results = []
    with suppress(OutOfWork), search.solver.allowed(_WORK_FOR_COMPARISON):
        for theirs in map(search.room_of, hands):
            results.append((search.turn_wins(rival, theirs), search.turn_wins(turn, theirs)))
    gained, lost = results.count((True, False)), results.count((False, True))
    gain, both = gained - lost, results.count((True, True))
    # A sign test: the gain must be over two standard deviations of pure chance.
    if gain < _CLEAR_GAIN * len(results) or gain * gain <= 4 * (gained + lost):
        return None
    return {"wins": both + gained, "instead": both + lost, "total": len(results)}
