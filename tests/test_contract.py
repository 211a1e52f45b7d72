"""What every game promises, checked on random games with every option."""

import copy
import pickle
import pickletools
from dataclasses import FrozenInstanceError, fields
from functools import lru_cache
from itertools import product
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import numbertable as nt
from numbertable.engine.game import games
from numbertable.engine.options import EXTRAS, Chosen
from numbertable.engine.players import LEVELS
from numbertable.engine.table import moves_made, noting, open_view, replay, rewound
from numbertable.flow.seating import rematch
from numbertable.words.folders import game_folders
from support.games import GAMES, goes_together, one_of, random_game, random_move, witness

# Any that UTF-8 can hold. Put so, they take seconds less to list than by the default.
NAMES = st.text(st.characters(exclude_categories=["Cs"]), max_size=8)


@st.composite
def set_ups(draw, game):
    listed = [option for option in (*game.options, *EXTRAS) if isinstance(option, Chosen)]
    options = {option.key: draw(st.sampled_from(option.values[:4])) for option in listed}
    assume(goes_together(game.name, options))
    kinds = st.sampled_from([(), *product(LEVELS, [None, *game.styles])]) | st.just(())
    player = st.builds(lambda name, kind: nt.Player(name, *kind), NAMES, kinds)
    players = st.lists(player, max_size=game.seats)
    return nt.new(game.name, draw(players), seed=draw(st.integers(0, 2**30)), **options)


def check_views(table):
    for seat in (None, *range(len(table.players))):
        view = table.view(seat)
        assert (view.game, view.seat) == (table.game, seat)
        assert (view.to_move, view.winner) == (table.to_move, table.winner)
        assert view.legal_moves() == (table.legal_moves() if seat == table.to_move else ())
        assert table.view(seat) in {view}  # Hashable, so there is no list or dictionary inside.
        assert str(view)
        assert (open_view(table, seat).seat, open_view(table, seat).hand) == (seat, view.hand)


@lru_cache
def written(moves):
    return set(map(str, moves))


def check_that_only_legal_moves_play(table):
    moves = table.legal_moves()
    assert bool(moves) == (table.to_move is not None)
    notation, legal = witness(table.game).NOTATION, written(moves)
    assert len(legal) == len(moves)
    assert legal <= set(notation) or len(moves) > 1000  # Of so many, a few may stand for all.
    for text in notation:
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


def check_resigning(table, seat):
    ended, seats = table.play(f"resign {seat + 1}"), len(table.players)
    assert (ended.to_move, ended.winner) == (None, 1 - seat if seats == 2 else None)
    assert (ended.legal_moves(), ended.view(None).resigned) == ((), seat)
    assert list(moves_made(ended))[-1] == (seat, ended.moves[-1])
    assert ended.moves[-1] not in table.legal_moves()
    assert pickle.loads(pickle.dumps(ended)) == ended == list(replay(ended))[-1] != table
    check_views(ended)
    check_record(ended)


@pytest.mark.parametrize("game", games().values(), ids=GAMES)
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
        if table.to_move is not None:
            check_resigning(table, one_of(chance, range(game.seats)))
    assert list(replay(tables[-1])) == tables
    assert rewound(tables[-1], len(table.moves)).view(0) == table.view(0)
    assert [made.seat for made in moves_made(tables[-1])] == [t.to_move for t in tables[:-1]]


@pytest.fixture(params=GAMES)
def table(request):
    table, chance = nt.new(request.param, ["Zoë"], seed=1), Random(1)
    for _ in range(4):
        table = table.play(random_move(table, chance))
    return table


def test_tables_views_and_moves_cannot_be_changed(table):
    for thing in (table, table.view(0), table.moves[0], table.players[0]):
        for field in fields(thing):
            with pytest.raises(FrozenInstanceError):
                setattr(thing, field.name, None)
    table.options["assisted"] = "yes"
    assert table.options["assisted"] == "no"


def test_tables_views_and_moves_can_be_pickled_and_copied(table):
    for thing in (table, table.view(0), table.moves):
        assert pickle.loads(pickle.dumps(thing)) == thing == copy.deepcopy(thing)
    again, move = pickle.loads(pickle.dumps(table)), table.legal_moves()[0]
    assert again.play(move).view(1) == table.play(move).view(1)


def test_a_table_is_pickled_as_its_record_and_nothing_else(table):
    parts = [value for _, value, _ in pickletools.genops(pickle.dumps(table, 4))]
    named = ["numbertable.engine.pickles", "from_record", table.record()]
    assert [part for part in parts if isinstance(part, str)] == named


def test_a_game_is_called_after_its_folder():
    assert sorted(games()) == sorted(game_folders())


def test_a_rematch_is_a_new_game_for_the_same_players(table):
    again = rematch(table)
    assert (again.game, again.players, again.moves) == (table.game, table.players, ())


def test_every_level_and_the_hint_give_a_legal_move(table):
    view = table.view(table.to_move)
    moves = [nt.hint(view).move, *(nt.choose(view, level, 1) for level in LEVELS)]
    assert set(moves) <= set(view.legal_moves())


def test_every_rung_fills_the_table_with_computers_and_is_unlike_the_others(table):
    rungs, view = nt.ladder(table.game), table.view(table.to_move)
    assert len({tuple((p.level, p.style) for p in rung) for rung in rungs}) == len(rungs) >= 4
    for rung in rungs:
        assert len(rung) == len(table.players) - 1
        check_record(nt.new(table.game, ["Ann", *rung]))
        assert all(nt.choose(view, p.level, 1, p.style) in view.legal_moves() for p in rung)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_has_a_note_for_each_move(game):
    table = random_game(game, Random(2), most=12)[-1]
    assert [(note.seat, note.move) for note in nt.review(table)] == list(moves_made(table))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("most", [0, 1, 12])
def test_a_review_has_a_note_of_the_games_own_kind_for_giving_up(game, most):
    before = random_game(game, Random(2), most=most)
    table = next(each for each in reversed(before) if each.to_move is not None)
    *notes, last = nt.review(table.play("resign 2"))
    assert tuple(notes) == nt.review(table)
    assert (str(last.move), last.seat, last.phrase) == ("resign 2", 1, None)
    assert {type(note) for note in notes} <= {type(last)}


def test_a_view_holds_no_names_dates_or_notes(table):
    other = nt.load(table.record().replace("Zoë", "Ann [computer easy]"))
    other = noting(noting(other, "date", "2030-01-31"), "assisted", "yes")
    assert other != table and other.view(0) == table.view(0)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0])
def test_there_is_no_view_for_a_seat_that_is_not_at_the_table(table, seat):
    with pytest.raises(ValueError, match="has seats 0 to"):
        table.view(seat)


@pytest.mark.parametrize("moves", [-1, 5])
def test_a_game_rewinds_only_to_a_move_that_it_has(table, moves):
    with pytest.raises(ValueError, match="has 4 moves"):
        rewound(table, moves)


def test_a_note_that_a_record_could_not_hold_is_refused(table):
    with pytest.raises(ValueError, match="assisted"):
        noting(table, "assisted", "perhaps")
    assert nt.load(noting(table, "date", "today\npass").record()).moves == table.moves
