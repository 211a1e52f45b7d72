"""Each sentence of a review or a result is read from the page, and judged by the referee."""

import re
from importlib import import_module
from types import SimpleNamespace

import pytest

from games.factor_friends.claims import referee
from games.factor_friends.claims.reading import Claims, Seen, game, page_of, person_at
from games.factor_friends.claims.referee import NUMBERS, PASS, divides, read_move
from numbertable.draw.nodes import controls_in
from numbertable.engine.coaching import TurningPoint
from numbertable.flow.screen import Kind, Screen
from numbertable.games.factor_friends.coach import judging
from numbertable.games.factor_friends.computer.search import OpenSearch
from numbertable.games.factor_friends.draw import story
from numbertable.storage.save import Save
from support.shell import Worker

# The package's own `review` is the function.
review = import_module("numbertable.games.factor_friends.coach.review")

GAMES = 300
WHOLE_GAMES = 30  # Of those. The chart, and the figures for every move, cost ten times as much.

REVIEW = Claims(
    *(f"factor-friends.{topic}." for topic in ("review", "why", "chart")),
    *("review.point", "review.none"),
)
REVIEW.keys -= {"review.points"}
RESULT = Claims("factor-friends.end.", "factor-friends.match.", "screen.wins")


# A review. `case.now` is the round before the move, and `case.end` the same round at its end.


def threw_the_win(said, case):
    return case.now.wins(said.better) and not case.now.wins(case.move)


def ways(case, move, seat):
    return len(case.now.after(move).places(seat))


def was_hidden(case):
    return case.match.worst_case.hand(case.other) != case.now.hand(case.other)


REVIEW.check("why.forced", "review.thrown")(threw_the_win)


@REVIEW.check("review.point")
def _(said, case):
    return said.player == case.me


@REVIEW.check("review.none")
def _(said, case):
    return not case.seen["sign"]


@REVIEW.check("chart.mistake")
def _(said, case):
    return case.now.winner == case.me and not case.now.wins(case.move)


@REVIEW.check("chart.bad-luck")
def _(said, case):
    return was_hidden(case) and case.now.winner == case.me and not case.now.wins(case.move)


@REVIEW.check("chart.good")
def _(said, case):
    return case.now.wins(case.move) and case.end.winner == case.me


@REVIEW.check("chart.weak-hand")
def _(said, case):
    return 1 not in case.end.picked[case.me]


@REVIEW.check("chart.caption")
def _(said, case):
    paths = [path.attributes["d"] for lane in case.seen["plot"] for path in Seen(lane)["path"]]
    lanes = [[height != "1.00" for height in re.findall(r"V([\d.]+)h", d)] for d in paths]
    rounds = [match.rounds[-1] for match in case.matches[1:]]
    leaders = [each.winner if each.picked[1:] else None for each in rounds]
    return lanes == [[leader == seat for leader in leaders] for seat in (0, 1)]


@REVIEW.check("review.no-one")
def _(said, case):
    hand, friends = case.end.picked[case.me], {n for n in NUMBERS if divides(n, said.card)}
    as_drawn = case.seen.hand(case.me) == hand
    return (
        as_drawn and 1 not in hand and said.card in hand and said.friends == friends - {said.card}
    )


@REVIEW.check("why.unlucky", "review.bad-luck")
def _(said, case):
    return threw_the_win(said, case) and was_hidden(case)


@REVIEW.check("why.passed")
def _(said, case):
    return threw_the_win(said, case) and case.move == PASS


@REVIEW.check("why.pass-wins")
def _(said, case):
    return case.now.after(PASS).over and case.now.wins(PASS) and not case.now.wins(case.move)


@REVIEW.check("why.shut-out")
def _(said, case):
    has, had = (ways(case, move, case.other) for move in (said.better, case.move))
    return threw_the_win(said, case) and has == 0 < had


@REVIEW.check("why.first")
def _(said, case):
    taken = case.now.hand(case.other) & case.end.placed(case.other)
    return threw_the_win(said, case) and said.better[0] == said.card in taken


@REVIEW.check("why.squeezes", "why.keeps")
def _(said, case):
    seat = case.me if said.key == "why.keeps" else case.other
    counted = [ways(case, move, seat) for move in (said.better, case.move)]
    gains = said.count > said.instead if seat == case.me else said.count < said.instead
    return threw_the_win(said, case) and counted == [said.count, said.instead] and gains


@REVIEW.check("why.found")
def _(said, case):
    winning = list(filter(case.now.wins, case.now.moves))
    return case.move in winning and (len(winning), len(case.now.moves)) == (said.count, said.total)


