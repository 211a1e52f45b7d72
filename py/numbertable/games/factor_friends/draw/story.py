"""A match in words."""

from collections.abc import Iterator

from numbertable.words import Phrase

from ..rules import CELL_NAMES, Board, Place
from ..view import MatchView, RoundView
from .grid import player


def moves_in(round_: RoundView) -> int:
    return round_.hands_picked + len(round_.board.turns)


def _round_story(round_: RoundView, hidden_discards: bool) -> Iterator[Phrase]:
    board = round_.board
    for seat in range(round_.hands_picked):
        yield Phrase("factor-friends.story.picked", player=player(seat))
    for index, turn in enumerate(board.turns):
        mover, other = player(board.mover(index)), board.mover(index + 1)
        if isinstance(turn, Place):
            discarded = not hidden_discards and turn.number in (round_.discards[other] or ())
            key = "factor-friends.story.discarded" if discarded else "factor-friends.story.placed"
            cell = CELL_NAMES[turn.cell]
            yield Phrase(key, player=mover, other=player(other), number=turn.number, cell=cell)
        elif board.over and index == len(board.turns) - 1:
            yield Phrase("factor-friends.story.ended", player=mover, winner=player(board.leader))
        else:
            yield Phrase("factor-friends.story.passed", player=mover)


def story(view: MatchView, latest: int) -> list[tuple[int, Phrase]]:
    lines: list[tuple[int, Phrase]] = []
    count = sum(map(moves_in, view.rounds))
    for round_ in reversed(view.rounds):
        if len(lines) >= latest:
            break
        count -= moves_in(round_)
        lines[:0] = enumerate(_round_story(round_, view.options.hidden_discards), count + 1)
    return lines[-latest:]


def why_round_ended(board: Board) -> Phrase:
    most, least = sorted(board.score, reverse=True)
    key = "factor-friends.end.tie" if most == least else "factor-friends.end.more"
    return Phrase(key, player=player(board.leader), count=most, least=least)


def match_result(view: MatchView) -> tuple[Phrase, Phrase]:
    """Who won, and why."""
    best, other = sorted(view.tallies, reverse=True)
    if view.winner is None:
        return Phrase("factor-friends.match.drawn"), Phrase(
            "factor-friends.match.level", cards=best.cards
        )
    title = Phrase("screen.wins", player=player(view.winner))
    if view.options.rounds == 1:
        return title, why_round_ended(view.current.board)
    if best.rounds == other.rounds:
        return title, Phrase("factor-friends.match.cards", most=best.cards, least=other.cards)
    last = why_round_ended(view.current.board)
    return title, Phrase(
        "factor-friends.match.rounds", count=best.rounds, least=other.rounds, last=last
    )
