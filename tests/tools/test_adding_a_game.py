"""The game in tests/example is put into a copy of the checkout, and no other file is edited."""

import re
import shutil
import subprocess
import sys

import pytest

from sitekit import ROOT
from sitekit.files import write_tree
from support.example import with_example

FOR_EVERY_GAME = ("test_contract.py", "test_secrets.py", "draw/test_secrets_drawn.py")


def run(copy, *command):
    result = subprocess.run([sys.executable, *command], cwd=copy, capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    write_tree(folder, with_example())
    for name in ("tests", "tools", "typings"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    assert run(folder, "tools/lists.py") == (0, "")
    return folder


def test_it_passes_the_tests_that_are_for_every_game(copy):
    files = [f"tests/{name}" for name in FOR_EVERY_GAME]
    whole = ["tests/test_layers.py", "tests/words", "py/numbertable/games/higher"]
    # Its words are in English alone.
    chosen = "(higher or test_layers or test_catalogue) and not same_arguments"
    status, output = run(copy, "-m", "pytest", "-v", *files, *whole, "-k", chosen)
    assert status == 0, output
    for file in files:
        assert len(re.findall(rf"{file}::.*higher.* PASSED", output)) >= 4


def test_mypy_accepts_it_and_sees_a_part_that_does_not_fit(copy):
    game = copy / "py/numbertable/games/higher/__init__.py"
    misfit = game.read_text(encoding="utf-8").replace("play=Deal.play", "play=Deal.view")
    wrong = game.with_name("misfit.py")
    wrong.write_text(misfit, encoding="utf-8")
    if (ROOT / ".mypy_cache").is_dir():  # It then checks only the files that differ.
        shutil.copytree(ROOT / ".mypy_cache", copy / ".mypy_cache")
    _, output = run(copy, "-m", "mypy", "py/numbertable/games/higher")
    wrong.unlink()
    assert re.findall(r"(\w+\.py):\d+: error: (\w+)", output) == [("misfit.py", "Argument")]
