"""The site with a game's folder added, and with one deleted."""

import pytest

from sitekit import packs, site
from support.driving import QUICK, User
from support.example import with_example, without
from support.games import GAMES


@pytest.fixture(autouse=True)
def compile_only_what_is_new(monkeypatch):
    """Each module is compiled by itself, so the usual site's bytecode serves for those it has."""
    usual, compiled = packs.app_modules(site.python_sources(site.read_inputs())), packs.compiled

    def sparing(modules, folder, **level):
        shared = [path for path in modules if modules[path] == usual.get(path)]
        known = compiled(usual, folder, **level) if shared else {}
        new = {path: modules[path] for path in modules if path not in shared}
        code = compiled(new, folder, **level) if new else {}
        return code | {f"{path}c": known[f"{path}c"] for path in shared}

    monkeypatch.setattr(packs, "compiled", sparing)


def test_the_example_game_is_played_and_reviewed(open_page, host):
    assert b"higher" not in host.files["index.html"]
    host.files = site.make_site(with_example())
    user = User(open_page(init_scripts=[QUICK]))
    assert user.page.locator(".tile h2").all_inner_texts() == ["Factor Friends", "Higher", "Cyclic"]
    assert user.count('a[href="#learn/higher"]') == 0  # It has no tips.
    user.play_the_computer("higher")
    user.wait_for("turn")
    user.click("[data-opens=rules]")
    assert "most tricks wins" in user.page.inner_text("#rules")
    user.page.keyboard.press("Escape")

    user.press("hint")
    user.press("agree")
    user.sees("#prompt", "your best card")
    while user.wait_for("turn", "over") == "turn":
        user.click(".hand button:first-child")
    assert user.records()[1].count("\nlay ") == 6 and " win" in user.text("#title")
    user.press("rematch")
    user.wait_for("turn")
    user.go("#review/1")
    user.sees(".lane.higher-1")

    user.go("#setup/higher")
    user.press("options")
    user.click('label:has([value="lower"])')
    user.click('[type="submit"]')
    for _ in range(6):
        assert user.wait_for("handover") and user.count(".hand") == 0
        user.proceed()
        user.click(".hand button:last-child")
    assert user.wait_for("over") and "takes: lower" in user.records()[3]


@pytest.mark.parametrize("deleted", GAMES)
def test_without_one_games_folder_the_others_still_build_and_play(
    open_page, host, deleted, monkeypatch
):
    # Cutting the library afresh is the slow step, and fewer imports cannot break it.
    needs = packs.library_needs(packs.read_imports(site.python_sources(site.read_inputs())))
    monkeypatch.setattr(packs, "library_needs", lambda imports: needs)
    host.files = site.make_site(without(deleted))
    assert deleted.encode() not in host.files["index.html"]
    user = User(open_page(init_scripts=[QUICK]))
    for link in user.page.locator(".ways a, #today").evaluate_all("all => all.map(a => a.hash)"):
        user.go(link)
        assert user.screen not in ("home", "fault"), link
    for game in set(GAMES) - {deleted}:
        user.go(f"#play/{game}")
        for _ in range(2):
            user.reach_turn()
            user.move(user.table().legal_moves()[0])
        user.reach_turn()
        assert len(user.table().moves) >= 4
    user.go(f"#play/{deleted}")
    assert user.screen == "home"
