"""Firefox and WebKit, which Playwright drives only in builds of its own.

Each is given as much of Playwright's `Page` as `User` and the tour need.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from support.driving import User

FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
PREFERENCES = {
    "marionette.port": 0,
    "browser.shell.checkDefaultBrowser": False,
    # Optimising all of Python's WebAssembly takes longer than a test does.
    "javascript.options.wasm_optimizingjit": False,
    # Nor is any process wanted but the page's own.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.startup.page": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # The test's host is an address, and nothing else is wanted.
}
WEBKIT_SETTINGS = {
    # It would run a graphics card's work in software. Without it, though, no picture ever comes.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "0" if os.environ.get("NUMBER_TABLE_PICTURES") else "1",
    "JSC_useOMGJIT": "0",  # As in Firefox.
}
TIMEOUTS = {"script": 90_000, "pageLoad": 90_000}
_EVALUATE = """const [argument, done] = arguments;
Promise.resolve().then(() => {{
    const value = ({});
    return typeof value === "function" ? value(argument) : value;
}}).then((value) => done([value ?? null]), (error) => done([null, String(error)]));"""
_UNTIL = """async (argument) => {{
    const holds = {}, end = Date.now() + 85_000;
    while (!holds(argument) && Date.now() < end) await new Promise((wake) => setTimeout(wake, 20));
    return Date.now() < end;
}}"""
# Waits until an element is there, at rest, and the thing that a click at its middle would hit.
_IN_REACH = """async (selector) => {
    for (let before; ; await new Promise((wake) => setTimeout(wake, 20))) {
        const element = [...document.querySelectorAll(selector)].find((e) => e.offsetWidth);
        if (!element) continue;
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (element.contains(hit) && before === `${x} ${y}`) return element;
        before = `${x} ${y}`;
    }
}"""


def wait_for(attempt, what):
    deadline = time.monotonic() + 90
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return result


def _needed(program, name):
    return program or (pytest.fail if "CI" in os.environ else pytest.skip)(f"{name} is missing")


class Remote:
    def evaluate(self, script, argument=None):
        script = _EVALUATE.format(script)
        value, *error = self.send("ExecuteAsyncScript", script=script, args=[argument])
        assert not error, error[0]
        return value

    def wait_for_function(self, script, argument=None):
        """The page asks itself, since each question through the driver busies three programs."""
        assert self.evaluate(_UNTIL.format(script), argument), f"Gave up on {script} {argument}"

    def wait_for_selector(self, selector):
        self.wait_for_function("(s) => document.querySelector(s)", selector)

    def click(self, selector):
        (element,) = self.evaluate(_IN_REACH, selector.replace(":visible", "")).values()
        self.send("ElementClick", id=element)

    def visit(self, url):
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=url)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("TakeScreenshot")))


class RemoteUser(User):
    def _click_at_once(self, selector):
        return False

    def _await(self, selector):
        self.page.wait_for_selector(selector)

    def text(self, selector):
        return self.page.evaluate("(s) => document.querySelector(s).textContent", selector)

    def count(self, selector):
        return self.page.evaluate("(s) => document.querySelectorAll(s).length", selector)

    def sees(self, selector, text=""):
        says = "([s, text]) => document.querySelector(s)?.textContent.includes(text)"
        self.page.wait_for_function(says, [selector, text])

    def type(self, move):
        self.sees("input#move")
        (field,) = self.page.evaluate("document.querySelector('input#move')").values()
        self.page.send("ElementSendKeys", id=field, text=f"{move}\ue007")


class Marionette(Remote):
    """The driver that is built into Firefox. Each message is its length, a colon, and JSON."""

    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()
        self.send("NewSession", capabilities={})
        self.send("SetTimeouts", **TIMEOUTS)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error["message"]
        return result.get("value", result) if isinstance(result, dict) else result

    def hide_for_a_moment(self):
        first = self.send("GetWindowHandle")
        second = self.send("NewWindow", type="tab")["handle"]
        self.send("SwitchToWindow", handle=second, focus=True)
        # The first tab is hidden only some time after the second has been shown.
        self.send("SwitchToWindow", handle=first, focus=False)
        wait_for(lambda: self.evaluate("document.hidden"), "hiding")
        self.send("SwitchToWindow", handle=first, focus=True)


class WebDriver(Remote):
    ROUTES = {  # noqa: RUF012
        "Navigate": "POST url",
        "ExecuteAsyncScript": "POST execute/async",
        "ElementClick": "POST element/{id}/click",
        "ElementSendKeys": "POST element/{id}/value",
        "MinimizeWindow": "POST window/minimize",
        "SwitchToFrame": "POST frame",
        "SetWindowRect": "POST window/rect",
        "TakeScreenshot": "GET screenshot",
    }

    def __init__(self, port, browser):
        self._port = port
        options = {"binary": str(browser), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": TIMEOUTS}
        started = self._ask("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        self._session = f"/session/{started['sessionId']}"

    def _ask(self, method, path, body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=120)
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def send(self, command, **parameters):
        method, path = self.ROUTES[command].format(**parameters).split()
        return self._ask(method, f"{self._session}/{path}", parameters)

    def hide_for_a_moment(self):
        self.send("MinimizeWindow")
        wait_for(lambda: self.evaluate("document.hidden"), "hiding")
        self.send("SetWindowRect", width=1024, height=768)


@contextmanager
def _running(command, home):
    """In a group of its own, so that all its children end with it."""
    environment = os.environ | WEBKIT_SETTINGS | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    places = [os.environ["FIREFOX"]] if "FIREFOX" in os.environ else FIREFOXES
    program = _needed(next(filter(None, map(shutil.which, places)), None), "Firefox")
    chosen = PREFERENCES.items()
    (home / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in chosen)
    )
    port_file = home / "MarionetteActivePort"
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home):
        port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port)), timeout=120) as connection:
            yield Marionette(connection)


@contextmanager
def webkit(home):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    _needed(browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKitGTK")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # Each has its own range of displays, so that two never pick the same.
    screen = ["xvfb-run", "-a", f"--server-num={port}", "-s", "-screen 0 1280x1100x24"]
    with _running([*screen, "dbus-run-session", "WebKitWebDriver", f"--port={port}"], home):
        wait_for(is_listening, "WebKit's driver")
        yield WebDriver(port, browser)
