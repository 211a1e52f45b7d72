"""Nobody, person or computer, learns what their seat may not know."""

from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from random import Random
from zlib import crc32

import pytest

import numbertable as nt
from numbertable.engine.game import games
from numbertable.engine.table import open_view, rewound
from numbertable.games.cyclic.rules import Played, Swapped, seen_by
from support.games import GAMES, SEATS, random_game, witness
from support.twins import cousins, knowledge, twins


@cache
def twin_games(game):
    return [twins(game, seed) for seed in range(120)]


@cache
def twins_to_move(game):
    return [twins(game, seed, to_move=True) for seed in range(12)]


@cache
def games_told_apart(game):
    """Pairs of games, each with whether its seat can tell them apart."""
    pairs = [cousins(game, seed) for seed in range(200)]
    return [(a, b, seat, knowledge(a, seat) != knowledge(b, seat)) for a, b, seat in pairs]


def contents(thing):
    """Everything that can be reached from a view, whether `==` and `repr` look at it or not."""
    if thing is None or isinstance(thing, int | str | Enum):
        return thing
    if isinstance(thing, tuple | frozenset):
        return [contents(item) for item in thing]
    names = [name for kind in type(thing).__mro__ for name in getattr(kind, "__slots__", ())]
    return {
        name: contents(getattr(thing, name)) for name in (*names, *getattr(thing, "__dict__", ()))
    }


def require_same_views(game):
    for one, other, seat in twin_games(game):
        first, second = one.view(seat), other.view(seat)
        assert first == second, "leak"
        assert contents(first) == contents(second), "leak"
        assert (hash(first), str(first)) == (hash(second), str(second)), "leak"
        assert first.legal_moves() == second.legal_moves(), "leak"


def require_same_moves(game, level, cases, style=None):
    for seed, (one, other, seat) in enumerate(twins_to_move(game)[:cases]):
        move = nt.choose(one.view(seat), level, seed, style)
        assert nt.choose(other.view(seat), level, seed, style) == move, "leak"


def require_views_to_tell_games_apart(game):
    for one, other, seat, differ in games_told_apart(game):
        assert (one.view(seat) != other.view(seat)) == differ, "lapse" if differ else "leak"


@pytest.mark.parametrize("game", GAMES)
class TestEachGame:
    def test_twins_are_different_games_and_cover_every_seat(self, game):
        pairs = twin_games(game)
        assert all(one.record() != other.record() for one, other, _ in pairs)
        assert {seat for *_, seat in pairs} == {None, *range(SEATS[game])}
        whole = len(random_game(game, Random(1))[-1].moves)
        assert max(len(one.moves) for one, *_ in pairs) > min(25, whole - 2)
        assert all(one.to_move == seat for one, _, seat in twins_to_move(game))

    def test_twins_have_the_same_view(self, game):
        require_same_views(game)

    def test_views_are_equal_exactly_when_the_seat_cannot_tell_the_games_apart(self, game):
        assert 40 < sum(differ for *_, differ in games_told_apart(game)) < 180
        require_views_to_tell_games_apart(game)

    @pytest.mark.parametrize(
        ("level", "cases"),
        [("easy", 12), ("medium", 6), pytest.param("hard", 2, marks=pytest.mark.cpython_only)],
    )
    def test_the_computer_makes_the_same_move_in_twins(self, game, level, cases):
        require_same_moves(game, level, cases)

    @pytest.mark.parametrize(
        ("level", "cases"),
        [("easy", 12), pytest.param("medium", 4, marks=pytest.mark.cpython_only)],
    )
    def test_every_style_makes_the_same_move_in_twins(self, game, level, cases):
        for style in games()[game].styles:
            require_same_moves(game, level, cases, style)

    @pytest.mark.cpython_only
    def test_a_hint_is_the_same_in_twins(self, game):
        for one, other, seat in twins_to_move(game)[:2]:
            assert nt.hint(one.view(seat)) == nt.hint(other.view(seat))

    def test_giving_up_shows_what_any_finished_game_does_and_undoing_it_hides_that(self, game):
        for count, (one, other, seat) in enumerate(twin_games(game)):
            resign = f"resign {count % SEATS[game] + 1}"
            ended = one.play(resign), other.play(resign)
            assert ended[0].winner == ended[1].winner
            assert replace(ended[0].view(seat), resigned=None) == open_view(one, seat)
            first, second = (rewound(each, len(one.moves)).view(seat) for each in ended)
            assert contents(first) == contents(second) == contents(one.view(seat))

    def test_a_refusal_gives_the_same_reason_in_twins(self, game):
        tries = [*witness(game).NOTATION, *(f"resign {seat}" for seat in range(6))]

        def answer(table, move):
            try:
                table.play(move)
            except nt.IllegalMove as error:
                return error.reason

        for one, other, _ in twins_to_move(game):
            assert [answer(one, move) for move in tries] == [answer(other, move) for move in tries]


