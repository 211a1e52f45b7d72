"""The picture that holds the people's faces."""

import re
from pathlib import Path

import pytest

from numbertable.storage.people import COLOURS, FACES

pytestmark = pytest.mark.cpython_only
ROOT = Path(__file__).parents[2]


def test_every_face_is_drawn_in_a_small_file_that_needs_no_styles():
    sprite = (ROOT / "icons" / "faces.svg").read_text(encoding="utf-8")
    assert tuple(re.findall(r'<symbol id="(\w+)" viewBox="0 0 64 64"', sprite)) == FACES
    ids = re.findall(r' id="([^"]+)"', sprite)
    assert len(ids) == len(set(ids)) and set(re.findall(r'href="#([^"]+)"', sprite)) <= set(ids)
    assert not re.search(r"<style|style=|class=|url\(", sprite)
    assert len(sprite.encode()) <= 15_000


def test_every_colour_has_a_disc_of_its_own():
    styles = (ROOT / "css" / "shell.css").read_text(encoding="utf-8")
    discs = dict(re.findall(r"\.colour-(\w+) \{\s+--person: (#\w+)", styles))
    assert tuple(discs) == COLOURS and len(set(discs.values())) == len(COLOURS)
