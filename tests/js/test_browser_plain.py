"""The page with less of js/: the plain build, and the checkout with no js/."""

from sitekit import runtimes, site
from sitekit.files import read_tree, under
from support.driving import QUICK, User
from support.games import GAMES
from support.sittings import HANDS, match
from support.using import link_to

COUNT_ANSWERS = """window.answers = 0;
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (answers += data.kind === "answer"));
    }
};"""
PATIENT = "from numbertable.ui import worker\nworker.MISSED_AT_THE_START = 120"


def test_the_plain_build_plays_the_computer_on_stock_runtimes(open_page, host):
    host.files = site.make_site(site.read_inputs(), site.plain_start)
    shipped = {name.rpartition("/")[2]: file for name, file in host.files.items()}
    stock = runtimes.pyodide_files() | runtimes.pyscript_files()
    assert all(shipped[name] == file for name, file in stock.items())
    assert "core.bin" not in shipped

    user = User(open_page(init_scripts=[QUICK, COUNT_ANSWERS], service_worker=True, long=True))
    user.run_python(PATIENT)  # However busy the machine, the worker is waited for.
    user.go(link_to(match("pc", *HANDS)))
    user.move("6@b2")
    user.page.wait_for_function("() => answers")
    user.wait_for("turn")
    assert len(user.table().moves) == 4
    assert user.page.evaluate("caches.match('/snapshot')") is None
    assert user.page.evaluate("document.querySelector('link[data-late]').sheet !== null")
    user.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_with_js_deleted_and_stock_runtimes_both_games_play_the_computer(open_page, host):
    ours = {name: file for name, file in site.read_inputs().items() if not name.startswith("js/")}
    ours["index.html"] = ours["index.html"].replace(
        b'<script src="js/boot.js" defer></script>', b""
    )
    ours["pyscript.toml"] = ours["pyscript.toml"].replace(b"pyodide.js", b"pyodide.mjs")
    stock = under("vendor/pyodide", read_tree(runtimes.PYODIDE, "*.*"))
    stock |= under("vendor", runtimes.typeface())
    host.files = (
        ours | stock | under("vendor/pyscript", read_tree(runtimes.PYSCRIPT / "dist", "*.js"))
    )
    user = User(open_page(init_scripts=[QUICK], long=True))
    assert user.text("#home-title") and user.page.evaluate("window.numberTable") is None
    for game in GAMES:
        user.go("#")
        user.play_the_computer(game)
        for _ in range(2):
            user.reach_turn()
            user.move(user.table().legal_moves()[0])
        user.reach_turn()
        assert len(user.table().moves) >= 4
    user.go("#print")
    user.wait_for("print")
    assert [request.path for request in host.log if request.status == 404] == []
