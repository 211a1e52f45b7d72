"""What is known of each player: scores, cards face down, discards and favourites."""

from collections import Counter
from functools import cache

from numbertable.draw.controls import icon, sheet, spoken
from numbertable.draw.felt import back, bubble, name_of, player_tag, result
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.engine.protocols import Seat
from numbertable.flow.screen import Kind

from ..notation import hands_in
from ..rules import HAND_SIZE, SEATS, Board, Hand
from ..view import RoundView
from . import sums
from .grid import card, counting, in_focus, player
from .story import reasons
from .taps import MatchScene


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


def face_down(round_: RoundView, seat: Seat) -> int:
    """How many cards a seat seems to hold. A hidden discard stays, or it would be seen to go."""
    board = round_.board
    gone = board.placed(seat) if board.options.hidden_discards else round_.shown(seat)
    return HAND_SIZE - len(gone)


_hands_in = cache(hands_in)  # Each tap draws them all again.


def _favourites(scene: MatchScene, rival: Seat) -> Node | None:
    """From the rival's hands in finished games, and what they have shown in this one."""
    held = (hand for game in scene.earlier.get(rival, ()) for hand in _hands_in(*game))
    hands = [*held, *(past.shown(rival) for past in scene.view.rounds[:-1])]
    counts = Counter(number for hand in reversed(hands) for number in hand)
    piles = [
        h(
            "li",
            card(number, rival),
            spoken(scene.say("factor-friends.pick.seen", number=number, count=count)),
            style=f"--pile:{min(count, 4) - 1}",
        )
        for number, count in counts.most_common(HAND_SIZE)
    ]
    caption = h("small", scene.say("factor-friends.pick.favourites"))
    return h("div.favourites", caption, h("ol", piles), key="favourites") if piles else None


def _rivals_cards(scene: MatchScene, round_: RoundView, seat: Seat) -> Node | None:
    if round_.picking or scene.kind is Kind.SUMMARY:
        return _favourites(scene, seat)
    if round_.hand(seat) is not None or not (count := face_down(round_, seat)):
        return None
    hidden = round_.board.options.hidden_discards
    key = "factor-friends.table.backs-at-most" if hidden else "factor-friends.table.backs"
    label = scene.say(key, count=count)
    return h("div.backs", [back()] * count, key="backs", role="img", label=label)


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
        seat == board.tie_winner and not round_.picking and h("span.badge", say(tie), key="tie"),
    )
    playing = not board.over and view.to_move is not None
    counted = board.over and counting(board, seat, score)
    count = h("b.count", str(score), role="img", label=label, data_number=score, style=counted)
    states = marks(active=playing and in_focus(scene, seat), won=counted and seat == board.leader)
    return h(
        f"div.plate.{edge}.owner-{seat}{states}",
        h("div.sitter", player_tag(scene, seat), h("span.token"), h("p.facts", facts)),
        bubble(scene, seat),
        h(
            "div.shown",
            edge == "far" and _rivals_cards(scene, round_, seat),
            _known_of(scene, round_, seat),
        ),
        not round_.picking and count,
        key=seat,
        role="group",
        label=say.say(player(seat)),
    )


def tie(scene: MatchScene, board: Board) -> Child:
    """Two rows of one length. The player who had to go second has a cup to add to theirs."""

    def row(seat: Seat, words: str) -> Node:
        prize = seat == board.tie_winner and icon("cup")
        tokens = h("span", [h("span.token")] * board.score[seat], prize)
        return h(f"p.owner-{seat}", h("small", scene.say(words)), tokens)

    first = row(board.starter, "factor-friends.tie.first")
    second = row(board.tie_winner, "factor-friends.tie.second")
    return len(set(board.score)) == 1 and h("div.tie", first, second, aria_hidden="true")


def scoreboard(scene: MatchScene) -> Node:
    """A round's cards or, at the end of a longer match, the rounds won."""
    say, view = scene.say, scene.view
    if view.resigned is not None and view.resigned != view.beaten:  # The score decided nothing.
        return result(scene, h("p", say("story.resigned", player=player(view.resigned))))
    boards = [round_.board for round_ in view.rounds if round_.board.over]
    by_cards, last = view.options.rounds == 1 or view.to_move is not None, boards[-1]
    score = last.score if by_cards else [tally.rounds for tally in view.tallies]
    winner = last.leader if by_cards else view.winner
    left = (scene.near or 0) if winner is None else winner

    def side(seat: Seat) -> Node:
        name = h("span.whose", player_tag(scene, seat), h("span.token"))
        figure = h("b", str(score[seat]), style=by_cards and counting(last, seat, score[seat]))
        return h(f"div.side-of.owner-{seat}" + marks(winner=winner == seat), name, figure)

    sides = h("div.score", side(left), h("span.dash", "–"), side(1 - left))
    why = h("p.reason", " ".join(map(say.say, reasons(view, last))))
    caption = not by_cards and h("small.counted", say("factor-friends.table.rounds-won"))
    reports = [each for seat in SEATS if (each := sums.report(scene, len(boards), seat))]
    practice = bool(reports) and h("div.reports", reports)
    return result(scene, practice, caption, sides, tie(scene, last), why)


def score_sheet(scene: MatchScene) -> Child:
    """A line for each finished round, with the numbers that each player showed in it."""
    say, finished = scene.say, [round_ for round_ in scene.view.rounds if round_.board.over]

    def entry(round_: RoundView, seat: Seat) -> Child:
        score, won = round_.board.score[seat], round_.board.leader == seat
        figure = h("b", say("factor-friends.sheet.won", count=score)) if won else str(score)
        return figure, h("small", ", ".join(map(str, round_.shown(seat))))

    heads = say("factor-friends.sheet.round"), *(h("bdi", name_of(scene, seat)) for seat in SEATS)
    lines = ((str(n), *(entry(each, seat) for seat in SEATS)) for n, each in enumerate(finished, 1))
    return bool(finished) and sheet(heads, lines, say("factor-friends.sheet.caption"))
