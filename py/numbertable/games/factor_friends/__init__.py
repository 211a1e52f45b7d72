"""Factor Friends: two players fight for space on a 4×4 grid. Read `rules.py` to learn it."""

from collections.abc import Mapping

from numbertable.engine.coaching import Coach
from numbertable.engine.game import Computer, Game
from numbertable.engine.options import Count, OneOf, Starter

from .notation import parse_move
from .rules import PASS, SEATS, Board, Move, Options, Place
from .state import Match, Round
from .view import MatchView


def start(settings: Mapping[str, str]) -> Match:
    options = Options(int(settings["rounds"]), hidden_discards=settings["discards"] == "hidden")
    board = Board(int(settings["first"]) - 1, diagonal=settings["neighbours"] == "diagonal")
    return Match(options, (Round(board),))


def _computer() -> Computer[MatchView, Move]:
    from .computer import choose

    return choose


def _coach() -> Coach[Match, MatchView, Move]:
    from .coach import COACH

    return COACH


GAME: Game[Match, MatchView, Move] = Game(
    name=MatchView.game,
    seats=len(SEATS),
    options=(
        Count("rounds", 99, default="3"),
        Starter("first", len(SEATS)),
        OneOf("neighbours", ("orthogonal", "diagonal"), also_spelt="neighbors"),
        OneOf("discards", ("open", "hidden")),
    ),
    start=start,
    play=Match.play,
    view=Match.view,
    open_view=Match.open_view,
    parse_move=parse_move,
    computer=_computer,
    coach=_coach,
    reveals=lambda move: isinstance(move, Place),
    pauses=lambda view: view.between_rounds,
    standing_move=PASS,
)
