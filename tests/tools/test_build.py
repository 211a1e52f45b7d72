import json
import re
import tomllib

import pytest

from numbertable_cli.exporting import in_the_way
from pyodide_scripts.imports import imports_of
from sitekit import ROOT, markup, packs, page_lists, site
from sitekit.files import read_tree
from sitekit.host import gzipped
from support.no_python import site_without_python


@pytest.fixture(scope="module")
def built():
    return site.make_site(site.read_inputs())


def test_the_lists_in_the_page_and_its_settings_are_up_to_date():
    sources = page_lists.read_sources()
    for name, fresh in page_lists.fresh_lists(sources).items():
        assert sources[name].splitlines() == fresh.splitlines(), "Run: python tools/lists.py"
    listed = tomllib.loads(sources[page_lists.CONFIG].decode())["files"]
    assert {
        f"py/{path.relative_to(ROOT / 'py').as_posix()}"
        for path in ROOT.glob("py/numbertable/**/*.py")
    } < listed.keys()


def test_a_game_that_lacks_a_file_is_told_which():
    sources = page_lists.read_sources()
    del sources["py/numbertable/games/cyclic/draw/tile.html"]
    with pytest.raises(SystemExit, match=r"cyclic/draw/tile\.html is missing"):
        page_lists.fresh_lists(sources)


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")


def test_imports_are_told_apart_by_when_they_run():
    source = b"""
import os.path
from . import rules
if TYPE_CHECKING:
    import never
class Seat:
    import enum
    def think(self):
        from ..flow.jobs import run
        importlib.import_module("fractions")
"""
    found = imports_of("app/game/view.py", source)
    assert found.at_once == {"os.path", "app.game", "app.game.rules", "enum"}
    assert found.later == {"app.flow.jobs", "app.flow.jobs.run", "fractions"}


def test_the_core_is_what_main_imports_at_module_level():
    app = {
        "main.py": b"from app.ui.page import start",
        "app/__init__.py": b"from . import rules",
        "app/rules.py": b"def think(): from app import computer",
        "app/computer.py": b"",
        "app/ui/__init__.py": b"",
        "app/ui/page.py": b"",
    }
    assert packs.split_app(packs.read_imports(app)).extras == ["app/computer.py"]


def test_the_build_fails_if_the_cut_library_lacks_a_module_that_the_app_can_import():
    app = site.python_sources(site.read_inputs())
    names = packs.library_needs(packs.read_imports(app))
    core, _ = packs.cut_library(names)
    del core["encodings/utf_16.pyc"]
    with pytest.raises(SystemExit, match=r"imports encodings\.utf_16, which the page's library"):
        packs.check_library(core, names.core)


def test_a_source_that_does_not_parse_is_named():
    with pytest.raises(SystemExit, match=r"numbertable/odd\.py, line 2"):
        packs.make_packs({"main.py": b"", "numbertable/odd.py": b"\ndef"})


def test_a_first_visit_fetches_under_4_7_mb(built):
    after_ready = ("extras.bin", "worker.js", "gunzip.js", "licences.txt", ".png")
    early = [content for name, content in built.items() if not name.endswith(after_ready)]
    assert sum(len(gzipped(content)) for content in early) < 4_700_000


def test_a_host_that_drops_dotted_and_underscored_names_loses_nothing(built):
    assert [name for name in built if re.search(r"(^|/)[._]", name)] == [".nojekyll"]


def test_every_file_is_of_a_type_that_hosts_know(built):
    ordinary = {"html", "css", "js", "json", "wasm", "bin", "zip", "png", "svg", "txt", "woff2"}
    assert {name.rpartition(".")[2] for name in built if name != ".nojekyll"} <= ordinary


