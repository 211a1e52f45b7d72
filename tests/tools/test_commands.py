import os
import re
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from numbertable_cli import __main__ as command
from sitekit import ROOT
from sitekit.files import read_tree, write_tree

SITE = {
    "index.html": b'<meta property="og:image" content="icons/a.png"><p data-say="shell.name">',
    "service-worker.js": b"number-table:",
    "licences.txt": b"\nNumber Table\n",
    "app/1/a.js": b"",
    "icons/a.png": b"ours",
    "404.html": b"<title>Number Table</title>",
    ".nojekyll": b"",
}


@pytest.fixture
def number_table(tmp_path, monkeypatch):
    write_tree(tmp_path / "site", SITE)
    monkeypatch.setattr(command, "SITE", tmp_path / "site")

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["number-table", *map(str, args)])
        command.main()

    return run


def test_export_writes_the_whole_site_and_can_be_repeated(number_table, tmp_path):
    for _ in range(2):
        number_table("export", tmp_path / "new" / "folder")
        assert read_tree(tmp_path / "new" / "folder") == SITE


@pytest.mark.parametrize(
    "name",
    ["index.html", "service-worker.js", "licences.txt", "app", "icons/a.png", "app/1/a.js/b"],
)
def test_export_is_refused_before_it_replaces_anything_that_is_not_ours(
    number_table, tmp_path, name
):
    write_tree(tmp_path / "blog", {name: b"Theirs"})
    with pytest.raises(SystemExit, match=r"is in the way.*Nothing was written"):
        number_table("export", tmp_path / "blog")
    with pytest.raises(SystemExit, match="Cannot write the site"):
        number_table("export", tmp_path / "blog" / name)
    assert read_tree(tmp_path / "blog") == {name: b"Theirs"}


def test_export_replaces_another_version_and_keeps_what_lies_beside_it(number_table, tmp_path):
    older = {name: content + b" older" for name, content in SITE.items()}
    write_tree(tmp_path / "www", older | {"CNAME": b"example.org"})
    number_table("export", tmp_path / "www")
    assert read_tree(tmp_path / "www") == SITE | {"CNAME": b"example.org"}


def test_export_leaves_a_hosts_own_404_page(number_table, tmp_path):
    write_tree(tmp_path / "www", {"404.html": b"Theirs"})
    for _ in range(2):
        number_table("export", tmp_path / "www")
        assert read_tree(tmp_path / "www") == SITE | {"404.html": b"Theirs"}


def test_the_sites_address_makes_its_pictures_a_whole_one(number_table, tmp_path, capsys):
    number_table("export", tmp_path / "www", "--url", "https://example.org/a&b")
    page = (tmp_path / "www" / "index.html").read_text()
    assert 'content="https://example.org/a&amp;b/icons/a.png"' in page
    with pytest.raises(SystemExit):
        number_table("export", tmp_path / "www", "--url", "example.org")
    assert "is no address" in capsys.readouterr().err


def test_a_port_that_cannot_be_used_is_explained(number_table, capsys):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(SystemExit, match="Choose another with --port"),
    ):
        number_table("--no-browser", "--port", taken.getsockname()[1])
    with pytest.raises(SystemExit):
        number_table("--no-browser", "--port", 70000)
    assert "is not a port" in capsys.readouterr().err


def test_the_dev_server_serves_the_checkout_uncached():
    serve = [sys.executable, ROOT / "tools/serve.py", "--dev", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with urlopen(f"{address}py/main.py") as response:
                assert response.read() == (ROOT / "py/main.py").read_bytes()
                assert response.headers["Cache-Control"] == "no-store"
            with urlopen(f"{address}%23play/cyclic") as response:
                assert response.url == f"{address}#play/cyclic"
        finally:
            server.terminate()


def test_a_missing_program_is_named(tmp_path):
    def complaint(**environment):
        test = [sys.executable, ROOT / "tools/test.py"]
        result = subprocess.run(test, env=os.environ | environment, capture_output=True, text=True)
        assert result.returncode == 1
        return result.stderr

    assert complaint(PATH=str(tmp_path)).startswith("Node.js is missing.")
    assert complaint(CHROMIUM=str(tmp_path / "none")).startswith("Chromium is missing")


def test_the_command_says_its_version(number_table, monkeypatch, capsys):
    monkeypatch.setattr(command.metadata, "version", {"number-table": "7.1"}.get)
    with pytest.raises(SystemExit, match="0"):
        number_table("--version")
    assert capsys.readouterr().out == "number-table 7.1\n"
