"""Every language says everything, and the code asks for nothing that is not there."""

import ast
import json
import pickle
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from numbertable import words
from numbertable.app import menus
from numbertable.draw.scene import surface_of
from numbertable.engine.game import games
from numbertable.engine.options import HINTS, MEMORY_AID, OneOf
from numbertable.engine.players import CAST, GRADES, LEVELS
from numbertable.features.by_link.correspondence import Parting
from numbertable.features.by_link.page import TITLED
from numbertable.features.ladder.draw import OUTCOMES
from numbertable.features.print.draw import PAPERS
from numbertable.features.print.page import kits_of
from numbertable.features.setup.draw import DEALT, PRESETS, option_words
from numbertable.flow.screen import Kind
from numbertable.flow.seating import chosen_at_set_up
from numbertable.games.factor_friends.draw.kits import SHORT_RULES
from numbertable.games.factor_friends.notation import named
from numbertable.games.factor_friends.rules import PASS, Place
from numbertable.storage import settings
from numbertable.storage.merging import Fate
from numbertable.storage.people import COLOURS, FACES
from numbertable.words import Catalogue, Phrase, entries, languages, seat_name
from numbertable.words.folders import folders_in, game_folders
from numbertable.words.names import called

ROOT = Path(__file__).parents[2]
ENGLISH = entries("en")


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def arguments(entry):
    names = {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name}
    return names if isinstance(entry, str) else names | {"count"}


