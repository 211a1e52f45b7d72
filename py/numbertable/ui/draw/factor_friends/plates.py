"""What is known of each player: scores, discards and the numbers they have shown."""

from numbertable.factor_friends.board import SEATS, Board
from numbertable.factor_friends.moves import CELLS, Hand
from numbertable.factor_friends.view import MatchView, RoundView
from numbertable.game import Seat
from numbertable.ui.draw.factor_friends.grid import is_shut, player
from numbertable.ui.draw.nodes import Node, h, marks
from numbertable.ui.draw.surface import Scene, player_tag


def _numbers(caption: str, numbers: Hand, style: str) -> Node:
    chips = ([" ", h("b", str(number), key=number, data_number=number)] for number in numbers)
    return h(f"p.numbers.{style}", h("span", caption), chips, key=style)


def plate(scene: Scene[MatchView], round_: RoundView, seat: Seat) -> Node:
    say, view, board = scene.say, scene.view, round_.board
    earlier = view.rounds[:-1] if round_ is view.current else view.rounds[:-2]
    shown = tuple(sorted({number for past in earlier for number in past.shown(seat)}))
    hand, discards = round_.hand(seat), round_.discards[seat]
    score = board.score[seat]
    facts = (
        view.options.rounds > 1 and h("span", say("ff.won", count=view.tallies[seat].rounds)),
        seat != board.starter and h("span.badge", say("ff.wins-tie"), key="tie"),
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
            h("b.count", str(score), role="img", label=say("ff.placed-count", count=score)),
        ),
        h("p.facts", facts),
        _numbers(say("ff.discards"), discards, "discards") if discards else None,
        _numbers(say("ff.holds"), open_hand, "holds") if open_hand else None,
        _numbers(say("ff.shown"), shown, "shown") if shown else None,
        role="group",
        label=say.say(player(seat)),
    )


def final_score(scene: Scene[MatchView], board: Board) -> Node:
    shut = sum(is_shut(board, cell) for cell in CELLS)
    blue, red = (h(f"span.owner-{seat}", h("span.token"), str(board.score[seat])) for seat in SEATS)
    score = h("p.final", blue, "–", red, aria_hidden="true")
    return h("div.outcome", score, shut > 0 and h("small", scene.say("ff.end.shut", count=shut)))


def score_sheet(scene: Scene[MatchView]) -> Node | None:
    """A line for each finished round, with the numbers that each player showed in it."""
    say, view = scene.say, scene.view
    finished = [round_ for round_ in view.rounds if round_.board.over]
    if not finished:
        return None

    def entry(round_: RoundView, seat: Seat) -> Node:
        score, won = round_.board.score[seat], round_.board.leader == seat
        result = h("b", say("ff.sheet.won", count=score)) if won else h("span", str(score))
        return h("td", result, h("small", ", ".join(map(str, round_.shown(seat)))))

    head = h(
        "tr",
        h("th", say("ff.sheet.round"), scope="col"),
        (h("th", h("bdi", say.say(player(seat))), scope="col") for seat in SEATS),
    )
    lines = (
        h("tr", h("th", str(number), scope="row"), (entry(round_, seat) for seat in SEATS))
        for number, round_ in enumerate(finished, 1)
    )
    caption = h("caption", say("ff.sheet"))
    return h("table.sheet", caption, h("thead", head), h("tbody", lines), key="sheet")
