"""The built site uses nothing that the oldest browsers lack, unless it can do without it."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from numbertable.words import entries, languages
from sitekit import ROOT, runtimes, site
from sitekit.lowering import OLDEST

# What happens without each.
OPTIONAL = {
    "DecompressionStream": "js/gunzip.js stands in",
    "Error.captureStackTrace": "fflate asks first",
    "navigator.canShare": "files are downloaded, and links copied",
    "navigator.share": "the same",
    "navigator.vibrate": "a sound comes without its buzz",
    "navigator.wakeLock": "the screen may sleep",
    "hasBeenActive": "a sound before the first tap is refused by the browser",
    "changedTouches": "only Safari on a Mac lacks it, and that has no touch screen",
    "-webkit-touch-callout": "only an iPad has a callout to keep off a pad",
    "user-select": "the build adds Safari's prefix",
    "<details name>": "both games' rules can be open at once",
    "@property": "it only saves time",
    "@page": "the print dialog chooses the paper",
    "size": "the same",
    **dict.fromkeys(
        [
            *("-webkit-tap-highlight-color", "cursor: default", "cursor: grab", "cursor: pointer"),
            *("font-family: ui-monospace", "forced-color-adjust", "forced-color-adjust: none"),
            *("text-wrap", "text-wrap: balance"),
        ],
        "polish",
    ),
}


def too_new(sheets=(), scripts=None, code="", markup=""):
    names = {f"{a}.{b}" for a, b in re.findall(r"(?<!\w)(\w*)\??\.(?=([A-Za-z]\w+))", code)}
    names |= {f".{name}" for name in re.findall(r"\bnew ([A-Z]\w+)", code)}
    asked = {"sheets": sheets, "scripts": scripts or {}, "names": list(names), "markup": markup}
    command = [runtimes.node(), Path(__file__).with_name("features.mjs")]
    answer = subprocess.check_output(
        command, input=json.dumps(asked | {"oldest": OLDEST}), text=True
    )
    return set(json.loads(answer))


@pytest.fixture(scope="module")
def built():
    files = site.make_site(site.read_inputs()).items()
    return {name: text.decode() for name, text in files if name.endswith((".css", ".js", ".html"))}


def test_nothing_is_too_new_for_the_oldest_browsers(built):
    scripts = {name: text for name, text in built.items() if name.endswith(".js")}
    ours = [text for name, text in scripts.items() if not name.startswith("runtime/")]
    in_the_browser = (*ROOT.glob("py/numbertable/ui/*.py"), *ROOT.glob("py/numbertable/app/*.py"))
    ours += [path.read_text(encoding="utf-8") for path in in_the_browser]
    sheets = [text for name, text in built.items() if name.endswith(".css")]
    found = too_new(sheets, scripts, "\n".join(ours), built["index.html"])
    assert found == OPTIONAL.keys(), ", ".join(sorted(found ^ OPTIONAL.keys()))


def test_the_checkouts_own_sheets_need_no_newer_browser_than_the_built_ones():
    sheets = [text.decode() for name, text in site.read_inputs().items() if name.endswith(".css")]
    assert too_new(sheets) - OPTIONAL.keys() == set()


def test_what_is_too_new_is_found(built):
    assert too_new(
        sheets=["a:has(b) { color: light-dark(red, blue); top: 1rlh; field-sizing: content }"],
        scripts={"a.js": "{ using file = open() }"},
        code=" Promise.withResolvers(); element.checkVisibility(); new CloseWatcher()",
        markup="<p popover>",
    ) == {
        *(":has", "light-dark()", "rlh", "field-sizing", "field-sizing: content"),
        *("the syntax of a.js", "Promise.withResolvers", "checkVisibility", "CloseWatcher"),
        "<p popover>",
    }


def test_the_page_and_the_manual_name_the_versions_that_are_built_for():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    for text in (manual, *(entries(language)["trouble.old"] for language in languages())):
        assert all(f"{name.title()} {version}" in text for name, version in OLDEST.items())
