"""Cyclic: four players build 142857 from face-down cards. Read `rules.py` to learn it."""

from collections.abc import Mapping

from numbertable.engine.game import Game, Shown
from numbertable.engine.options import MEMORY_AID, OneOf, Shuffled, Starter
from numbertable.engine.players import rung

from .notation import parse_deal, parse_move, write_deal
from .rules import END, SEATS, Declare, Layout, Move, Options, Swap, shuffled_deal
from .state import Position
from .view import CyclicView


def start(settings: Mapping[str, str]) -> Position:
    options = Options(swap_back=settings["swap-back"] == "allowed")
    return Position(Layout(int(settings["first"]) - 1, options), parse_deal(settings["deal"]))


def _shows(move: Move) -> Shown:
    if isinstance(move, Swap | Declare):
        return "cards"
    return "nothing" if move == END else "move"


GAME: Game[Position, CyclicView, Move] = Game(
    name=CyclicView.game,
    seats=len(SEATS),
    options=(
        Shuffled(
            "deal",
            read=lambda text: write_deal(parse_deal(text)),
            draw=lambda chance: write_deal(shuffled_deal(chance)),
        ),
        Starter("first", len(SEATS), always_written=True),
        OneOf("swap-back", ("allowed", "banned"), always_written=True),
    ),
    start=start,
    play=Position.play,
    view=Position.view,
    open_view=Position.open_view,
    parse_move=parse_move,
    shows=_shows,
    looks=lambda view, since: [
        n for n, event in enumerate(view.events[since:], since) if view.was_shown(event)
    ],
    help=MEMORY_AID,
    presets={"young": {"memory-aid": "on"}},
    ladder=(
        rung(frog="beginner", hedgehog="beginner", parrot="beginner"),
        rung(hedgehog="easy", frog="beginner", raccoon="beginner"),
        rung(cat="easy", frog="beginner", rabbit="beginner"),
        rung(parrot="easy", hedgehog="easy", frog="beginner"),
        rung(rabbit="easy", cat="easy", hedgehog="easy"),
        rung(raccoon="medium", rabbit="easy", parrot="medium"),
        rung(fox="hard", parrot="medium", cat="medium"),
        rung(owl="hard", fox="hard", raccoon="hard"),
    ),
)
