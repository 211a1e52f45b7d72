"""`Game`, `Surface` and `Scene` hold what any game needs, not the union of what two games need."""

import ast
from dataclasses import MISSING, fields, replace
from pathlib import Path

import pytest

from numbertable.draw.scene import Scene, Surface, surface_of
from numbertable.engine.game import Game, games
from numbertable.words.folders import game_folders

pytestmark = pytest.mark.cpython_only

# Before adding to these, try to work the thing out from the view, or to keep it in the grip.
FOR_ONE_GAME = {
    "Game.beaten": "A save tells a win on the score from giving up, with nothing drawn.",
    "Game.by_link": "The set-up form needs it before the game's `by_link/` has been fetched.",
    "Game.hides": "The flow decides on hand-overs, and a view cannot tell that a secret is due.",
    "Game.unasked": "The flow must know that a turn is skipped before anything is drawn.",
    "Scene.aid": "It is a note of the table's, and a view holds none.",
    "Scene.beat": "Drawing reads no clock, so the page keeps the time.",
    "Scene.earlier": "Drawing may not reach the stored games.",
    "Scene.note": "A round's summary is public, so it cannot read any seat's grip.",
    "Scene.refusal": "The rules' reason comes after the tap, so no grip can hold it.",
    "Scene.remarks": "No game reads it but through `felt.bubble`.",
}


def optional(kind):
    return [f for f in fields(kind) if (f.default, f.default_factory) != (MISSING, MISSING)]


def read_from_scenes(folder):
    trees = (ast.parse(path.read_bytes()) for path in Path(folder).rglob("*.py"))
    reads = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return {node.attr for node in reads if getattr(node.value, "id", "") == "scene"}


def uses(game, surface, read):
    """For each member that a game may leave alone, whether this one does not."""
    methods = (name for name, member in vars(Surface).items() if callable(member))
    return {
        **{f"Game.{f.name}": getattr(game, f.name) not in (f.default, {}) for f in optional(Game)},
        **{f"Surface.{name}": name in vars(type(surface)) for name in methods},
        **{f"Scene.{f.name}": f.name in read for f in optional(Scene)},
    }


def shipped():
    folders = game_folders()
    return [(game, surface_of(n), read_from_scenes(folders[n])) for n, game in games().items()]


def lonely(parts):
    each = [uses(*of_a_game) for of_a_game in parts]
    return {member for member in each[0] if sum(used[member] for used in each) < 2}


def test_no_shared_member_serves_only_one_game_but_for_a_stated_reason():
    assert lonely(shipped()) == FOR_ONE_GAME.keys()


def test_a_member_that_all_games_but_one_stop_using_is_caught():
    first, *others = shipped()
    plain = [(replace(game, ladder=()), object(), read - {"near"}) for game, _, read in others]
    assert lonely([first, *plain]) >= {"Game.ladder", "Surface.settle", "Scene.near"}
