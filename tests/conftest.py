"""Which tests need what. A file that needs a browser is called `test_browser*.py`."""

import gc
import os
import random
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


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """All that is imported and collected stays, so the garbage collector need not search it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


@pytest.fixture(autouse=True)
def same_chance_at_each_run(request):
    """Deals, identities and salts follow from the test's name, and from NUMBER_TABLE_SEED."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("browser"):
            chance = random.Random(f"{request.node.nodeid} {os.environ.get('NUMBER_TABLE_SEED')}")
            patch.setattr(os, "urandom", chance.randbytes)
            patch.setattr(random, "_urandom", chance.randbytes)  # `SystemRandom` and `secrets`.
            random.seed(chance.getrandbits(64))
        yield
