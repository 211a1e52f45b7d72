"""Factor Friends between two devices, neither of which holds the other's hand."""

from ..rules import Board, Options
from .transcript import SealedMatch, SealedRound


def begin(game_id: bytes, options: Options, board: Board) -> SealedMatch:
    return SealedMatch(game_id, options, (SealedRound(board),))
