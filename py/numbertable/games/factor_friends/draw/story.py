"""A match in words."""

from collections.abc import Collection, Iterator

from numbertable.draw.scene import Incident, Story
from numbertable.words import Phrase, sentences

from ..rules import CELL_NAMES, SEATS, Board, Place
from ..view import MatchView, RoundView
from .grid import player


def moves_in(round_: RoundView) -> int:
    return round_.hands_picked + len(round_.board.turns)


def _round_story(
    view: MatchView, round_: RoundView, nth: int, unasked: Collection[int]
) -> Iterator[Phrase]:
    """`unasked` counts from this round's first move."""
    board = round_.board
    for seat in round_.pick_order[: round_.hands_picked]:
        key = "factor-friends.story.dealt" if seat in unasked else "factor-friends.story.picked"
        yield Phrase(key, player=player(seat))
    for index, turn in enumerate(board.turns):
        mover, other = player(board.mover(index)), board.mover(index + 1)
        if isinstance(turn, Place):
            number, cell = turn.number, CELL_NAMES[turn.cell]
            line = Phrase("factor-friends.story.placed", player=mover, number=number, cell=cell)
            if not view.options.hidden_discards and number in (round_.discards[other] or ()):
                lost = Phrase("factor-friends.story.discarded", player=player(other), number=number)
                line = sentences(line, lost)
        elif index + len(SEATS) in unasked:
            line = Phrase("factor-friends.story.stuck", player=mover)
        else:
            line = Phrase("factor-friends.story.passed", player=mover)
        if board.over and index == len(board.turns) - 1:
            won = Phrase("factor-friends.story.won", player=player(board.leader), round=nth)
            line = sentences(line, won)
            if len(set(board.score)) == 1:
                line = sentences(line, _why_round_was_won(board))
        yield line


def story(
    view: MatchView, latest: int, *, aid: bool = False, unasked: Collection[int] = ()
) -> Story:
    lines: list[tuple[int, Phrase]] = []
    count = sum(map(moves_in, view.rounds))
    if (seat := view.resigned) is not None:
        won = Phrase("factor-friends.resign.decided", player=player(1 - seat))
        gave_up = Phrase("story.resigned", player=player(seat))
        lines.append((count + 1, won if seat == view.beaten else gave_up))
    for number, round_ in reversed(list(enumerate(view.rounds, 1))):
        if len(lines) >= latest:
            break
        count -= moves_in(round_)
        told = _round_story(view, round_, number, [move - count for move in unasked])
        lines[:0] = enumerate(told, count + 1)
    return lines[-latest:]


def _why_round_was_won(board: Board) -> Phrase:
    (most, least), winner = sorted(board.score, reverse=True), player(board.leader)
    if most == least:
        return Phrase("factor-friends.end.tie", player=winner, count=most)
    return Phrase("factor-friends.end.more", player=winner, most=most, least=least)


def reasons(view: MatchView, board: Board) -> Iterator[Phrase]:
    """For the result of a round that has just ended, and for that of the match if it has too."""
    ends_match = view.to_move is None and view.options.rounds > 1
    if not ends_match or len(set(board.score)) == 1:
        yield _why_round_was_won(board)
    if not ends_match:
        return
    best, other = sorted(view.tallies, reverse=True)
    if view.winner is None:
        yield Phrase("factor-friends.match.level", cards=best.cards)
        return
    by, most, least = "factor-friends.match.rounds", best.rounds, other.rounds
    if most == least:
        by, most, least = "factor-friends.match.cards", best.cards, other.cards
    yield Phrase(by, player=player(view.winner), most=most, least=least)


def incidents(view: MatchView) -> Iterator[Incident]:
    before = 0
    for round_ in view.rounds:
        board = round_.board
        for index, turn in enumerate(board.turns):
            other = board.mover(index + 1)
            if isinstance(turn, Place) and turn.number in (round_.discards[other] or ()):
                yield Incident(before + len(SEATS) + index + 1, "discard", other)
        before += moves_in(round_)
        if board.over:
            yield Incident(before, "round", board.leader)