@REVIEW.check("why.closed")
def _(said, case):
    return case.now.places(case.other) and not ways(case, case.move, case.other)


@REVIEW.check("review.mistake", "review.risk", "review.missed-chance")
def _(said, case):
    """Each guess is a hand that the mover could not rule out, and is played to the end."""
    now, seen = case.now, case.match.seen_with(case.now, case.other)
    guessed = [now.holding(case.other, frozenset(hand)) for hand in case.guesses]
    fair = all(len(hand) == 8 and seen <= set(hand) for hand in case.guesses)
    counted = [sum(each.wins(move) for each in guessed) for move in (said.better, case.move)]
    stands = {
        "review.mistake": threw_the_win(said, case),
        "review.risk": now.wins(case.move) and now.wins(said.better),
        "review.missed-chance": now.winner == case.other,
    }
    as_told = [*counted, len(guessed)] == [said.wins, said.instead, said.total]
    return stands[said.key] and fair and was_hidden(case) and as_told and said.wins > said.instead


def judge_screen(seen, table, matches, at, guesses):
    """Of the review at move `at`. Gives the keys of what it said."""
    match, you = matches[at - 1].onward, person_at(table)
    now, end = match.rounds[-1], matches[-1].rounds[len(match.rounds) - 1]
    case = SimpleNamespace(match=match, matches=matches, now=now, end=end, seen=seen)
    case.me, case.other, case.guesses = now.mover, 1 - now.mover, guesses
    case.move = read_move(str(table.moves[at - 1]))
    titles = list(REVIEW.read(seen.text("h1"), you)) if seen["current"] else []
    details = list(REVIEW.read(seen.text("detail"), you))
    assert details
    for said in (*titles, *details):
        REVIEW.judge(said, case)
    for said in (each for each in details if each.key != "review.none"):
        whose = getattr(said, "player", case.me), getattr(said, "other", case.other)
        blamed = {said.card} if said.key == "review.no-one" else set()
        assert whose == (case.me, case.other)
        assert seen.marked == {f"card {number}" for number in blamed}
        assert [seen.hand(seat, "blamed") for seat in whose] == [blamed, set()]
        assert [plate.key for plate in seen["active"]] == [case.me], "another's plate stands out"
        named = {}
        if now.picked[1:]:
            assert seen.cards == now.cards, "misdrawn board"
            assert [seen.hand(seat) for seat in (0, 1)] == [now.hand(seat) for seat in (0, 1)]
            assert case.move == (PASS if said.key == "why.passed" else said.move)
            named = {"Played": case.move, "Better": getattr(said, "better", PASS)}
        assert all(move in now.moves for move in named.values())
        drawn = {tag: (move, case.me) for tag, move in named.items() if move != PASS}
        assert seen.ghosts == drawn, "misdrawn moves"
    return [said.key for said in (*titles, *details)]


def judge_review(user, table, *, whole):
    """Every turning point, and then every figure."""
    reviews, watch = [], Worker.watch

    async def watched(worker, job, progress):
        # Each step of progress draws the page again, with nothing to read.
        reviews.append(await watch(worker, job, progress if whole else lambda _: None))
        return reviews[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "watch", watched)
        user.go(f"#review/{user.shell.shelf.start(Save.of(table))}")
        user.wait_until_still() if whole else user.wait_a_step()
    page, (notes, _, points, _), matches = user.shell.page, reviews[-1], referee.matches(table)
    controls = {control.name: control for control in controls_in(user.shell.drawing.node)}

    told = {}

    def visit(moves):
        for at in moves:
            controls["slide/to"].change(at)
            seen = Seen(page.draw().node)
            if at in told:  # Figures is offered just where it says something else.
                assert bool(seen["remarked"]) == (seen.text("detail") != told[at])
            told[at] = seen.text("detail")
            yield from judge_screen(seen, table, matches, at, notes[at - 1].guesses)

    yield from visit([point.move for point in points] or [len(notes)])
    controls["figures"].run()
    yield from visit(at for at, note in enumerate(notes, 1) if note.phrase)
    if whole:
        seen = Seen(page.draw().node)
        (said,) = REVIEW.read(seen.text("figcaption"), None)
        REVIEW.judge(said, SimpleNamespace(seen=seen, matches=matches, match=matches[-1]))
        yield said.key


def judge_reviews(user):
    for seed in range(GAMES):
        whole = seed >= GAMES - WHOLE_GAMES
        tables = game(seed, rounds="1", neighbours="diagonal") if whole else game(seed)
        yield from judge_review(user, tables[-1], whole=whole)


