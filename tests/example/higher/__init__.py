"""Higher: the smallest game with hidden cards, as the example for docs/adding-a-game.md."""

from collections.abc import Mapping

from numbertable.engine.game import Game
from numbertable.engine.options import HINTS, OneOf, Shuffled

from .notation import parse_deal, parse_move, write_deal
from .rules import SEATS, Lay, Tricks, shuffled_deal
from .state import Deal
from .view import HigherView


def start(settings: Mapping[str, str]) -> Deal:
    return Deal(Tricks(low_wins=settings["takes"] == "lower"), parse_deal(settings["deal"]))


GAME: Game[Deal, HigherView, Lay] = Game(
    name=HigherView.game,
    seats=len(SEATS),
    options=(
        Shuffled(
            "deal",
            read=lambda text: write_deal(parse_deal(text)),
            draw=lambda chance: write_deal(shuffled_deal(chance)),
        ),
        OneOf("takes", ("higher", "lower")),
    ),
    start=start,
    play=Deal.play,
    view=Deal.view,
    open_view=Deal.open_view,
    parse_move=parse_move,
    shows=lambda move: "cards",
    looks=lambda view, since: [],
    help=HINTS,
)
