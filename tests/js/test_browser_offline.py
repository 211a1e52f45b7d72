"""The installed app: wholly offline after one visit, and updated only between games."""

import re
from urllib.parse import quote

import pytest

from sitekit import chromium, site
from support.no_python import site_without_python

HARD_COMPUTER = "#record=" + quote(
    "number-table 1\ngame: factor-friends\nplayer: Ann\nplayer: Red [computer hard]\n"
    "hand 1 2 3 4 6 8 12 16\nhand 1 2 3 5 7 10 14 15\n"
)
COUNT_ANSWERS = """
window.answers = 0;
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (answers += data.kind === "answer"));
    }
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
    return worker.state;
}"""
# Long enough that the worker is surely still starting when the new one asks it to stop.
SLOW_START = b"for (const end = Date.now() + 2000; Date.now() < end; );"
# Each question about the locks is answered as of when it was asked, but only when the test says.
DELAY_QUERIES = """() => {
    const query = navigator.locks.query.bind(navigator.locks);
    navigator.locks.query = async () => {
        const state = await query();
        await new Promise((resolve) => (window.answerQuery = resolve));
        return state;
    };
}"""
COUNT_QUERIES = """() => {
    const query = navigator.locks.query.bind(navigator.locks);
    window.queries = 0;
    navigator.locks.query = () => query().finally(() => queries++);
}"""
COUNT_INVITATIONS = """() => {
    window.invitations = 0;
    ServiceWorker.prototype.postMessage = (message) => (invitations += message === "enter");
}"""
DELAY_LOCKS = """
const request = navigator.locks.request.bind(navigator.locks);
const allowed = new Promise((resolve) => (window.allowLocks = resolve));
navigator.locks.request = (...args) => allowed.then(() => request(...args));
"""
IS_B = "document.querySelector('meta[name=version-b]') !== null"


def inputs_of_b():
    inputs = site.read_inputs()
    inputs["index.html"] = inputs["index.html"].replace(b"<title>", b"<meta name=version-b><title>")
    return inputs


@pytest.fixture(scope="session")
def version_a():
    return site_without_python()


@pytest.fixture(scope="session")
def version_b():
    return site_without_python(inputs_of_b())


@pytest.fixture
def host(host, version_a):
    """A test that needs Python as well sets the files itself."""
    host.files = dict(version_a)
    return host


@pytest.fixture
def installed(open_page):
    def install(**options):
        page = open_page(service_worker=True, init_scripts=[COUNT_ANSWERS], **options)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        return page

    return install


def reload(page):
    page.reload()
    chromium.wait_until_ready(page)


def go(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment }", fragment)


def open_a_game(page):
    go(page, HARD_COMPUTER)
    page.wait_for_selector("html[data-screen=turn]")


def deploy(version, host, page):
    host.files = dict(version)
    assert page.evaluate(UPDATE) == "installed"


def wait_for_version_b(page):
    page.wait_for_selector("html[data-ready] meta[name=version-b]", state="attached")


def play_and_get_the_workers_reply(page, move):
    page.wait_for_selector("html[data-screen=turn]")
    before = page.evaluate("answers")
    page.focus("input#move")
    page.keyboard.type(f"{move}\n")
    page.wait_for_function("(before) => answers > before", arg=before)
    page.wait_for_selector("html[data-screen=turn]")


