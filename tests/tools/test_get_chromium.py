"""Which way a browser is got. The commands are noted here, and not run."""

import pytest

from sitekit import get_chromium as getting


def steps(monkeypatch, *, found=None, apt=None, failing=(), downloaded=False):
    ran = []

    def succeeds(*command, quietly=False):
        if "-c" in command:
            return downloaded or "playwright install" in ran
        ran.append(" ".join(word for word in command if word in ("apt", "playwright", "install")))
        return ran[-1] not in failing

    monkeypatch.setattr(getting, "succeeds", succeeds)
    monkeypatch.setattr(getting, "apt", lambda: apt)
    monkeypatch.setattr(getting.chromium, "executable", lambda: found)
    getting.get_chromium("python")
    return [step for step in ran if "install" in step]


@pytest.mark.parametrize("there", [{"found": "/bin/chromium"}, {"downloaded": True}])
def test_a_browser_that_is_there_is_used(monkeypatch, capsys, there):
    assert (steps(monkeypatch, apt=["apt"], **there), capsys.readouterr().out) == ([], "")


def test_debians_package_comes_first_and_is_named(monkeypatch, capsys):
    assert steps(monkeypatch, apt=["apt"]) == ["apt install"]
    assert "chromium-headless-shell" in capsys.readouterr().out


def test_playwrights_download_follows_where_apt_is_not_allowed_or_fails(monkeypatch, capsys):
    assert steps(monkeypatch) == ["playwright install"]
    assert "Playwright's" in capsys.readouterr().out
    both = steps(monkeypatch, apt=["apt"], failing=["apt install"])
    assert both == ["apt install", "playwright install"]


def test_when_neither_works_the_way_on_is_named(monkeypatch):
    with pytest.raises(SystemExit, match="set CHROMIUM"):
        steps(monkeypatch, failing=["playwright install"])
