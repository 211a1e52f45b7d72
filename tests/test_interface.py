"""The public interface. Programs are written against it, so it may grow but never change."""

import inspect
import re
from dataclasses import fields
from pathlib import Path

import pytest

import numbertable as nt

SIGNATURES = {
    "load": "(text)",
    "new": "(game, players=(), *, seed=None, **options)",
    "choose": "(view, level='hard', seed=0, style=None)",
    "ladder": "(game)",
    "hint": "(view)",
    "review": "(table, *, progress=None)",
    "puzzle": "(seed, grade=None)",
    "Player": "(name, level=None, style=None)",
}


def parameters(function):
    bare = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in bare]))


def test_the_package_exports_these_names_and_no_more():
    assert set(nt.__all__) == {*SIGNATURES, "Table", "IllegalMove", "RecordError"}
    assert {name: parameters(getattr(nt, name)) for name in SIGNATURES} == SIGNATURES


def test_a_table_has_these_members_and_no_more():
    methods = {"legal_moves": "()", "play": "(move)", "view": "(seat)", "record": "()"}
    values = {"game", "players", "options", "moves", "to_move", "winner"}
    table = nt.new("cyclic")
    assert {name for name in dir(table) if not name.startswith("_")} == {*methods, *values}
    assert {name: parameters(getattr(table, name)) for name in methods} == methods
    assert [field.name for field in fields(nt.Player)] == ["name", "level", "style"]


def test_both_errors_are_value_errors_and_neither_is_the_other():
    assert issubclass(nt.IllegalMove, ValueError) and issubclass(nt.RecordError, ValueError)
    assert not issubclass(nt.IllegalMove, nt.RecordError)
    assert not issubclass(nt.RecordError, nt.IllegalMove)


def test_a_seed_fixes_the_deal_in_every_python():
    assert nt.new("cyclic", seed=7).options["deal"] == (
        "AD 2S 4S 5H 5D 7D / 4D 5S 7C 8H 8C 8D / AS 2C 4H 5C 7S 7H / AH AC 2H 2D 4C 8S"
    )


def test_a_repr_gives_no_card_away():
    assert repr(nt.new("cyclic")) == "<Table cyclic, 0 moves, seat 0 to move>"


@pytest.mark.parametrize(
    ("game", "players", "options", "cause"),
    [
        ("chess", [], {}, "factor-friends, cyclic"),
        ("cyclic", [], {"rounds": 3}, "“rounds” is not a key"),
        ("cyclic", [], {"deal": "AS"}, "four hands"),
        ("factor-friends", [], {"rounds": 0}, "from 1 to 99"),
        ("factor-friends", ["a", "b", "c"], {}, "Too many players"),
        ("factor-friends", ["a" * 101], {}, "100 characters"),
    ],
)
def test_a_bad_set_up_names_its_cause(game, players, options, cause):
    with pytest.raises(ValueError, match=cause):
        nt.new(game, players, **options)


def test_one_name_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="list of names"):
        nt.new("factor-friends", "Al")


def test_the_computer_needs_a_level_and_the_view_of_the_seat_to_move():
    table = nt.new("cyclic")
    with pytest.raises(ValueError, match="easy, medium, hard"):
        nt.choose(table.view(0), "expert")
    with pytest.raises(ValueError, match="seat 0 is to move"):
        nt.choose(table.view(1))


TABLE = nt.new("cyclic")
MISTAKES = {
    "table.view(table.to_move)": [lambda: nt.choose(TABLE), lambda: nt.hint(TABLE)],
    "the table itself": [lambda: nt.review(TABLE.view(0)), lambda: nt.review(TABLE.record())],
    "read_bytes": [lambda: nt.load(Path("game.txt")), lambda: nt.load(None)],
    'Player("Red", "hard")': [lambda: nt.new("cyclic", [("Red", "hard")])],
    "leave it out": [lambda: nt.new("cyclic", date=None), lambda: nt.new("cyclic", first=None)],
    "name first": [lambda: nt.new(["Ann", "Bo"])],
    "name as text": [lambda: nt.Player(None)],
    "style as text": [lambda: nt.Player("Red", "easy", 3)],
    "game's name": [lambda: nt.ladder(TABLE)],
    "seed comes first": [lambda: nt.puzzle("easy")],
}


@pytest.mark.parametrize(("advice", "calls"), MISTAKES.items(), ids=MISTAKES)
def test_a_wrong_argument_is_told_what_to_pass(advice, calls):
    for call in calls:
        with pytest.raises((TypeError, ValueError), match=re.escape(advice)):
            call()
