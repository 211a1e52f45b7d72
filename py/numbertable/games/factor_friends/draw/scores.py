"""What is known of each player: scores, discards and unplayed cards."""

from numbertable.draw.felt import bubble, name_of, player_tag, result
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.protocols import Seat

from ..rules import SEATS, Board, Hand
from ..view import RoundView
from .grid import in_focus, player
from .story import reasons
from .taps import MatchScene

ROUNDS_SHOWN = 6  # The score sheet has them all.


def _numbers(caption: str, numbers: Hand, style: str) -> Node:
    chips = ([" ", h("b", str(number), key=number, data_number=number)] for number in numbers)
    return h(f"p.numbers.{style}", h("span", caption), chips, key=style)


def _known_of(scene: MatchScene, round_: RoundView, seat: Seat) -> Node | None:
    """The numbers that matter now: the discards, and the unplayed ones at the end."""
    say = scene.say
    if (round_.board.over or scene.view.to_move is None) and (unplayed := round_.hand(seat)):
        return _numbers(say("factor-friends.table.holds"), unplayed, "holds")
    if discards := round_.discards[seat]:
        return _numbers(say("factor-friends.table.discards"), discards, "discards")
    return None


def plate(scene: MatchScene, round_: RoundView, seat: Seat, edge: str) -> Node:
    say, view, board = scene.say, scene.view, round_.board
    score, won = board.score[seat], view.tallies[seat].rounds
    label = say("factor-friends.table.placed-count", count=score)
    stars = "★" * won if won < 4 else f"★{won}"
    own = say.you == player(seat)
    tie = "factor-friends.table.win-tie" if own else "factor-friends.table.wins-tie"
    facts = (
        won > 0
        and h("span.stars", stars, role="img", label=say("factor-friends.table.won", count=won)),
        seat == board.tie_winner and h("span.badge", say(tie), key="tie"),
    )
    playing = not board.over and view.to_move is not None
    scored = playing or bool(scene.flat)  # A flat table has no card for a round's result.
    return h(
        f"div.plate.{edge}.owner-{seat}" + marks(active=playing and in_focus(scene, seat)),
        h("span.token"),
        player_tag(scene, seat),
        bubble(scene, seat),
        scored and h("p.facts", facts),
        _known_of(scene, round_, seat),
        scored
        and not round_.picking
        and h("b.count", str(score), role="img", label=label, data_number=score),
        key=seat,
        role="group",
        label=say.say(player(seat)),
    )


def scoreboard(scene: MatchScene) -> Node:
    """Rounds won, with each round's cards beneath. A match of one round has only its cards."""
    say, view = scene.say, scene.view
    if view.resigned is not None and view.resigned != view.beaten:  # The score decided nothing.
        return result(scene, h("p", say("story.resigned", player=player(view.resigned))))
    boards = [round_.board for round_ in view.rounds if round_.board.over]
    single = view.options.rounds == 1
    score = boards[0].score if single else [tally.rounds for tally in view.tallies]
    left = (scene.near or 0) if view.winner is None else view.winner

    def side(seat: Seat) -> Node:
        won = view.winner == seat
        name = h("span.whose", h("span.token"), player_tag(scene, seat))
        return h(f"div.side-of.owner-{seat}" + marks(winner=won), name, h("b", str(score[seat])))

    def round_result(number: int, board: Board) -> Node:
        cards = f"{board.score[left]}–{board.score[1 - left]}"
        words = say("factor-friends.end.title", player=player(board.leader), round=number)
        token = h("span.token", role="img", label=words)
        return h(
            f"li.owner-{board.leader}",
            h("small", say("factor-friends.table.round-short", round=number)),
            " ",
            token,
            cards,
        )

    rounds = [round_result(number, board) for number, board in enumerate(boards, 1)][-ROUNDS_SHOWN:]
    sides = h("div.score", side(left), h("span.dash", "–"), side(1 - left))
    why = h("p.reason", " ".join(map(say.say, reasons(view, boards[-1]))))
    caption = not single and h("small.counted", say("factor-friends.table.rounds-won"))
    return result(scene, caption, sides, why, not single and h("ol.rounds", rounds))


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
        (h("th", h("bdi", name_of(scene, seat)), scope="col") for seat in SEATS),
    )
    lines = (
        h("tr", h("th", str(number), scope="row"), (entry(round_, seat) for seat in SEATS))
        for number, round_ in enumerate(finished, 1)
    )
    caption = h("caption", say("factor-friends.sheet.caption"))
    return h("table.sheet", caption, h("thead", head), h("tbody", lines), key="sheet")
