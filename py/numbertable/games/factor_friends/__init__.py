"""Factor Friends: two players fight for space on a 4×4 grid. Read `rules.py` to learn it."""

from collections.abc import Mapping

from numbertable.engine.by_link import ByLink, Transcript
from numbertable.engine.errors import Refusal
from numbertable.engine.game import Game
from numbertable.engine.options import HINTS, Count, OneOf, Starter
from numbertable.engine.players import rung
from numbertable.words import Phrase

from .automatic_moves import unasked
from .notation import parse_move
from .rules import SEATS, Board, Move, Options, Place
from .state import Match, Round
from .view import MatchView


def start(settings: Mapping[str, str]) -> Match:
    options = Options(
        rounds=int(settings["rounds"]),
        diagonal=settings["neighbours"] == "diagonal",
        hidden_discards=settings["discards"] == "hidden",
        open_hands=settings["hands"] == "open",
        work_it_out=settings["work-it-out"] == "on",
    )
    if options.hidden_discards and options.open_hands:
        raise Refusal(Phrase("factor-friends.record.open-and-hidden", key="hands"))
    return Match((Round(Board(starter=int(settings["first"]) - 1, options=options)),))


def _transcript(game_id: bytes, settings: Mapping[str, str]) -> Transcript:
    from .by_link.transcript import SealedMatch, SealedRound

    board = start(settings).rounds[0].board
    return SealedMatch(game_id, board.options, (SealedRound(board),))


GAME: Game[Match, MatchView, Move] = Game(
    name=MatchView.game,
    seats=len(SEATS),
    options=(
        Count("rounds", 99, default="3", always_written=True),
        Starter("first", len(SEATS), always_written=True),
        OneOf(
            "neighbours", ("orthogonal", "diagonal"), also_spelt="neighbors", always_written=True
        ),
        OneOf("discards", ("open", "hidden"), always_written=True),
        OneOf("hands", ("secret", "open")),
        OneOf("work-it-out", ("off", "on")),
    ),
    start=start,
    play=Match.play,
    view=Match.view,
    open_view=Match.open_view,
    parse_move=parse_move,
    shows=lambda move: "cards" if isinstance(move, Place) else "move",
    looks=lambda view, since: [since] if view.seat is None and view.between_rounds else [],
    help=HINTS,
    hides=lambda view: view.current.picking or not view.options.open_hands,
    unasked=unasked,
    beaten=lambda view: view.beaten,
    by_link=ByLink(
        {
            "rounds": "1",
            "neighbours": "orthogonal",
            "discards": "open",
            "work-it-out": "off",
            "hints": "off",
        },
        fixed={"first": "2", "hands": "secret"},  # A guest who starts picks and places in one link.
        begin=_transcript,
    ),
    presets={"young": {"dealt": "yes", "hands": "open"}, "classroom": {"work-it-out": "on"}},
    ladder=(
        rung(frog="beginner"),
        rung(parrot="beginner"),
        rung(rabbit="easy"),
        rung(hedgehog="easy"),
        rung(cat="easy"),
        rung(raccoon="easy"),
        rung(fox="medium"),
        rung(owl="hard"),
    ),
)
