"""Records as programs write them, and as people save and type them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import numbertable as nt
from numbertable.engine.records.links import read_link, write_link
from support.games import GAMES, load_all, sample

FRIENDS = """\
number-table 1
game: factor-friends
player: Blue
player: Red [computer hard]
rounds: 3
first: 1
neighbours: orthogonal
discards: open

hand 1 2 3 4 6 8 12 16
hand 1 2 3 5 7 10 14 15
6@b2
3@b3
pass
"""
CYCLIC = """\
number-table 1
game: cyclic
player: Spades
player: Hearts
player: Clubs [computer easy]
player: Diamonds [computer medium]
deal: AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C

play AS 1
play 5H 3
play 2C 6
play AD 1
swap S1 H3
"""
BOTH = pytest.mark.parametrize("game", GAMES)


def error_in(text, read=nt.load):
    with pytest.raises(nt.RecordError) as caught:
        read(text)
    return caught.value


def test_the_factor_friends_example_reads_and_is_written_back_to_the_letter():
    table = nt.load(FRIENDS)
    assert table.players == (nt.Player("Blue"), nt.Player("Red", "hard"))
    assert (table.to_move, table.view(1).hand) == (1, (1, 2, 5, 7, 10, 14, 15))
    assert table.record() == FRIENDS


def test_the_cyclic_example_reads():
    table = nt.load(CYCLIC)
    assert [player.level for player in table.players] == [None, None, "easy", "medium"]
    known = {str(slot): str(card) for slot, card in table.view(1).known().items()}
    assert (table.to_move, known) == (1, {"S1": "5H", "H3": "AS"})
    assert nt.load(table.record()) == table


@pytest.mark.parametrize(("game", "moves", "winner"), [(GAMES[0], 17, None), (GAMES[1], 37, 0)])
def test_games_saved_in_format_1_still_read(game, moves, winner):
    table = nt.load(sample(f"{game}-1"))
    assert (len(table.moves), table.to_move, table.winner) == (moves, None, winner)
    assert table.record() == sample(f"{game}-1")


def test_players_and_keys_may_be_left_out():
    assert nt.load("number-table 1\ngame: factor-friends") == nt.new("factor-friends")


def test_keys_come_in_any_order():
    first, *keys = FRIENDS.partition("\n\n")[0].split("\n")
    moved = [first, *keys[:2:-1], *keys[1:3], keys[0], FRIENDS.partition("\n\n")[2]]
    assert nt.load("\n".join(moved)) == nt.load(FRIENDS)


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def but_names(change):
    return each_line(lambda line: line if line.startswith(("player", "date")) else change(line))


SAVED = {
    "UTF-8": str.encode,
    "byte-order mark": lambda text: "\ufeff" + text,
    "UTF-8 with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from Notepad": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big-endian, without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 without a mark": lambda text: text.encode("utf-32-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "no blank line": lambda text: text.replace("\n\n", "\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n\n"),
    "comments": lambda text: "# rounds: 9\n" + text.replace("\n", "\n  # first: pass\n"),
    "stray spaces": each_line(lambda line: f" \t{line}  "),
    "spaces round signs": but_names(lambda line: line.replace(":", " :").replace("@", " @ ")),
    "no spaces round signs": but_names(lambda line: line.replace(": ", ":").replace(" / ", "/")),
    "non-breaking spaces": but_names(lambda line: line.replace(" ", "\u00a0\u202f") + "\u00a0"),
    "invisible marks": but_names(lambda line: f"\u202a{line}\u200b\u202c"),
    "capitals": but_names(str.upper),
    "cases swapped": but_names(str.swapcase),
    "title case": but_names(str.title),
    "typeset dashes": but_names(lambda line: line.replace("-", "\u2011")),
    "spaces for dashes": but_names(lambda line: line.replace("-", " ")),
    "a title": lambda text: "Friday's game: the final\n=====\n" + text,
    "a title like a first line": lambda text: "Number Table 2030\nThe final\n\n" + text,
}


@BOTH
@pytest.mark.parametrize("change", SAVED.values(), ids=SAVED)
def test_a_record_as_people_save_it_reads_like_a_clean_one(game, change):
    clean = sample(f"{game}-1")
    assert change(clean) != clean
    assert nt.load(change(clean)).record() == clean


@pytest.mark.parametrize(
    ("clean", "old", "new"),
    [
        (FRIENDS, "hand 1 2 3 4 6 8 12 16", "hand 16, 12,8 , 6 4 3 2 1"),
        (FRIENDS, "neighbours", "neighbors"),
        (FRIENDS, "rounds: 3", "rounds: 03\nrounds: 3"),
        (FRIENDS, "player: Red [computer hard]", "PLAYER:Red[ Computer\u00a0HARD ]"),
        (FRIENDS, "[computer hard]", "[computer: hard]"),
        (FRIENDS, "Red [", "["),
        (FRIENDS, "Blue", '"\\u0042lue"'),
        (CYCLIC, "AS 4S 2H 8C 7D 7H", "7h, 7d, 8c, 2h, 4s, as"),
        (CYCLIC, "AS", "1S"),
        (CYCLIC, "AS 4S 2H 8C 7D", "A♠ 4♤ 2♥\ufe0f 8♣ 7♦"),
        (CYCLIC, "swap S1 H3", "swap ♡3, ♠1"),
    ],
    ids=lambda text: text.split("\n")[1 if text.startswith("number") else 0],
)
def test_a_record_as_people_type_it_reads_like_a_clean_one(clean, old, new):
    assert old in clean
    assert nt.load(clean.replace(old, new)) == nt.load(clean)


@pytest.mark.parametrize(
    ("clean", "old", "new", "line", "cause"),
    [
        (FRIENDS, FRIENDS, "", 1, "not a game record"),
        (FRIENDS, "number-table 1", "", 2, "not a game record"),
        (FRIENDS, "number-table 1", "number-table 2", 1, "newer"),
        (FRIENDS, "number-table 1", "rounds: 5\nnumber-table 1", 1, "belongs below"),
        (FRIENDS, "number-table 1", "player: Ann\nnumber-table 1", 1, "belongs below"),
        (FRIENDS, "game: factor-friends", "", 10, "needs a “game:” line"),
        (FRIENDS, "factor-friends", "chess", 2, "cannot be “chess”"),
        (FRIENDS, "rounds: 3", "game: cyclic", 5, "given twice"),
        (FRIENDS, "first: 1", "rounds: 4", 6, "given twice"),
        (FRIENDS, "rounds: 3", "player: Green", 5, "Too many players"),
        (FRIENDS, "rounds: 3", "round: 3", 5, "“round” is not a key"),
        (FRIENDS, "rounds: 3", "swap-back: banned", 5, "not a key"),
        *(
            (FRIENDS, "rounds: 3", f"rounds: {value}", 5, "from 1 to 99")
            for value in ("", "0", "100", "-3", "\u22123", "\u20133", "2.5", "1-2", "²", "9" * 5000)
        ),
        (FRIENDS, "first: 1", "first: 3", 6, "from 1 to 2"),
        (FRIENDS, "open", "secret", 8, "open, hidden"),
        (FRIENDS, "rounds: 3", "date: " + "9" * 41, 5, "not a date"),
        (FRIENDS, "hard", "expert", 4, "“expert” is not a level"),
        (FRIENDS, "Blue", '"Blue" Ann', 3, "JSON string"),
        (FRIENDS, "Blue", "B" * 101, 3, "100 characters"),
        (FRIENDS, "3@b3", "5@b3", 13, "neither divides the other"),
        (FRIENDS, "3@b3", "3@b3 # good", 13, "not a move"),
        (FRIENDS, "pass", "first: 2", 14, "above the first move"),
        (FRIENDS, "pass", "pass\n" + CYCLIC, 15, "second game"),
        (CYCLIC, "deal:", "# deal:", 1, "needs a “deal:” line"),
        (CYCLIC, " / AD", " AD", 7, "this has 3"),
        (CYCLIC, "7H / AH", "/ 7H AH", 7, "hand 1 has 5"),
        (CYCLIC, "4S", "1S", 7, "AS twice"),
        (CYCLIC, "4S", "KS", 7, "no card “KS”"),
        (CYCLIC, "play 5H 3", "play 7H 3", 10, "not in your hand"),
    ],
    ids=lambda value: ascii(value)[:20],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_a_bad_record_names_the_line_and_the_cause(clean, old, new, line, cause, line_end):
    error = error_in(clean.replace(old, new).replace("\n", line_end))
    assert error.line == line
    assert str(error).startswith(f"Line {line}: ") and cause in str(error)


@pytest.mark.parametrize("data", [b"\x89PNG\x8d\x81", b"\xff\xfen"])
def test_a_file_that_is_not_text_is_called_that(data):
    assert error_in(data).reason.key == "record.not-text"


@pytest.mark.cpython_only
@pytest.mark.parametrize(("name", "code"), [("Zoë", "cp1252"), ("Оля", "cp1251"), ("花", "gbk")])
def test_a_file_in_a_code_page_is_told_how_to_be_saved_and_no_name_is_garbled(name, code):
    error = error_in(nt.new("factor-friends", [name]).record().encode(code))
    assert "Save As" in str(error) and "UTF-8" in str(error)


def test_a_file_of_games_is_records_one_after_another():
    tables = [nt.load(FRIENDS), nt.load(CYCLIC), nt.new("factor-friends")]
    assert load_all("My games\n" + "\ufeff".join(table.record() for table in tables)) == tables


def test_a_fault_in_a_file_of_games_is_named_by_its_line_in_the_file():
    assert error_in(FRIENDS + CYCLIC + "pass", load_all).line == 28


NAMES = [
    *("<img src=x onerror=alert(1)>", "Ann [computer hard]", "[computer easy]", "a]", "#1", "a: b"),
    *('"', '"Ann"', "back\\n", "{name}", "100%", "%41", "C++ & co=1", "number-table 1", "pass"),
    *("two\nlines", "a\r\nplayer: b", "a\u2028b\x85c", "\t", " Ann ", "a  b", "a\u00a0b", "\0"),
    *("👩‍👩‍👧", "❤️", "שרה", "\u202eمريم", "李", "e\u0301", "İß", "a–b", "\ufeff", "\ud83d"),
    *("😀" * 100, "\U000e0001" * 100),
]


def assert_name_survives(name, level):
    table = nt.new("factor-friends", [nt.Player(name, level), "Red"])
    assert table.record().splitlines()[3] == "player: Red"
    assert nt.load(table.record().encode()) == table == read_link(write_link(table))
    return table.players[0]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name)[:30])
def test_a_name_stays_text_whatever_it_holds(name):
    for level in (None, "hard"):
        player = assert_name_survives(name, level)
        assert (player.name, player.level) == (name, level)


@settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    st.lists(st.sampled_from(NAMES[:-2]) | st.text(max_size=3), max_size=3),
    st.sampled_from([None, "easy"]),
)
def test_any_name_round_trips(pieces, level):
    assert_name_survives("".join(pieces), level)


def test_the_halves_of_a_surrogate_pair_are_one_character():
    assert assert_name_survives("\ud83d" + "\ude00", None).name == "😀"


def test_a_plain_name_is_written_plainly():
    assert [str(nt.Player(name)) for name in ("Zoë O'Neil", "李", "#1")] == [
        "Zoë O'Neil",
        "李",
        '"#1"',
    ]