def versions_in_use(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return set(re.findall(r"/app/\w+/", " ".join(names)))


def test_after_one_visit_the_computer_plays_with_the_server_gone(installed, host, site_files):
    host.files = site_files
    page = installed()
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")
    asked = []

    def hang_up(path, handler):
        asked.append(path)
        handler.close_connection = True
        return True

    host.intercept = hang_up
    page.goto(f"{host.url}?from=a-link{HARD_COMPUTER}")
    chromium.wait_until_ready(page)
    play_and_get_the_workers_reply(page, "6@b2")
    assert "Pyodide" in page.evaluate("fetch('licences.txt').then((found) => found.text())")

    page.goto(f"{host.url}%23table/cyclic/seats%3Dperson-easy-easy-easy")  # Its # is escaped.
    page.wait_for_selector(".table.cyclic")
    assert page.url == f"{host.url}#game/2"
    assert set(asked) <= {site.SERVICE_WORKER}


def test_a_link_whose_mark_is_escaped_opens_and_other_pages_are_left_alone(installed, host):
    del host.files["manifest.json"]  # The service worker must install without it.
    host.files["notes/C#-intro.html"] = b"<link rel=icon href=data:,>Notes"
    page = installed(allow="[Mm]anifest")
    neighbour = page.goto(f"{host.url}notes/C%23-intro.html")
    assert (page.inner_text("body"), neighbour.from_service_worker) == ("Notes", False)
    page.goto(f"{host.url}index.html%2523play/cyclic")
    assert page.url == f"{host.url}#play/cyclic"
    assert not [request for request in host.log if request.path.startswith("#")]


@pytest.mark.parametrize("before", ["", "index.html"])
def test_such_a_link_opens_at_a_first_visit_from_a_host_with_a_404_page(open_page, host, before):
    def not_found(path, handler):
        if "#" in path:
            handler.reply(404, {"Content-Type": "text/html"}, host.files["404.html"])
        return "#" in path

    host.intercept = not_found
    page = open_page(f"{before}%23play%2Fcyclic/easy", ready=False, allow="404")
    page.wait_for_selector("html[data-ready]")
    assert page.evaluate("decodeURIComponent(location.hash)") == "#play/cyclic/easy"


def test_such_a_link_opens_when_a_tracker_has_made_it_a_query(open_tab):
    open_tab("?fbclid=x%23play%2Fcyclic/easy").page.wait_for_selector(".table.cyclic")


def test_a_new_version_waits_until_no_tab_has_a_game_or_a_notice_open(
    installed, open_page, host, site_files
):
    host.files = site_files
    playing = installed()
    open_a_game(playing)
    version_a = versions_in_use(playing)

    host.files = site.make_site(inputs_of_b())
    host.log.clear()
    at_home = open_page(context=playing.context)
    assert at_home.evaluate(UPDATE) == "installed"
    assert not any(request.path.startswith("runtime/") for request in host.log)

    # Version A has left the server, and still has its own extras and worker, even after a reload.
    reload(playing)
    play_and_get_the_workers_reply(playing, "6@b2")
    assert versions_in_use(playing) == version_a
    assert not playing.evaluate(IS_B)
    assert not at_home.evaluate(IS_B)

    game = playing.evaluate("location.hash")
    go(at_home, "#record=nonsense")
    at_home.wait_for_selector("html[data-screen=home] .notice")
    playing.evaluate(COUNT_QUERIES)
    go(playing, "")
    playing.wait_for_function("() => queries > 0")
    assert playing.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")

    at_home.click("[data-action=dismiss]")
    for page in (playing, at_home):
        wait_for_version_b(page)
        assert len(versions_in_use(page)) == 1
        assert versions_in_use(page) != version_a

    go(playing, game)
    playing.wait_for_selector("html[data-screen=turn]")
    assert "6@b2" in playing.evaluate("JSON.stringify(localStorage)")
    reload(at_home)
    assert len(at_home.evaluate("caches.keys()")) == 1


def test_a_new_version_comes_in_though_a_request_wakes_the_old_worker(installed, host, version_b):
    host.files[site.SERVICE_WORKER] += SLOW_START
    page = installed()
    open_a_game(page)
    deploy(version_b, host, page)

    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    page.evaluate("() => { fetch('icons/icon.svg'); location.hash = '' }")
    wait_for_version_b(page)


def test_a_new_version_comes_in_when_the_busy_tab_is_closed(installed, open_page, host, version_b):
    playing = installed()
    open_a_game(playing)
    at_home = open_page(context=playing.context)
    at_home.evaluate(COUNT_QUERIES)
    deploy(version_b, host, at_home)
    at_home.wait_for_function("() => queries > 0")
    assert not at_home.evaluate(IS_B)

    playing.close()
    wait_for_version_b(at_home)


def test_a_game_opened_while_the_locks_are_read_keeps_a_version_out(installed, host, version_b):
    page = installed()
    page.evaluate(DELAY_QUERIES)
    page.evaluate(COUNT_INVITATIONS)
    deploy(version_b, host, page)
    page.wait_for_function("() => window.answerQuery")

    open_a_game(page)
    page.evaluate("answerQuery()")
    assert page.evaluate("invitations") == 0


def test_a_game_that_is_reloading_keeps_a_version_out(installed, open_page, host, version_b):
    playing = installed()
    open_a_game(playing)
    at_home = open_page(context=playing.context)
    at_home.evaluate(COUNT_INVITATIONS)
    deploy(version_b, host, at_home)

    playing.add_init_script(DELAY_LOCKS)
    playing.reload()
    at_home.evaluate(COUNT_QUERIES)
    at_home.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    at_home.wait_for_function("() => queries > 0")
    assert at_home.evaluate("invitations") == 0

    # The worker's lock gives way to the tab's own, well before it would run out.
    playing.wait_for_selector("html[data-screen=turn]")
    playing.evaluate("allowLocks()")
    go(playing, "")
    playing.wait_for_selector("meta[name=version-b]", state="attached", timeout=15_000)


def test_a_version_that_arrives_in_part_is_not_used(installed, host, version_b):
    page = installed(allow="404|integrity|[Ff]etch|another version")
    (extras,) = (name for name in version_b if name.endswith("extras.bin"))
    stale_page = {"index.html": host.files["index.html"]}
    for flaw in [{extras: None}, {extras: b"<p>Not found"}, stale_page]:
        host.files = version_b | flaw
        assert page.evaluate(UPDATE) == "redundant"
    reload(page)
    assert not page.evaluate(IS_B)

    host.files = dict(version_b)
    page.evaluate("() => { navigator.serviceWorker.ready.then((found) => found.update()) }")
    wait_for_version_b(page)
