"""Factor Friends: two players fight for space on a 4×4 grid."""

from collections.abc import Mapping

from numbertable.factor_friends.board import Board
from numbertable.factor_friends.moves import Place, parse_move
from numbertable.factor_friends.rules import Match, Round
from numbertable.factor_friends.view import MatchView, Options
from numbertable.game import Game, Option, counting


def start(settings: Mapping[str, str]) -> Match:
    options = Options(int(settings["rounds"]), hidden_discards=settings["discards"] == "hidden")
    board = Board(int(settings["first"]) - 1, diagonal=settings["neighbours"] == "diagonal")
    return Match(options, (Round(board),))


def _round_just_ended(view: MatchView) -> bool:
    return len(view.rounds) > 1 and view.current.hands_picked == 0


GAME = Game(
    name="factor-friends",
    seats=2,
    options=(
        counting("rounds", 99, default=3),
        counting("first", 2),
        Option("neighbours", ("orthogonal", "diagonal")),
        Option("discards", ("open", "hidden")),
    ),
    start=start,
    parse_move=parse_move,
    reveals=lambda move: isinstance(move, Place),
    pauses=_round_just_ended,
)
