"""The snapshot, the extras and the worker, driven by Python that stands in for main.py."""

import re
import threading

import pytest

from sitekit import chromium
from sitekit.host import Host
from support.driving import AS_AN_IPAD, NO_OUTPUT, SNAPSHOT_KEPT
from support.fixtures import NO_SERVICE_WORKER

CONSOLE = b"""
import asyncio, functools, json, random
import js as window
import numbertable as nt
from numbertable.ui import worker as workers
from numbertable.ui.extras import import_later
from pyodide.code import eval_code_async
from pyodide.ffi import create_proxy

async def python(code):
    return json.dumps(await eval_code_async(code, globals()))

window.python = create_proxy(python)
window.document.documentElement.setAttribute("data-ready", "")
"""
PREPARE = """
await import_later('pickle')
table = nt.load("number-table 1\\ngame: factor-friends")
worker = workers.Worker()
workers.MISSED_AT_THE_START = 60  # However busy the machine.
CHOOSE = nt.choose, table.view(0), "easy", 7

async def answers():
    return await worker.run(*CHOOSE) == nt.choose(table.view(0), level="easy", seed=7)
"""
COUNT_WORKERS = """
window.workers = { started: 0, ended: 0, answers: 0 };
window.beats = 0;
window.made = [];
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        workers.started++;
        made.push(this);
        this.addEventListener("message", ({ data }) => (workers.answers += data.kind === "answer"));
        this.addEventListener("message", ({ data }) => (beats += data.kind === "alive"));
    }
    terminate() { workers.ended++; super.terminate(); }
}"""
NO_WORKERS = """() => {
    window.Worker = window.CountedWorker ??= Worker;
    for (const worker of made.splice(0)) worker.terminate();
    window.workers = { started: 0, ended: 0, answers: 0 };
}"""
DAMAGE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("/snapshot");
    const bytes = new Uint8Array(await kept.arrayBuffer()).fill(7, 5e6, 6e6);
    const headers = [...kept.headers, ["Damaged", "yes"]];
    await cache.put("/snapshot", new Response(bytes, { headers }));
}"""
REPLACED = """async () => {
    while ((await caches.match("/snapshot")).headers.has("Damaged"))
        await new Promise((wake) => setTimeout(wake, 50));
}"""
# Pyodide compiles a small module of its own with wasm-gc, except on an iPhone or an iPad.
COUNT_SMALL_MODULES = b"""self.compiled = 0;
WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (compile, _, [bytes]) => (self.compiled++, compile(bytes)),
});"""
RESUMED = "import pyodide_js; hasattr(pyodide_js._api.config, '_loadSnapshot')"


@pytest.fixture(scope="module")
def site_files(site_files):
    page = re.split(
        rb'(<script type="py"[^>]*>).*?(?=</script>)', site_files["index.html"], flags=re.S
    )
    return site_files | {"index.html": page[0] + page[1] + CONSOLE + page[2]}


@pytest.fixture(scope="module")
def shared_console(brief_browser, site_files):
    """One page for the tests of the worker, with a snapshot from which each worker resumes."""
    with Host(site_files) as host, brief_browser.new_context() as context:
        usual = host.headers
        host.headers = lambda path: usual(path) | {"Cache-Control": "no-store"}
        faults = chromium.watch_for_faults(context, host.origin)
        context.add_init_script(f"{NO_SERVICE_WORKER}; {COUNT_WORKERS}")
        page = context.new_page()
        page.goto(host.url)
        chromium.wait_until_ready(page)
        page.evaluate(f"() => {{ {NO_OUTPUT} }}")
        page.evaluate(SNAPSHOT_KEPT)
        yield page, host, faults


@pytest.fixture
def console(shared_console, site_files):
    """That page, with no worker yet, and its host. A fault that is left in the list fails it."""
    page, host, faults = shared_console
    host.files, host.intercept = dict(site_files), lambda path, handler: False
    faults.clear()
    python(page, "import importlib; importlib.reload(workers)" + PREPARE)
    yield shared_console
    page.evaluate(NO_WORKERS)
    assert faults == []


def worker_script(host):
    (name,) = (name for name in host.files if name.endswith("/worker.js"))
    return name


def python(page, code):
    return page.evaluate("async (code) => JSON.parse(await python(code))", code)


def reload(page):
    page.reload()
    chromium.wait_until_ready(page)


def test_later_visits_resume_from_a_snapshot_and_never_repeat_a_shuffle(open_page):
    page = open_page()
    shuffle = "[random.random(), nt.new('cyclic').record()]"
    visits = [python(page, shuffle)]
    assert not python(page, RESUMED)
    page.evaluate(SNAPSHOT_KEPT)
    for _ in range(2):
        reload(page)
        assert python(page, RESUMED)
        assert python(page, "import gc; gc.isenabled()")
        visits.append(python(page, shuffle))
    for column in zip(*visits, strict=True):
        assert len(set(column)) == 3
    # Any generator but the module's own would be in the same state at every visit.
    generators = "import gc; gc.unfreeze(); sum(type(o) is random.Random for o in gc.get_objects())"
    assert python(page, generators) == 1

    # The snapshot has the app imported, and tied to this visit's page.
    page.evaluate("document.title = window.visit = 'second'")
    app = "import sys; app = sys.modules['numbertable.app.shell']\n"
    assert python(page, app + "[app.document.title, app.window.visit]") == ["second"] * 2
    # What is imported later gets PyScript's own package, and not the snapshot's stand-in.
    assert python(page, "await import_later('pickle'); from pyscript import when; callable(when)")


def test_a_damaged_snapshot_is_passed_over_and_replaced(open_page):
    page = open_page(init_scripts=[COUNT_WORKERS])
    page.evaluate(SNAPSHOT_KEPT)
    page.evaluate(DAMAGE)
    assert python(page, PREPARE + "await answers()")
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 1}

    reload(page)
    assert not python(page, RESUMED)
    page.evaluate(REPLACED)
    reload(page)
    assert python(page, RESUMED)


def test_the_extras_come_after_ready_and_a_failed_fetch_can_be_tried_again(open_page, host):
    (name,) = (name for name in host.files if name.endswith("extras.bin"))
    extras = host.files.pop(name)
    stamp = """new MutationObserver(() => (window.readyAt = performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
    page = open_page(allow="404", init_scripts=[stamp])
    attempt = """
from importlib.util import find_spec
try:
    await import_later('pickle')
    outcome = "loaded"
except OSError:
    outcome = "failed"
[outcome, find_spec("numbertable.features.puzzle.page") is not None]"""
    assert python(page, attempt) == ["failed", False]
    host.files[name] = extras
    assert python(page, attempt) == ["loaded", True]
    asked = page.evaluate(
        "(url) => performance.getEntriesByName(url)[0].startTime", host.url + name
    )
    assert asked >= page.evaluate("readyAt")


def test_the_worker_answers_raises_discards_and_outlives_its_own_death(console):
    page, _, _ = console
    assert page.evaluate("workers.started") == 0

    assert python(
        page, "worker.start(); worker.start(); await asyncio.gather(answers(), answers())"
    ) == [True, True]
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 2}

    raising = (
        "[repr(e) for e in await asyncio.gather(worker.run(int, 'x'), return_exceptions=True)]"
    )
    assert "invalid literal" in python(page, raising)[0]

    discard = """
task = asyncio.create_task(worker.run(exec, {!r}, {{}}))
while not (worker._thread and worker._thread.busy):
    await asyncio.sleep(0)
task.cancel()
await answers()"""
    python(page, "workers.GRACE = 10")
    assert python(page, discard.format("import time; time.sleep(0.2)"))
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 4}
    python(page, "workers.GRACE = 0.1")
    assert python(page, discard.format("while True: pass"))
    assert page.evaluate("workers") == {"started": 2, "ended": 1, "answers": 5}

    page.workers[-1].evaluate("onmessage = () => close()")
    assert python(page, "workers.MISSED_BEATS = 1; await answers()")
    assert page.evaluate("workers") == {"started": 2, "ended": 2, "answers": 5}
    assert python(page, "workers.MISSED_BEATS = 60; await answers()")
    assert page.evaluate("workers") == {"started": 3, "ended": 2, "answers": 6}


