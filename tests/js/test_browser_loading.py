"""What the page does before Python is there, and when Python cannot come."""

import re
import threading

import pytest

from numbertable.words import entries
from sitekit import ROOT, chromium, runtimes, site
from sitekit.files import read_tree, under, write_tree
from support.doubling import Hand
from support.driving import SNAPSHOT_KEPT

SETTINGS = "localStorage.setItem('number-table/settings', {!r})"
IMPATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => wait(then, ms === 20000 ? 1500 : ms, ...rest);
}"""
WORKER_STARTS = """() => new Promise((resolve) => {
    const worker = numberTable.startWorker();
    worker.onmessage = worker.onerror = ({ data }) => data?.kind === "alive" || resolve(data?.kind);
})"""
NO_STORAGE = """
for (const [owner, name] of [[window, "localStorage"], [window, "sessionStorage"],
        [window, "indexedDB"], [window, "caches"], [navigator, "serviceWorker"]]) {
    const get = () => { throw new DOMException("Access is denied", "SecurityError") };
    Object.defineProperty(owner, name, { get, configurable: true });
}"""


def named(host, ending):
    (name,) = (name for name in host.files if re.search(f"{ending}$", name))
    return name


@pytest.fixture
def held_back(host):
    """The interpreter stops halfway through its download, until this event is set."""
    go_on = threading.Event()

    def intercept(path, handler):
        if not path.endswith(".wasm"):
            return False
        body = host.files[path]
        headers = host.headers(path) | {"Content-Length": str(len(body))}
        handler.reply(200, headers, body[: len(body) // 2])
        go_on.wait(60)
        handler.wfile.write(body[len(body) // 2 :])
        return True

    host.intercept = intercept
    yield go_on
    go_on.set()


def assert_trouble(page, kind):
    page.wait_for_selector(f"html[data-trouble={kind}]", state="attached")
    shown = page.locator("body [data-trouble]:visible")
    assert shown.all_inner_texts() == [entries("en")[f"trouble.{kind}"]]
    assert not page.locator("#progress").is_visible()
    assert page.locator(".py-error").count() == 0


def test_home_is_drawn_from_under_60_kb_before_python_or_a_late_sheet(open_page, host):
    early = ("index.html", "boot.js", ".css", ".svg")
    late = re.findall(r'data-late="([^"]+)"', host.files["index.html"].decode())
    host.intercept = lambda path, handler: path in late or not path.endswith(early)
    page = open_page(ready=False)
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    assert page.locator("a[href^='#play/']").first.is_visible()
    assert late
    assert sum(request.size for request in host.log) < 60_000


def test_while_python_loads_the_rules_open_progress_is_real_and_a_game_waits(open_page, held_back):
    page = open_page(ready=False, has_touch=True)
    page.wait_for_function("() => document.getElementById('progress').value > 0.4")
    assert page.evaluate("document.getElementById('progress').value") < 0.6

    page.locator("[data-opens]:visible").first.click()
    hand = Hand(page)
    hand.down(0, (3, 300))
    hand.taps("dialog[open] [data-closes]")
    hand.up(0)
    assert page.locator("dialog[open]").count() == 0

    page.click("[data-play=cyclic]")
    page.wait_for_selector("html[data-pending]", state="attached")
    assert "Cyclic" in page.inner_text(".awaited") and page.is_visible("#progress")
    assert page.evaluate("document.getAnimations().length") > 0
    held_back.set()
    page.wait_for_selector("html[data-ready][data-screen=turn]:not([data-pending])")


def test_only_the_last_early_tap_is_replayed(open_page, host):
    host.intercept = lambda path, handler: path.startswith("runtime/")
    buttons = b'<button data-action="one">1</button><button data-action="two">2</button></main>'
    host.files["index.html"] = host.files["index.html"].replace(b"</main>", buttons)
    log = """window.taps = [];
    addEventListener("click", (event) => {
        if (!document.documentElement.hasAttribute("data-ready")) return;
        taps.push(event.target.dataset.action);
        event.stopImmediatePropagation();
    }, true)"""
    page = open_page(ready=False, init_scripts=[log])
    page.click("[data-action=one]")
    page.click("[data-action=two]")
    page.evaluate("document.documentElement.dataset.ready = ''")
    assert page.evaluate("taps") == ["two"]


@pytest.mark.parametrize(
    ("locale", "stored", "language", "theme"),
    [
        ("es-MX", "{damaged", "es", None),
        ("fr-FR", '{"language": "constructor", "theme": "auto"}', "en", None),
        ("en-GB", '{"language": "es", "theme": "dark"}', "es", "dark"),
        ("es-ES", '{"language": "en", "theme": "light"}', "en", "light"),
    ],
)
def test_language_and_theme_are_right_before_python(
    open_page, host, locale, stored, language, theme
):
    host.intercept = lambda path, handler: path.startswith("runtime/")
    page = open_page(ready=False, locale=locale, init_scripts=[SETTINGS.format(stored)])
    page.wait_for_function(
        """(words) => [...document.querySelectorAll("[data-say]")]
            .every((element) => element.textContent === words[element.dataset.say])""",
        arg=entries(language),
    )
    assert page.locator("html").get_attribute("lang") == language
    assert page.locator("html").get_attribute("data-theme") == theme


@pytest.mark.parametrize(
    "lost",
    [r"start\.js", r"\.wasm", r"asm\.js", r"core\.bin", r"core-.*\.js", r"error-.*\.js", "late"],
)
def test_a_file_that_the_host_refuses_is_named(open_page, host, lost):
    if lost == "late":
        lost = re.search(r'data-late="([^"]+)"', host.files["index.html"].decode())[1]
    del host.files[name := named(host, lost)]
    page = open_page(ready=False, allow="404|download|fetch")
    assert_trouble(page, "refused")
    assert page.get_attribute("p[data-trouble=refused]", "data-detail") == name


def test_a_sandboxed_frame_plays_if_the_host_lets_it_and_else_says_why_not(open_page, host):
    host.files["frame.html"] = b'<iframe sandbox="allow-scripts" src="./#play/cyclic"></iframe>'
    page = open_page("frame.html", ready=False, allow=".")
    page.wait_for_load_state()
    assert_trouble(page.frames[1], "embedded")
    usual = host.headers
    host.headers = lambda path: usual(path) | {"Access-Control-Allow-Origin": "*"}
    page = open_page("frame.html", ready=False, allow=".")
    page.wait_for_load_state()
    page.frames[1].wait_for_selector("html[data-screen=turn]", state="attached")


def test_a_failed_download_is_explained_on_a_later_visit_too(open_page, host):
    usual = host.headers
    host.headers = lambda path: usual(path) | {"Cache-Control": "no-store"}
    page = open_page(allow="404|download|fetch")
    page.evaluate(SNAPSHOT_KEPT)
    for lost in (r"\.wasm", r"asm\.js", r"core\.bin"):
        content = host.files.pop(name := named(host, lost))
        page.reload()
        assert_trouble(page, "refused")
        assert page.get_attribute("p[data-trouble=refused]", "data-detail") == name
        host.files[name] = content
        page.reload()
        chromium.wait_until_ready(page)


def test_a_download_that_is_cut_off_is_explained(open_page, host):
    def cut_off(path, handler):
        if path.endswith(".wasm"):
            body = host.files[path]
            handler.reply(200, host.headers(path) | {"Content-Length": str(len(body))}, body[:9999])
            handler.close_connection = True
            return True
        return False

    host.intercept = cut_off
    assert_trouble(open_page(ready=False, allow="."), "download")


def test_a_stalled_download_is_explained_and_may_yet_finish(open_page, held_back):
    page = open_page(ready=False, init_scripts=[IMPATIENT])
    assert_trouble(page, "download")
    held_back.set()
    page.wait_for_selector("html[data-ready]:not([data-trouble])", state="attached")
    assert page.locator("body [data-trouble]:visible").count() == 0


def test_an_error_in_python_is_explained_and_its_traceback_logged(open_page, host):
    host.files["index.html"] = re.sub(
        rb'(<script type="py"[^>]*>)', rb"\1\n1 / 0", host.files["index.html"]
    )
    page = open_page(ready=False, allow="ZeroDivisionError")
    assert_trouble(page, "start")
    assert any("ZeroDivisionError" in message.text for message in page.console_messages())


def test_a_browser_without_webassembly_is_told_so(open_page):
    assert_trouble(open_page(ready=False, init_scripts=["delete window.WebAssembly"]), "wasm")


@pytest.mark.parametrize(
    ("agent", "script"),
    [
        ("Version/16.3 Mobile/15E148 Safari/604.1", "delete window.DecompressionStream"),
        ("Chrome/111.0.0.0 Mobile Safari/537.36", ""),
        ("Gecko/20100101 Firefox/111.0", ""),
    ],
)
def test_an_older_browser_is_told_which_version_it_needs(open_page, agent, script):
    assert_trouble(open_page(ready=False, user_agent=agent, init_scripts=[script]), "old")


def test_a_fresh_clone_names_the_command_that_sets_it_up(open_page, host):
    host.files = site.read_inputs()
    assert_trouble(open_page(ready=False, allow="404|download"), "set-up")


@pytest.mark.parametrize("built", [True, False])
def test_a_page_opened_as_a_file_says_how_to_serve_it(browser, site_files, tmp_path, built):
    if built:
        write_tree(tmp_path, site_files)
    with browser.new_page() as page:
        page.goto(((tmp_path if built else ROOT) / "index.html").as_uri())
        assert_trouble(page, "file")


def test_the_page_starts_with_storage_denied_on_a_host_with_few_media_types(open_page, host):
    usual = host.headers
    host.headers = lambda path: {} if path.endswith((".wasm", ".bin")) else usual(path)
    page = open_page("#play/cyclic", init_scripts=[NO_STORAGE])
    page.wait_for_selector("html[data-screen=turn]")


def test_the_page_and_its_worker_start_over_plain_http(browser, host):
    # Browsers trust 127.0.0.1, so the same server goes by another name here.
    rules = "--host-resolver-rules=MAP games.test 127.0.0.1"
    origin = host.origin.replace("127.0.0.1", "games.test")
    flags = (rules, "--no-proxy-server", chromium.NO_OPTIMISING)
    with chromium.launch_another(browser, *flags) as other:
        page = other.new_page()
        faults = chromium.watch_for_faults(page.context, origin)
        page.goto(host.url.replace(host.origin, origin) + "#play/cyclic")
        chromium.wait_until_ready(page)
        assert not page.evaluate("isSecureContext")
        assert page.evaluate(WORKER_STARTS) == "ready"
        assert faults == []


def test_the_checkout_itself_runs_in_the_browsers_language_with_a_worker(open_page, host):
    runtimes.set_up()
    host.files = site.read_inputs() | under("vendor", read_tree(ROOT / "vendor"))
    page = open_page(locale="es", service_worker=True, long=True)
    assert page.locator("html").get_attribute("lang") == "es"
    assert page.evaluate(WORKER_STARTS) == "ready"
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )
