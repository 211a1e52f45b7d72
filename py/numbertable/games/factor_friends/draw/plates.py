"""What is known of each player: scores, discards and the numbers they have shown."""

from numbertable.draw.nodes import Node, h, marks
from numbertable.draw.surface import player_tag
from numbertable.engine.protocols import Seat

from ..rules import CELLS, SEATS, Board, Hand
from ..view import RoundView
from .grid import is_shut, player
from .taps import MatchScene


def _numbers(caption: str, numbers: Hand, style: str) -> Node:
    chips = ([" ", h("b", str(number), key=number, data_number=number)] for number in numbers)
    return h(f"p.numbers.{style}", h("span", caption), chips, key=style)


def plate(scene: MatchScene, round_: RoundView, seat: Seat) -> Node:
    say, view, board = scene.say, scene.view, round_.board
    earlier = view.rounds[:-1] if round_ is view.current else view.rounds[:-2]
    shown = tuple(sorted({number for past in earlier for number in past.shown(seat)}))
    hand, discards = round_.hand(seat), round_.discards[seat]
    score = board.score[seat]
    facts = (
        view.options.rounds > 1
        and h("span", say("factor-friends.table.won", count=view.tallies[seat].rounds)),
        seat != board.starter and h("span.badge", say("factor-friends.table.wins-tie"), key="tie"),
    )
    # Your own hand is in the tray. Another's is known only when every card is open.
    open_hand = hand if hand and (seat != view.seat or board.over) else ()
    active = not board.over and view.to_move == seat
    return h(
        f"div.plate.owner-{seat}"
        + marks(active=active, leader=board.over and board.leader == seat),
        h(
            "div.who",
            h("span.token"),
            player_tag(scene, seat),
            h(
                "b.count",
                str(score),
                role="img",
                label=say("factor-friends.table.placed-count", count=score),
            ),
        ),
        h("p.facts", facts),
        _numbers(say("factor-friends.table.discards"), discards, "discards") if discards else None,
        _numbers(say("factor-friends.table.holds"), open_hand, "holds") if open_hand else None,
        _numbers(say("factor-friends.table.shown"), shown, "shown") if shown else None,
        role="group",
        label=say.say(player(seat)),
    )


def final_score(scene: MatchScene, board: Board) -> Node:
    shut = sum(is_shut(board, cell) for cell in CELLS)
    blue, red = (h(f"span.owner-{seat}", h("span.token"), str(board.score[seat])) for seat in SEATS)
    score = h("p.final", blue, "–", red, aria_hidden="true")
    return h(
        "div.outcome",
        score,
        shut > 0 and h("small", scene.say("factor-friends.end.shut", count=shut)),
    )


def score_sheet(scene: MatchScene) -> Node | None:
    """A line for each finished round, with the numbers that each player showed in it."""
    say, view = scene.say, scene.view
    finished = [round_ for round_ in view.rounds if round_.board.over]
    if not finished:
        return None

    def entry(round_: RoundView, seat: Seat) -> Node:
        score, won = round_.board.score[seat], round_.board.leader == seat
        result = (
            h("b", say("factor-friends.sheet.won", count=score)) if won else h("span", str(score))
        )
        return h("td", result, h("small", ", ".join(map(str, round_.shown(seat)))))

    head = h(
        "tr",
        h("th", say("factor-friends.sheet.round"), scope="col"),
        (h("th", h("bdi", say.say(player(seat))), scope="col") for seat in SEATS),
    )
    lines = (
        h("tr", h("th", str(number), scope="row"), (entry(round_, seat) for seat in SEATS))
        for number, round_ in enumerate(finished, 1)
    )
    caption = h("caption", say("factor-friends.sheet.caption"))
    return h("table.sheet", caption, h("thead", head), h("tbody", lines), key="sheet")
