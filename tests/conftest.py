"""Which tests need what. A file that needs a browser is called `test_browser*.py`."""

import sys

import pytest

pytest_plugins = [] if sys.platform == "emscripten" else ["support.fixtures"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name.startswith("test_browser"):
            item.add_marker("browser")
        if {"user", "new_user"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("cpython_only")
