"""The fake services offer what the real ones do, so that a page that runs on them runs on both."""

import ast
import inspect
from pathlib import Path

import pytest

import numbertable
from support import shell

pytestmark = pytest.mark.cpython_only


def methods_of(source, name):
    """The public ones, each with the names of its arguments and whether it is awaited."""
    (found,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    return {
        node.name: (
            [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)],
            type(node),
        )
        for node in found.body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name[0] != "_"
    }


@pytest.mark.parametrize(
    ("module", "name", "fake"),
    [
        ("browser", "Browser", "Browser"),
        ("browser", "Clock", "Clock"),
        ("sharing", "Sharing", "Sharing"),
        ("worker", "Worker", "Worker"),
    ],
)
def test_each_service_has_the_real_ones_methods(module, name, fake):
    source = Path(numbertable.__path__[0], "ui", f"{module}.py").read_text(encoding="utf-8")
    real, faked = methods_of(source, name), methods_of(inspect.getsource(shell), fake)
    lacking = {each for each in real if not hasattr(getattr(shell, fake), each)}
    assert lacking <= {"tempo"}  # Only the guard against double taps reads it.
    assert {each: real[each] for each in faked if each in real} == {
        each: faked[each] for each in faked if each in real
    }