def test_the_page_thinks_by_itself_when_no_worker_will_start(console):
    page, host, faults = console
    for tried, script in enumerate([b"throw new Error('broken')", None], 1):
        host.files[worker_script(host)] = script
        thrice = "worker = workers.Worker(); [await answers() for _ in range(3)]"
        assert python(page, thrice) == [True] * 3
        assert page.evaluate("workers") == {"started": 2 * tried, "ended": 2 * tried, "answers": 0}

    faults[:] = [fault for fault in faults if not re.search("404|broken", fault)]

    page.evaluate("window.CountedWorker = Worker; window.Worker = undefined")
    assert python(page, "worker = workers.Worker(); await answers()")


def test_a_worker_that_is_late_to_start_is_not_waited_for_and_is_used_once_it_is_there(console):
    page, host, _ = console
    go_on = threading.Event()
    host.intercept = lambda path, handler: path.endswith("/worker.js") and not go_on.wait(60)
    assert python(page, "workers.MISSED_AT_THE_START = 1; await answers()")
    assert python(page, "workers.MISSED_AT_THE_START = 1000; await answers()")
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 0}
    go_on.set()
    python(page, "while not worker._thread.started: await asyncio.sleep(0.05)")
    assert python(page, "await answers()")
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 1}


def test_a_slow_worker_says_that_it_is_alive_in_the_middle_of_its_work(console):
    page, _, _ = console
    python(page, "await answers()")
    before = page.evaluate("beats")
    python(page, "task = asyncio.create_task(worker.run(exec, 'while True: pass', {}))")
    page.wait_for_function("(before) => beats > before + 8", arg=before)
    assert page.evaluate("workers") == {"started": 1, "ended": 0, "answers": 1}
    python(page, "workers.GRACE = 0; worker.start = lambda: None; task.cancel()")
    page.wait_for_function("() => workers.ended")


def test_on_an_ipad_the_worker_avoids_the_code_that_the_page_avoids(console):
    page, host, _ = console
    host.files[worker_script(host)] = COUNT_SMALL_MODULES + host.files[worker_script(host)]
    counts = []
    for device in ("", AS_AN_IPAD):
        page.evaluate(f"() => {{ {device} }}")
        with page.expect_worker() as started:
            assert python(page, PREPARE + "await answers()")
        counts.append(started.value.evaluate("compiled"))
    assert counts == [1, 0]
    reload(page)  # So that it is no iPad for the next test.


def test_the_page_starts_when_no_snapshot_can_be_made(open_page):
    page = open_page(init_scripts=["window.Blob = function () { throw new RangeError('No room') }"])
    assert python(page, PREPARE + "await answers()")
    assert page.evaluate("caches.match('/snapshot')") is None


def test_progress_reaches_the_page_from_the_worker(console):
    page, _, _ = console
    watch = """
from numbertable.engine.thinking import charted_review
table = nt.new("cyclic")
job, heard = functools.partial(charted_review, table.play(table.legal_moves()[0])), []
len((await workers.Worker().watch(job, heard.append)).notes)"""
    assert python(page, watch) == 1
    assert (python(page, "heard"), page.evaluate("workers.answers")) == ([0, 1], 1)
