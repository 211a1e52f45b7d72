import pickle

import pytest

import numbertable as nt
from numbertable.engine.errors import excerpt
from numbertable.words import Catalogue

RECORD = "number-table 1\ngame: factor-friends\n\npass\n"


def raised(action, *arguments):
    with pytest.raises(ValueError) as caught:
        action(*arguments)
    return caught.value


def test_a_record_error_gives_its_line_and_cause_as_data_and_in_words():
    error = raised(nt.load, RECORD)
    assert (type(error), error.line, error.reason.key) == (nt.RecordError, 4, "illegal.pick-first")
    assert str(error) == "Line 4: Pick a hand of 8 cards first."
    assert Catalogue("es").say(error.message).startswith("Línea 4: Elige")


def test_errors_survive_pickling():
    for error in (raised(nt.load, RECORD), raised(nt.new("cyclic").play, "swap S1 S2")):
        again = pickle.loads(pickle.dumps(error))
        assert (type(again), vars(again), str(again)) == (type(error), vars(error), str(error))


def test_braces_in_someones_text_stay_text():
    assert "“{0} {found}”" in str(raised(nt.new("cyclic").play, "{0} {found}"))


def test_a_message_quotes_only_a_short_printable_piece():
    assert excerpt("a\x1b\u202e\ud800" + "b" * 1000) == "a���" + "b" * 36 + "…"