def test_the_manifest_has_what_installing_needs(built):
    manifest = json.loads(built["manifest.json"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    pngs = {icon["sizes"]: built[icon["src"]] for icon in manifest["icons"][1:]}
    assert {sizes: int.from_bytes(png[16:20]) for sizes, png in pngs.items()} == {
        "192x192": 192,
        "512x512": 512,
    }


def test_a_link_to_the_site_has_a_description_and_a_picture(built):
    tags = dict(re.findall(r'<meta \w+="([\w:]+)" content="([^"]+)"', built["index.html"].decode()))
    picture = built[tags["og:image"]]
    size = [str(int.from_bytes(picture[start : start + 4])) for start in (16, 20)]
    assert size == [tags["og:image:width"], tags["og:image:height"]]
    assert tags["description"] == tags["og:description"] and len(tags["description"]) < 160


def test_an_export_knows_another_versions_files_for_its_own(built, tmp_path):
    site.write_site(tmp_path, {name: content[:99_999] + b" " for name, content in built.items()})
    assert in_the_way(tmp_path, built) is None


def test_the_notices_cover_each_runtime(built):
    notices = built["licences.txt"].decode()
    for licence in ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Apache License"]:
        assert licence in notices
    assert "The Nunito Project Authors" in notices and "SIL OPEN FONT LICENSE" in notices


def test_the_package_names_the_licence_of_everything_in_it(built):
    titles = re.findall(r"^=+\n.*?\(([\w.-]+)\).*\n=+$", built["licences.txt"].decode(), re.M)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(project["license"].upper().split(" AND ")) == set(titles)


def test_the_pages_workflow_tests_only_through_the_script_that_installs_the_browsers():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    assert re.search(r"image: \S+bookworm.*run: bash \.ci/run.*needs: test", workflow, re.S)
    assert "tools/test.py" not in workflow


def test_a_rebuild_replaces_the_old_version_and_nothing_else(tmp_path):
    site.write_site(tmp_path, {"app/000000000000/a": b"", "app/notes": b"", "CNAME": b""})
    site.write_site(tmp_path, {"app/111111111111/a": b""})
    assert set(read_tree(tmp_path)) == {"app/111111111111/a", "app/notes", "CNAME"}


def test_words_are_written_into_the_page_as_text():
    page = '<p data-say="a">old</p><i aria-label="old" data-say-label="a"></i>'
    assert markup.fill_words(page, {"a": '<"x">'}) == (
        '<p data-say="a">&lt;"x"&gt;</p>'
        '<i aria-label="&lt;&quot;x&quot;&gt;" data-say-label="a"></i>'
    )
    with pytest.raises(SystemExit, match="'a', which is no text"):
        markup.fill_words(page, {})


def test_a_third_language_is_one_more_file():
    inputs = site.read_inputs()
    inputs["py/numbertable/words/fr.json"] = b'{"shell.rules": "R\\u00e8gles", "later": "Tard"}'
    built = site_without_python(inputs)
    (address,) = re.findall(r'"fr":\["([^"]+)"', built["index.html"].decode())
    assert json.loads(built[address]) == {"shell.rules": "Règles"}


def test_the_packs_leave_out_docstrings_but_those_of_classes_and_keep_each_line_in_place():
    source = b'"""A\nmodule."""\nclass A:\n  "Kept."\n  def f(self):\n    "Gone."\nB = 1'
    exec(bare := packs.undocumented(source), made := {})
    assert (made.get("__doc__"), made["A"].__doc__, made["A"].f.__doc__) == (None, "Kept.", None)
    assert bare.split(b"\n")[6:] == [b"B = 1"]


def test_every_style_sheet_is_linked():
    inputs = site.read_inputs()
    page = markup.minify_markup(inputs["index.html"].decode())
    linked = markup.style_sheets(page, late=False) + markup.style_sheets(page, late=True)
    assert sorted(linked) == sorted(path for path in inputs if path.endswith(".css"))


def test_the_pictures_that_play_while_python_loads_and_the_portraits_are_small():
    inputs = site.read_inputs()
    tiles = b"".join(file for name, file in inputs.items() if "/draw/tile." in name)
    assert 0 < len(gzipped(tiles)) < 6000 and len(inputs["icons/portraits.svg"]) < 30_000
