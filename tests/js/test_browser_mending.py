"""The page starts on hosts that change its compression, and fetches again what is damaged."""

import gzip
import re

import pytest

from sitekit import chromium
from sitekit.host import gzipped
from support.driving import QUICK, SNAPSHOT_KEPT, User
from support.no_python import site_without_python
from support.sittings import HANDS, match
from support.using import link_to

START = match("pc", *HANDS)
CUT = """async (pattern) => {
    const cache = await caches.open((await caches.keys())[0]);
    const cut = (await cache.keys()).filter(({ url }) => new RegExp(pattern).test(url));
    for (const request of cut) {
        const kept = await cache.match(request);
        const bytes = await kept.arrayBuffer();
        await cache.put(request, new Response(bytes.slice(0, bytes.byteLength / 2), kept));
    }
    return cut.length;
}"""
MENDED = """async (sizes) => {
    for (const [name, size] of Object.entries(sizes)) {
        while (((await (await caches.match(name))?.blob())?.size ?? size) !== size) {
            await new Promise((wake) => setTimeout(wake, 50));
        }
    }
}"""
# What a host may do with a file: its bytes as sent, and whether they are said to be gzipped.
WAYS = {
    "labelled": lambda body: (body, True),
    "unzipped": lambda body: (gzip.decompress(body), False),
    "zipped unsaid": lambda body: (gzipped(body), False),
    "zipped twice": lambda body: (gzipped(gzipped(body)), True),
}
# Between them, a pack is sent in each way. The interpreter is not zipped to begin with.
HOSTS = [
    {"core.bin": "labelled", "extras.bin": "zipped twice", "pyodide.asm.wasm": "zipped unsaid"},
    {"core.bin": "zipped unsaid", "extras.bin": "unzipped", "pyodide.asm.wasm": "zipped twice"},
]


def go_offline(page, host):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.intercept = lambda path, handler: setattr(handler, "close_connection", True) or True


def plays_on(user):
    """The computer's move needs the extras too."""
    before = len(user.table().moves)
    user.wait_for("turn")
    user.type(user.table().legal_moves()[0])
    user.wait_for("turn")
    return len(user.table().moves) == before + 2


@pytest.mark.parametrize("ways", HOSTS)
def test_whatever_a_host_does_with_compression_the_game_starts_and_works_offline(
    open_page, host, ways
):
    def intercept(path, handler):
        if way := ways.get(path.rpartition("/")[2]):
            body, labelled = WAYS[way](host.files[path])
            encoding = {"Content-Encoding": "gzip"} if labelled else {}
            handler.reply(200, host.headers(path) | encoding, body)
        return way

    host.intercept = intercept
    user = User(open_page(link_to(START), service_worker=True, init_scripts=[QUICK]))
    user.page.wait_for_function("() => navigator.serviceWorker.controller")
    go_offline(user.page, host)
    user.reload()
    assert plays_on(user)


def test_damaged_files_in_the_cache_are_fetched_again_and_the_games_kept(open_page, host):
    damage = "download|JSON|Unterminated"
    user = User(open_page(link_to(START), service_worker=True, init_scripts=[QUICK], allow=damage))
    user.page.wait_for_function("() => navigator.serviceWorker.controller")
    for pattern in (r"core\.bin", r"\.wasm", r"extras\.bin|\.(js|css|html)$"):
        assert user.page.evaluate(CUT, pattern)
        user.reload()
        user.page.evaluate(MENDED, {name: len(file) for name, file in host.files.items()})
        assert plays_on(user), pattern
    go_offline(user.page, host)
    user.reload()
    assert user.wait_for("turn") and len(user.table().moves) == 8


def test_a_download_that_was_cut_short_with_no_length_is_fetched_again(open_page, host):
    def cut_once(path, handler):
        if not re.search(f"{cut}$", path):
            return False
        host.intercept = lambda path, handler: False
        handler.send_response(200)
        for name, value in (host.headers(path) | {"Connection": "close"}).items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(host.files[path][: len(host.files[path]) // 2])
        return True

    context = None
    for cut in (r"\.wasm", r"core\.bin", r"asm\.js", r"start\.js"):
        host.intercept = cut_once
        page = open_page(link_to(START), ready=False, allow="download", context=context)
        chromium.wait_until_ready(page)
        assert User(page).table() == START, cut
        assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload", cut
        page.evaluate(SNAPSHOT_KEPT)
        context = page.context
        page.goto("about:blank")  # Or its worker may take the cut that is meant for the next page.
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.close()


@pytest.mark.parametrize("for_good", [False, True])
def test_a_first_script_that_is_cut_short_is_fetched_again_or_told_of(open_page, host, for_good):
    host.files = site_without_python()
    (name,) = (name for name in host.files if name.endswith("/boot.js"))
    cut, asked = host.files[name][:500], []

    def cut_short(path, handler):
        if path == name and (for_good or not asked):
            asked.append(handler.reply(200, host.headers(path), cut))
            return True
        return False

    host.intercept = cut_short
    page = open_page(ready=False, allow="Unexpected|Invalid|missing|Unterminated|SyntaxError")
    page.wait_for_selector("p[data-trouble=download]" if for_good else "html[data-ready]")
    assert len(asked) == (2 if for_good else 1)
