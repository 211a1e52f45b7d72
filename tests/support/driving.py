"""Using the page in a browser. Every step waits on the page's state, never on time.

user = User(open_page(init_scripts=[QUICK]))
user.open(table)
user.proceed()
user.move("6@b2")
"""

import json
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Error as BrowserError

from numbertable.storage.settings import KEY
from sitekit.chromium import wait_for_selector, wait_until_ready
from support.using import AnyUser

# The fast pace and no tips, in the stored settings.
USUAL = {"pace": "fast", "tips": "off"}
FAST = f"""try {{
  if (!localStorage.getItem("{KEY}")) localStorage.setItem("{KEY}", '{json.dumps(USUAL)}');
}} catch {{}}"""

# For tests that are not about pauses or the double-tap guard: those are 20 times as short.
SHORT_PAUSES = "window.numberTableTempo = 1 / 20;"
QUICK = FAST + SHORT_PAUSES
NEWCOMER = QUICK.replace('"off"', '"first"')

# Pixels and sound are made in software, at about half of a test's cost. Under this the page is
# laid out, animated and hit as ever, and builds its tones, but nothing comes out.
NO_OUTPUT = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("@media screen { html, dialog, ::backdrop { opacity: 0 !important } }");
  document.adoptedStyleSheets = [unpainted];
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 44100); }
    get state() { return "running"; }
  };
}"""

AS_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""

SNAPSHOT_KEPT = """async () => {
  while (!(await caches.match("/snapshot"))) await new Promise((wake) => setTimeout(wake, 50));
}"""

_GO = """(fragment) => new Promise((done) => {
  const arrive = () => done(document.documentElement.dataset.screen ?? "loading");
  if (location.hash === (fragment === "#" ? "" : fragment)) return arrive();
  addEventListener("hashchange", arrive, { once: true });
  location.hash = fragment;
})"""
# The middle of a control that is soon in plain reach and at rest, or else null. If something else
# lies there by the time that the mouse goes down, the page hears nothing of that click.
_AIM = """async (selector) => {
  for (let tries = 0; tries < 30; tries++) {
    const control = [...document.querySelectorAll(selector)].find((each) => each.offsetWidth);
    const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
    const middle = [x + width / 2, y + height / 2];
    const moves = ({ playState, effect }) =>
      playState === "running" && effect.target.contains(control);
    if (control && !document.getAnimations().some(moves)) {
      if (control.disabled || !control.contains(document.elementFromPoint(...middle))) break;
      const aim = (window.aim = new AbortController());
      const check = (event) => {
        if (aim.hit ??= control.contains(event.target)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
        addEventListener(type, check, { capture: true, signal: aim.signal });
      }
      return middle;
    }
    await new Promise((wake) => setTimeout(wake, 10));
  }
  return null;
}"""
_MISSED = """new Promise((done) => {
  window.aim?.abort();
  setTimeout(done, 0, !!window.aim && !aim.hit);
})"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# What the page keeps outside its storage: that a key was last used, and which rules were read.
_FORGET = f"""() => {{
  localStorage.clear();
  {FAST}
  delete document.documentElement.dataset.keys;
  for (const rules of document.querySelectorAll("details[name=rules]")) rules.open = false;
}}"""
_ADD_PYTHON = """async (textContent) => {
  await numberTable.loadExtras(); // They have what PyScript's package imports.
  const script = Object.assign(document.createElement("script"), { type: "py", textContent });
  document.body.append(script);
}"""
_PYTHON_DONE = """
from pyscript import document
document.documentElement.dataset.planted = ""
"""


def speaking(tag):
    """A script for a tab whose profile has another language."""
    return f"""Object.defineProperty(navigator, "language", {{ value: "{tag}" }});
    Object.defineProperty(navigator, "languages", {{ value: ["{tag}"] }});"""


def hold_as_a_phone(page, size):
    session = page.context.new_cdp_session(page)
    screen = {"screenWidth": size["width"], "screenHeight": size["height"], "deviceScaleFactor": 1}
    session.send("Emulation.setDeviceMetricsOverride", size | screen | {"mobile": True})
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})


class User(AnyUser):
    visible = ":visible"

    def __init__(self, page):
        self.page = page

    @property
    def screen(self):
        return self.page.evaluate("document.documentElement.dataset.screen")

    @property
    def seat(self):
        seat = self.page.evaluate("document.documentElement.dataset.seat")
        return None if seat is None else int(seat)

    @property
    def address(self):
        return self.page.evaluate("location.hash")

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def count(self, selector):
        return self.page.locator(selector).count()

    def sees(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.wait_for(state="attached")

    def _await(self, selector):
        wait_for_selector(self.page, selector)

    def wait_for(self, *screens):
        """Wait for one of some screens, and say which came. The fault screen fails at once."""
        with suppress(BrowserError):  # The page may be reloading.
            if (screen := self.screen) in screens:
                return screen
        either = ", ".join(f'html[data-screen="{screen}"]' for screen in (*screens, "fault"))
        self._await(either)
        screen = self.screen
        assert screen != "fault" or screen in screens, "the page shows its fault screen"
        return screen

    def go(self, fragment):
        if self.page.evaluate(_GO, fragment) == "loading":
            self._await('html:not([data-screen="loading"])')

    def reload(self):
        self.page.reload(wait_until="domcontentloaded")
        wait_until_ready(self.page)

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this tells the page as a browser would."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def click(self, selector):
        """Click with the mouse, once the control is on, and provided that nothing covers it."""
        self.taps += 1
        live = f"{selector}:not([aria-disabled])"
        if not self._click_at_once(live):
            self.page.click(live)

    def _click_at_once(self, selector):
        """Playwright's own click waits, scrolls and explains, and costs several times as much."""
        middle = None
        with suppress(BrowserError):  # A selector that only Playwright reads, or a reload.
            if middle := self.page.evaluate(_AIM, selector.replace(self.visible, "")):
                self.page.mouse.click(*middle)
                return not self.page.evaluate(_MISSED)
        return bool(middle)

    def type(self, move):
        field = self.page.locator("input#move")
        field.focus()
        self.page.keyboard.insert_text(str(move))
        self.page.keyboard.press("Enter")

    @contextmanager
    def awaiting_the_move(self):
        """A puzzle shows a move only once it has judged it. Each turn has a new field."""
        field = self.page.query_selector("#move")
        yield
        self.page.wait_for_function("(field) => !field.isConnected", arg=field)

    def run_python(self, code):
        """Run code in the page's own interpreter, to plant a fault or a leak there."""
        self.page.evaluate(_ADD_PYTHON, code + _PYTHON_DONE)
        self._await("html[data-planted]")
        self.page.evaluate("delete document.documentElement.dataset.planted")

    def download(self, action, arg=None):
        """The name and the text of the file that a button saves."""
        with self.page.expect_download() as saving:
            self.press(action, arg)
        file = saving.value
        return file.suggested_filename, Path(file.path()).read_text(encoding="utf-8")

    def storage(self):
        return self.page.evaluate("Object.fromEntries(Object.entries(localStorage))")

    def store(self, texts):
        self.page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)

    def start_afresh(self):
        """Go home and forget all that was done, which is quicker than opening a new page."""
        self.go("#games")
        self.page.evaluate(_FORGET)
        self.go("#")
