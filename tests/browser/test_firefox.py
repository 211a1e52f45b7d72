"""The main path in Firefox, driven through Marionette, the driver that is built into it."""

import json
import os
import shutil
import socket
import subprocess
import time
from urllib.parse import quote

import pytest

import numbertable as nt

PLACES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
PREFERENCES = {
    "marionette.port": 0,
    "browser.shell.checkDefaultBrowser": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # The test's host is an address, and nothing else is wanted.
}
WATCH = b"""
window.faults = [];
window.answers = 0;
console.error = console.warn = (...said) => faults.push(said.join(" "));
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason}`));
}
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (answers += data.kind === "answer"));
    }
}"""
ENTER = "\ue007"


def wait_for(attempt, what):
    deadline = time.monotonic() + 60
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Firefox:
    """Each message is its length, a colon, and JSON."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()
        self.send("NewSession", capabilities={})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None, error["message"]
        return result.get("value")

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def find(self, selector):
        found = wait_for(lambda: self.evaluate(f"document.querySelector({selector!r})"), selector)
        (element,) = found.values()
        return element

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector))

    def screen(self):
        return self.evaluate("document.documentElement.dataset.screen")

    def play(self, move):
        """Pass the screens between turns, and type the move, unless the page has made it."""

        def is_turn():
            if self.screen() in {"handover", "look", "summary"}:
                self.click("[data-action=continue]")
            return self.screen() in {"turn", "over"}

        wait_for(is_turn, "a turn")
        if self.screen() == "over":
            return
        self.send("ElementSendKeys", id=self.find("input#move"), text=f"{move}{ENTER}")

    def open(self, url):
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=url)
        self.find("html[data-ready]")


@pytest.fixture
def firefox(tmp_path):
    program = next(filter(None, map(shutil.which, PLACES)), None)
    if program is None:
        (pytest.fail if "CI" in os.environ else pytest.skip)("Firefox is not installed")
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    port_file = tmp_path / "MarionetteActivePort"
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
        try:
            port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox")
            with socket.create_connection(("127.0.0.1", int(port)), timeout=90) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()


def last_moves_of(record, count):
    """A game between people, `count` moves before its end, and those moves."""
    tables, moves = [nt.load(record)], []
    while (table := tables[-1]).to_move is not None:
        moves.append(nt.choose(table.view(table.to_move), level="medium", seed=1))
        tables.append(table.play(moves[-1]))
    return "#record=" + quote(tables[-1 - count].record()), moves[-count:]


def test_both_games_can_be_played_in_firefox_and_again_offline(firefox, host):
    host.files["watch.js"] = WATCH
    host.files["index.html"] = host.files["index.html"].replace(
        b"<title>", b'<script src="watch.js"></script><title>'
    )
    firefox.open(host.url)
    firefox.click("a[href='#play/cyclic']")
    firefox.find("html[data-screen=turn]")
    wait_for(lambda: firefox.evaluate("!!navigator.serviceWorker.controller"), "installation")

    deal = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
    for game in ["factor-friends\nrounds: 1", f"cyclic\ndeal: {deal}"]:
        fragment, moves = last_moves_of(f"number-table 1\ngame: {game}", 3)
        firefox.send("Navigate", url=host.url + fragment)
        firefox.find("html[data-screen=handover]")
        for move in moves:
            firefox.play(move)
        firefox.find("html[data-screen=over]")
    assert firefox.evaluate("window.faults") == []

    host.files = {"watch.js": WATCH}
    players = "player: Ann\nplayer: Red [computer hard]"
    hands = "hand 1 2 3 4 6 8 12 16\nhand 1 2 3 5 7 10 14 15"
    record = f"number-table 1\ngame: factor-friends\n{players}\n{hands}"
    firefox.open(f"{host.url}#record={quote(record)}")
    firefox.play("6@b2")
    wait_for(lambda: firefox.evaluate("window.answers"), "the worker's move")
    firefox.find("html[data-screen=turn]")
    assert firefox.evaluate("window.faults") == []
