"""The way out when a runtime changes: the site with none of its tricks."""

from sitekit import runtimes, site, tricks
from support.driving import QUICK, User, link_to
from support.sittings import HANDS, match

COUNT_ANSWERS = """window.answers = 0;
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (answers += data.kind === "answer"));
    }
};"""
PATIENT = "from numbertable.ui import worker\nworker.MISSED_AT_THE_START = 120"


def test_the_plain_build_plays_the_computer_on_stock_runtimes(open_page, host):
    host.files = site.make_site(site.read_inputs(), tricks.PLAIN)
    shipped = {name.rpartition("/")[2]: file for name, file in host.files.items()}
    stock = runtimes.pyodide_files() | runtimes.pyscript_files()
    assert all(shipped[name] == file for name, file in stock.items())
    assert "core.pack" not in shipped

    user = User(open_page(init_scripts=[QUICK, COUNT_ANSWERS]))
    user.run_python(PATIENT)  # However busy the machine, the worker is waited for.
    user.go(link_to(match("pc", *HANDS)))
    user.move("6@b2")
    user.page.wait_for_function("() => answers")
    user.wait_for("turn")
    assert len(user.table().moves) == 4
    assert user.page.evaluate("caches.match('/snapshot')") is None
