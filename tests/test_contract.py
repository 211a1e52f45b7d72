"""What every game promises, checked on random games with every option."""

import copy
import pickle
from dataclasses import FrozenInstanceError, fields
from itertools import product
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import numbertable as nt
from numbertable.games import GAMES
from numbertable.table import NOTES, moves_made, noting, replay, rewound
from support.games import one_of, random_move

SLOTS = [suit + label for suit in "SHCD" for label in "123456"]
# Every move that can be written, but for picks, of which two stand for all.
NOTATION = {
    "factor-friends": [
        *(f"{n}@{c}{r}" for n, c, r in product(range(1, 17), "abcd", "1234")),
        *("pass", "hand 1 2 3 4 5 6 7 8", "hand 2 4 6 8 10 12 14 16"),
    ],
    "cyclic": [
        *(f"play {r}{s} {n}" for r, s, n in product("A24578", "SHCD", "123456")),
        *(f"swap {one} {other}" for i, one in enumerate(SLOTS) for other in SLOTS[i:]),
        *("declare", "end"),
    ],
}


@st.composite
def set_ups(draw, game):
    listed = [option for option in (*game.options, *NOTES) if option.choices]
    options = {option.key: draw(st.sampled_from(option.choices[:4])) for option in listed}
    levels = st.sampled_from([None, "easy", "medium", "hard"])
    players = st.lists(st.builds(nt.Player, st.text(max_size=8), levels), max_size=game.seats)
    return nt.new(game.name, draw(players), seed=draw(st.integers(0, 2**30)), **options)


def check_views(table):
    for seat in (None, *range(len(table.players))):
        view = table.view(seat)
        assert (view.game, view.seat) == (table.game, seat)
        assert (view.to_move, view.winner) == (table.to_move, table.winner)
        assert view.legal_moves() == (table.legal_moves() if seat == table.to_move else ())
        assert table.view(seat) in {view}  # Hashable, so there is no list or dictionary inside.
        assert str(view)


def check_that_only_legal_moves_play(table):
    moves = table.legal_moves()
    assert bool(moves) == (table.to_move is not None)
    if len(moves) > 1000:
        legal = {text for text in NOTATION[table.game] if text.startswith("hand")}
    else:
        legal = set(map(str, moves))
        assert len(legal) == len(moves) and legal <= set(NOTATION[table.game])
    for text in NOTATION[table.game]:
        try:
            after = table.play(text)
        except nt.IllegalMove as error:
            assert text not in legal and str(error).endswith(".")
        else:
            assert text in legal and str(after.moves[-1]) == text


def check_record(table):
    again = nt.load(table.record())
    assert (again, again.record(), hash(again)) == (table, table.record(), hash(table))
    assert all(again.view(seat) == table.view(seat) for seat in range(len(table.players)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data(), seed=st.integers(0, 2**30))
def test_a_random_game_keeps_the_contract(game, data, seed):
    chance = Random(seed)
    tables = [data.draw(set_ups(game))]
    while (table := tables[-1]).to_move is not None and len(tables) < 70:
        assert table.winner is None
        move = random_move(table, chance)
        tables.append(table.play(move))
        assert tables[-1] == table.play(str(move)) != table
        assert tables[-1].moves == (*table.moves, move)
    for table in (tables[-1], *(one_of(chance, tables) for _ in range(4))):
        check_views(table)
        check_that_only_legal_moves_play(table)
        check_record(table)
    assert list(replay(tables[-1])) == tables
    assert rewound(tables[-1], len(table.moves)).view(0) == table.view(0)
    assert [made.seat for made in moves_made(tables[-1])] == [t.to_move for t in tables[:-1]]


@pytest.fixture(params=GAMES)
def table(request):
    table, chance = nt.new(request.param, ["Zoë"], seed=1), Random(1)
    for _ in range(6):
        table = table.play(random_move(table, chance))
    return table


def test_tables_views_and_moves_cannot_be_changed(table):
    for thing in (table, table.view(0), table.moves[0], table.players[0]):
        for field in fields(thing):
            with pytest.raises(FrozenInstanceError):
                setattr(thing, field.name, None)
    table.options["first"] = "2"
    assert table.options["first"] == "1"


def test_tables_views_and_moves_can_be_pickled_and_copied(table):
    for thing in (table, table.view(0), table.moves):
        assert pickle.loads(pickle.dumps(thing)) == thing == copy.deepcopy(thing)
    again, move = pickle.loads(pickle.dumps(table)), table.legal_moves()[0]
    assert again.play(move).view(1) == table.play(move).view(1)


def test_a_view_holds_no_names_dates_or_notes(table):
    other = nt.load(table.record().replace("Zoë", "Ann [computer easy]"))
    other = noting(noting(other, "date", "2030-01-31"), "assisted", "yes")
    assert other != table and other.view(0) == table.view(0)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0])
def test_there_is_no_view_for_a_seat_that_is_not_at_the_table(table, seat):
    with pytest.raises(ValueError, match="has seats 0 to"):
        table.view(seat)


@pytest.mark.parametrize("moves", [-1, 7])
def test_a_game_rewinds_only_to_a_move_that_it_has(table, moves):
    with pytest.raises(ValueError, match="has 6 moves"):
        rewound(table, moves)


def test_a_note_that_a_record_could_not_hold_is_refused(table):
    with pytest.raises(ValueError, match="assisted"):
        noting(table, "assisted", "perhaps")
    assert nt.load(noting(table, "date", "today\npass").record()).moves == table.moves