def test_english_and_spanish_are_shipped():
    assert {"en", "es"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_entry_with_the_same_arguments(language):
    assert entries(language).keys() == ENGLISH.keys()
    for key, entry in entries(language).items():
        assert all(forms(entry)), key
        assert arguments(entry) == arguments(ENGLISH[key]), key
        assert isinstance(entry, str) or "other" in entry, key


def test_a_count_chooses_the_plural_form():
    say = Catalogue("es")
    assert [say("games.moves", count=n) for n in (0, 1, 2)] == [
        "0 jugadas",
        "1 jugada",
        "2 jugadas",
    ]


def test_a_category_that_an_entry_lacks_falls_back_to_other():
    assert Catalogue("en", lambda count: "few")("games.moves", count=3) == "3 moves"


def test_a_tuple_is_said_as_a_list():
    assert [Catalogue("en").say(n) for n in ((1,), (1, 2), (1, 2, 3))] == [
        "1",
        "1 and 2",
        "1, 2 and 3",
    ]


def test_a_name_is_never_read_as_a_template():
    say = Catalogue("en").naming("cyclic", ["{player} {0}"])
    assert say.say(Phrase("screen.wins", player=seat_name("cyclic", 0))) == "{player} {0} wins!"


def test_the_one_person_at_a_table_is_spoken_to():
    say = Catalogue("es").naming("cyclic", ["Ann", "Bo"], you=1)
    said = [say("screen.turn", player=seat_name("cyclic", seat)) for seat in (0, 1)]
    assert said == ["Turno de Ann", "Tu turno"]
    for key in (key for key in ENGLISH if key.endswith(".you") and key[:-4] in ENGLISH):
        assert arguments(ENGLISH[key]) <= arguments(ENGLISH[key[:-4]]), key


def test_programs_get_notation_where_the_page_says_words():
    phrase = Phrase("puzzle.loses", move=named(PASS))
    assert (phrase.data, str(phrase)[:13]) == ({"move": "pass"}, "pass does not")
    again = pickle.loads(pickle.dumps(phrase))
    assert Catalogue("es").say(again) == "Un pase no gana. Prueba otra jugada."
    assert Catalogue("en").say(named(Place(2, 8))) == "2 on a3"


@pytest.mark.parametrize(
    ("language", "names", "said"),
    [
        ("en", ["Red", "Red"], ["Red 1", "Red 2"]),
        ("en", ["sam", "Sam"], ["sam 1", "Sam 2"]),
        ("es", ["Blue", "Red"], ["Azul", "Rojo"]),
        ("en", ["Red", "Rojo"], ["Red 1", "Red 2"]),
        ("es", ["Red", "Ann"], ["Red", "Ann"]),
    ],
)
def test_players_are_told_apart_and_a_seats_own_name_is_translated(language, names, said):
    assert called(Catalogue(language), "factor-friends", names) == said


def test_numbering_alike_names_makes_no_new_pair():
    assert len(set(called(Catalogue("en"), "cyclic", ["Al", "Al", "Al 1", "Al 2"]))) == 4


def source_nodes():
    for path in (ROOT / "py" / "numbertable").rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def markup_keys():
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    return set(re.findall(r'data-say(?:-label)?="([^"{]+)"', page))


@pytest.mark.cpython_only
def test_every_key_in_the_code_exists_and_is_given_its_arguments():
    checked = 0
    for node in source_nodes():
        if not (isinstance(node, ast.Call) and node.args):
            continue
        name, key = getattr(node.func, "id", getattr(node.func, "attr", "")), node.args[0]
        if name in ("Phrase", "say") and isinstance(key, ast.Constant) and "." in key.value:
            given = {keyword.arg for keyword in node.keywords}
            assert key.value in ENGLISH
            local = name == "say" and ".hint." in key.value  # A wrapper gives these theirs.
            assert None in given or local or arguments(ENGLISH[key.value]) <= given, key.value
            checked += 1
    assert checked > 200


def built_keys():
    """Every key that the code puts together, from the same lists that the code goes through."""
    yield from (f"level.{level}" for level in LEVELS)
    yield from (f"colour.{colour}" for colour in COLOURS)
    yield from (f"preset.{preset}" for preset in PRESETS)
    asked = ("", ".title", ".why", ".done")
    yield from (f"people.{what}{end}" for what in ("restart", "remove") for end in asked)
    yield "people.resume"
    yield from (f"face.{face}" for face in FACES)
    yield from (f"results.{name}" for name in ("against", *OUTCOMES))
    yield from (f"{key}.title" for key in TITLED)
    yield from (f"letter.stands.{each}" for each in ("move", "sending", "reply", "over"))
    whys = get_args(Parting.__annotations__["why"])
    yield from (f"letter.{why}{end}" for why in whys for end in ("", ".how"))
    yield from (f"import.{fate.value}" for fate in Fate)
    yield from ("games.restore", "games.purge")
    occasions = [kind + whose for kind in ("discard", "wrong", "win") for whose in ("", ".own")]
    yield from (f"remark.{style}.{each}" for style in CAST for each in ("hello", *occasions))
    yield from (f"print.paper.{paper}" for paper in PAPERS)
    yield from SHORT_RULES
    yield from (f"puzzle.{grade}" for grade in GRADES)
    yield from (f"continue.{kind}" for kind in (Kind.HANDOVER, Kind.LOOK, Kind.SUMMARY))
    yield from (f"screen.{kind}" for kind in set(Kind) - {Kind.LOOK, Kind.SUMMARY, Kind.OVER})
    for name, values in settings.choices().items():
        yield f"settings.{name}"
        yield from (f"settings.choice.{value}" for value in values if value not in languages())
    shared = (*menus.SHORTCUTS_BEFORE_THE_GAMES, *menus.SHORTCUTS_AFTER_THE_GAMES)
    shortcuts = [f"keys.{name}" for name in shared]
    for name, game in games().items():
        shortcuts += surface_of(name).shortcuts
        yield from (f"{name}.{key}" for key in ("about.moves", "about.options", "chart.caption"))
        yield from (f"{name}.preset.{preset}" for preset in PRESETS)
        yield from (f"{name}.seat.{seat}" for seat in range(game.seats))
        yield from (f"{name}.style.{s}.{part}" for s in game.styles for part in ("hint", "habit"))
        yield from [f"{name}.puzzle.task"] * bool(game.coach().puzzles)
        for kit in kits_of([name]):
            yield from (f"{name}.print.{part}.{kit.name}" for part in ("kit", "needs"))
            for choice in kit.choices:
                yield (key := f"{name}.print.choice.{choice.key}")
                yield from (f"{key}.{value}" for value in choice.values)
        for option in (*chosen_at_set_up(name), MEMORY_AID, HINTS, DEALT):
            yield (key := option_words(name, option))
            values = option.values if isinstance(option, OneOf) else ()
            yield from (f"{key}.{part}" for part in ("help", *values))
    yield from (key + end for key in shortcuts for end in ("", ".key"))


@pytest.mark.cpython_only
def test_the_catalogue_has_what_the_page_asks_for_and_no_entry_is_left_unused():
    asked = markup_keys() | set(built_keys())
    missing = sorted(asked - ENGLISH.keys())
    assert not missing, f"add these to en.json and es.json: {', '.join(missing)}"
    written = {node.value for node in source_nodes() if isinstance(node, ast.Constant)}
    spoken_to = {f"{key}.you" for key in ENGLISH if "player" in arguments(ENGLISH[key])}
    spoken_to |= {
        f"{key}.to-you" for key in ENGLISH if {"other", "rival"} & arguments(ENGLISH[key])
    }
    assert sorted(ENGLISH.keys() - asked - written - spoken_to) == []


@pytest.mark.parametrize("language", languages())
def test_a_key_is_a_topic_and_a_name_with_its_game_in_front(language):
    folders = [("", words.__path__[0])] + [
        ("", f"{p}/words") for p in folders_in("features").values()
    ]
    folders += [(f"{game}.", f"{path}/words") for game, path in game_folders().items()]
    for start, folder in folders:
        path = Path(folder, f"{language}.json")
        for key in json.loads(path.read_bytes()) if path.exists() else ():
            assert re.fullmatch(rf"{re.escape(start)}[a-z-]+(\.[\w-]+)+", key)
            assert not set(key.removeprefix(start).split(".")[:2]) & set(games()), key


def test_a_phrase_gives_programs_its_key_without_the_game():
    keys = ("cyclic.illegal.same-slot", "cyclic.hint.end", "factor-friends.hint.sure", "save.newer")
    short = [Phrase(key).key for key in keys]
    assert short == ["illegal.same-slot", "hint.end", "hint.sure", "save.newer"]


@pytest.mark.cpython_only
def test_each_key_is_in_one_file_and_a_features_key_is_used_by_features_alone():
    package = ROOT / "py" / "numbertable"
    files = {path: json.loads(path.read_bytes()) for path in package.rglob("words/en.json")}
    assert sum(map(len, files.values())) == len(ENGLISH)
    theirs = {key for path, keys in files.items() if "features" in path.parts for key in keys}
    others = (path for path in package.rglob("*.py") if "features" not in path.parts)
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in others)
    used = {n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    assert theirs and theirs & used == set()


def test_every_sentence_of_a_review_can_speak_to_each_player_that_it_names():
    forms = {"player": "you", "other": "to-you", "rival": "to-you"}
    told = [key for key in ENGLISH if re.search(r"\.(review|why)\.[a-z-]+$", key)]
    wanted = {
        f"{key}.{forms[name]}" for key in told for name in arguments(ENGLISH[key]) & forms.keys()
    }
    assert len(wanted) > 10 and sorted(wanted - ENGLISH.keys()) == []
    say = Catalogue("en").naming("cyclic", ["Ann", "Bo"], you=1)
    ann, bo = (seat_name("cyclic", seat) for seat in (0, 1))
    assert say("cyclic.review.broke", player=ann, rival=bo) == "Ann broke up your winning row."