@pytest.fixture
def hasty(monkeypatch):
    """What a review says must be true however little it has searched."""
    monkeypatch.setattr(review, "_WORK_FOR_STORY", 300)
    monkeypatch.setattr(review, "_WORK_FOR_FIND", 100)
    monkeypatch.setattr(review, "_WORK_FOR_MARGIN", 10)
    monkeypatch.setattr(judging, "_WORK_FOR_RIVAL", 100)
    monkeypatch.setattr(judging, "_WORK_FOR_COMPARISON", 300)
    monkeypatch.setattr(judging, "_DRAWS", 16)


def test_every_sentence_of_a_review_is_true_and_only_its_own_legal_moves_are_drawn(user, hasty):
    assert set(judge_reviews(user)) == REVIEW.checked == REVIEW.keys


def test_a_review_that_miscounts_is_caught(user, hasty, monkeypatch):
    turns = OpenSearch.winning_turns
    monkeypatch.setattr(OpenSearch, "winning_turns", lambda search: turns(search)[1:])
    with pytest.raises(AssertionError, match=r"false: .*why\.found"):
        list(judge_reviews(user))


def test_a_review_that_draws_the_position_after_the_move_is_caught(user, hasty, monkeypatch):
    monkeypatch.setattr(review, "TurningPoint", lambda *args, **_: TurningPoint(*args))
    with pytest.raises(AssertionError, match="misdrawn"):
        list(judge_reviews(user))


# A result. `case.tallies` has each seat's rounds won and cards placed.


@RESULT.check("end.title")
def _(said, case):
    return (said.player, said.round) == (case.now.winner, len(case.match.rounds))


@RESULT.check("end.more")
def _(said, case):
    placed = [len(case.now.placed(seat)) for seat in (said.player, 1 - said.player)]
    return placed == [said.most, said.least] and said.most > said.least


@RESULT.check("end.tie")
def _(said, case):
    placed = {len(case.now.placed(seat)) for seat in (0, 1)}
    return placed == {said.count} and said.player != case.now.starter


@RESULT.check("screen.wins")
def _(said, case):
    return case.match.is_over and case.tallies[said.player] > case.tallies[1 - said.player]


@RESULT.check("match.rounds", "match.cards")
def _(said, case):
    rounds, cards = zip(case.tallies[said.player], case.tallies[1 - said.player], strict=True)
    deciding = cards if rounds[0] == rounds[1] else rounds
    is_told = (said.key == "match.cards") == (rounds[0] == rounds[1])
    return is_told and deciding == (said.most, said.least) and said.most > said.least


@RESULT.check("match.drawn", "match.level")
def _(said, case):
    cards = case.tallies[0][1]
    return case.tallies[0] == case.tallies[1] and getattr(said, "cards", cards) == cards


def judge_result(shell, table, match):
    now, you = match.rounds[-1], person_at(table)
    screen = Screen(Kind.OVER if match.is_over else Kind.SUMMARY, table.view(None), near=you)
    seen = Seen(page_of(shell, table, screen).draw().node)
    tallies = [
        (
            sum(r.winner == seat for r in match.rounds),
            sum(len(r.placed(seat)) for r in match.rounds),
        )
        for seat in (0, 1)
    ]
    told = [
        said for part in ("h1", "detail", "reason") for said in RESULT.read(seen.text(part), you)
    ]
    for said in told:
        RESULT.judge(said, SimpleNamespace(match=match, now=now, tallies=tallies))
    keys = {said.key for said in told}
    assert seen.cards == now.cards and not seen["cup"]
    assert ("end.tie" in keys) == (len(now.placed(0)) == len(now.placed(1))), "a tie is explained"
    of_match = match.is_over and len(match.rounds) > 1
    assert keys & (
        {"match.rounds", "match.cards", "match.level"} if of_match else {"end.tie", "end.more"}
    )
    return keys


def judge_results(shell):
    for seed in range(GAMES):
        tables = game(seed)
        for table, match in zip(tables, referee.matches(tables[-1]), strict=True):
            if match.rounds[-1].over:
                yield from judge_result(shell, table, match)


def test_every_result_is_true_and_gives_its_reason(user):
    assert set(judge_results(user.shell)) == RESULT.checked == RESULT.keys


def test_a_result_that_names_the_wrong_player_is_caught(user, monkeypatch):
    player = story.player
    monkeypatch.setattr(story, "player", lambda seat: player(1 - seat))
    with pytest.raises(AssertionError, match="false: "):
        list(judge_results(user.shell))