# The checks above are worth having only if they fail when a leak is put in.


def all_hands(position, view):
    return replace(view, hands=position.hands)


def cards_as_they_are_played(position, view):
    pairs = zip(position.events, view.events, strict=True)
    return replace(view, events=tuple(a if isinstance(a, Played) else b for a, b in pairs))


def a_look_for_bystanders(position, view):
    pairs = zip(position.events, view.events, strict=True)
    return replace(view, events=tuple(a if isinstance(a, Swapped) else b for a, b in pairs))


def a_late_look_at_what_lies_there_now(position, view):
    def late(event):
        if isinstance(event, Swapped) and event.cards:
            return replace(event, cards=tuple(map(position.card_in, event.slots)))
        return event

    return replace(view, events=tuple(map(late, view.events)))


def hands_after_their_round(match, view):
    return replace(view, rounds=match.open_view().rounds[:-1] + view.rounds[-1:])


def hidden_discards(match, view):
    discards = match.open_view().current.discards
    return replace(view, rounds=(*view.rounds[:-1], replace(view.current, discards=discards)))


@dataclass(frozen=True)
class Carrying:
    rounds: int
    shown: object = None
    tucked_away: object = field(default=None, compare=False, repr=False)


def the_number_of_cards_left(match, view):
    sizes = tuple(len(match.open_view().current.hand(seat) or ()) for seat in (0, 1))
    return replace(view, options=Carrying(view.options.rounds, shown=sizes))


def a_field_that_equality_skips(match, view):
    return replace(view, options=Carrying(view.options.rounds, tucked_away=match))


def only_the_latest_moves(position, view):
    return replace(view, events=view.events[-4:])


def no_look_for_owners(position, view):
    events = (e if e.seat == view.seat else seen_by(None, e) for e in view.events)
    return replace(view, events=tuple(events))


def only_this_round(match, view):
    return replace(view, rounds=view.rounds[-1:])


@contextmanager
def replaced(game, name, part):
    """The game with one of its parts replaced. It is frozen, so monkeypatch cannot do this."""
    honest = getattr(games()[game], name)
    object.__setattr__(games()[game], name, part)
    try:
        yield
    finally:
        object.__setattr__(games()[game], name, honest)


def spoilt_views(game, fault):
    honest = games()[game].view
    return replaced(game, "view", lambda state, seat: fault(state, honest(state, seat)))


@pytest.mark.parametrize("game", GAMES)
def test_a_view_with_every_card_open_is_caught(game):
    with (
        replaced(game, "view", games()[game].open_view),
        pytest.raises(AssertionError, match=r"^leak"),
    ):
        require_same_views(game)


@pytest.mark.parametrize(
    ("game", "leak"),
    [
        ("cyclic", all_hands),
        ("cyclic", cards_as_they_are_played),
        ("cyclic", a_look_for_bystanders),
        ("cyclic", a_late_look_at_what_lies_there_now),
        ("factor-friends", hands_after_their_round),
        ("factor-friends", hidden_discards),
        ("factor-friends", the_number_of_cards_left),
        ("factor-friends", a_field_that_equality_skips),
    ],
)
def test_a_view_that_leaks_is_caught(game, leak):
    with spoilt_views(game, leak), pytest.raises(AssertionError, match=r"^leak"):
        require_same_views(game)


@pytest.mark.parametrize(
    ("game", "lapse"),
    [
        ("cyclic", only_the_latest_moves),
        ("cyclic", no_look_for_owners),
        ("factor-friends", only_this_round),
    ],
)
def test_a_view_that_forgets_is_caught(game, lapse):
    with spoilt_views(game, lapse), pytest.raises(AssertionError, match=r"^lapse"):
        require_views_to_tell_games_apart(game)


@pytest.mark.parametrize(
    ("game", "style"), [(game, s) for game in GAMES for s in (None, *games()[game].styles[:1])]
)
def test_a_computer_that_peeks_is_caught(monkeypatch, game, style):
    honest, peeked = nt.Table.view, []

    def view(table, seat):
        peeked.append(open_view(table))
        return honest(table, seat)

    def choose(view, level, seed, style):
        moves = view.legal_moves()
        return moves[crc32(repr(peeked[-1]).encode()) % len(moves)]

    monkeypatch.setattr(nt.Table, "view", view)
    with replaced(game, "computer", lambda: choose), pytest.raises(AssertionError, match=r"^leak"):
        require_same_moves(game, "easy", 12, style)
