"""What the style sheets may not do, since each tap would pay for it."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.cpython_only

ROOT = Path(__file__).parents[2]


def too_wide(css):
    """At each new screen, Chromium restyles all that the last part of such a selector matches."""
    on_screen = re.sub(r"@media print \{.*?\n\}", "", css, flags=re.S)
    selectors = re.findall(r"^\s*(.*\[data-screen.*?)(?:,| \{)$", on_screen, re.M)
    return [each for each in selectors if re.search(r" (b|i|span|div|button|\*|\[.*\])$", each)]


def test_a_new_screen_does_not_restyle_every_card():
    sheets = [*ROOT.glob("css/*.css"), *ROOT.glob("py/**/*.css")]
    assert [each for sheet in sheets for each in too_wide(sheet.read_text(encoding="utf-8"))] == []
    planted = '[data-screen="over"] .goal span', '[data-screen="look"] .actions [data-arg="back"]'
    assert too_wide(",\n".join(planted) + " {\n}") == list(planted)
