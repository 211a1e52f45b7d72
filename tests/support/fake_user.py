"""Using the page without a browser: index.html, with what the fake shell has drawn in its mounts.

Nothing happens by itself until a step waits for it: `sees`, `wait_for`, or a tap on a control.
"""

from contextlib import contextmanager

from numbertable.storage.export import ChosenFile
from support.fake_document import document
from support.shell import FakeShell, Loop
from support.stores import MemoryStore
from support.using import AnyUser


class FakeUser(AnyUser):
    """Two that are given one `store` are two tabs of one browser. Only a newcomer gets tips."""

    def __init__(self, address="#", *, store=None, language="en", newcomer=False):
        self.memory, self._language, self._loop = store or MemoryStore(), language, Loop()
        self.shell = FakeShell(self.memory, self._loop, language)
        if not newcomer:
            self.shell.settings["tips"] = "off"
        self.go(address)

    def close(self):
        self._loop.do(lambda: self.shell.tasks.stop(*self.shell.tasks.started))
        self._loop.close()

    def _act(self, action):
        self._loop.do(lambda: self.shell.act(action))

    def find(self, selector):
        return document().select(selector, self.shell.mounts)

    def _until(self, found, what):
        for _ in range(5000):
            if result := found():
                return result
            if not self._loop.advance():
                break
        said = " ".join(self.texts("#notices, #page, #dialog"))
        raise AssertionError(f"No {what} came. The {self.screen} screen says: {said}")

    # What is on show.

    @property
    def screen(self):
        return self.shell.drawing.screen

    @property
    def seat(self):
        return self.shell.drawing.seat

    @property
    def address(self):
        return self.shell.browser.history[-1]

    def texts(self, selector):
        return [each.get_text() for each in self.find(selector)]

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def count(self, selector):
        return len(self.find(selector))

    def attribute(self, selector, name):
        (only,) = self.find(selector)
        return only.get(name)

    def value(self, selector):
        return self.attribute(selector, "value") or self.text(selector)

    def sees(self, selector, text=""):
        self._until(lambda: any(text in each for each in self.texts(selector)), (selector, text))

    def wait_for(self, *screens):
        self._until(lambda: self.screen in screens, screens)
        return self.screen

    def wait_a_step(self):
        """Let one pause or one thought end. False if none was under way."""
        return self._loop.advance()

    def wait_until_still(self):
        while self.wait_a_step():
            pass

    def everything(self):
        """All that the page shows, says, sounds and moves."""
        shell = self.shell
        lists = map(list, (shell.heard, shell.sounds, shell.flights))
        return shell.mounts, shell.drawing, self.address, *lists

    # What a person does.

    def go(self, address):
        self._act(lambda: self.shell.go(address))
        self._until(lambda: self.screen != "loading", "page")

    def back(self):
        self._act(self.shell.browser.go_back)

    def reload(self):
        old, address = self.shell, self.address
        self._loop.do(lambda: old.tasks.stop(*old.tasks.started))
        self.shell = FakeShell(self.memory, self._loop, self._language)
        self.shell.clock, self.shell.is_tablet = old.clock, old.is_tablet
        self.go(address or "#")

    def set_hidden(self, hidden):
        self.shell.browser.hidden, page = hidden, self.shell.page
        self._act(page.on_hidden if hidden else page.on_shown)

    def hold(self, *seats):
        """These pads are now held down, and no others."""
        self._act(lambda: self.shell.page.on_pads(seats))

    def hear_storage(self):
        """Another tab has written something."""
        self._act(self.shell.page.on_stored)

    def _control(self, selector):
        """As in a browser, an open dialog is in the way of all else."""
        live = f"{selector}:not([aria-disabled])"
        element = self._until(lambda: self.find(live), selector)[0]
        assert not self.shell.mounts["dialog"] or element.find_parent(id="dialog"), "under a dialog"
        return element

    def click(self, selector):
        self.taps += 1
        element = self._control(selector)
        if element.has_attr("href"):
            self.go(element["href"])
        elif element.has_attr("data-opens"):
            pass  # Nothing is laid out, so what a fixed dialog holds is always within reach.
        elif element.has_attr("data-closes"):
            self._act(self.shell.close_dialog)
        else:
            fixed = {action.name: action for action in self.shell.menus.actions}
            self._act((vars(element).get("control") or fixed[element["data-action"]]).run)

    def fill(self, selector, text):
        if control := self._control(selector).control:
            self._act(lambda: control.change(text))
        else:
            self.shell.browser.typed[selector] = text

    def check(self, selector):
        self.fill(selector, self._control(selector)["value"])

    def type(self, move):
        self._control("input#move")
        self._act(lambda: self.shell.page.on_typed(str(move)))

    @contextmanager
    def awaiting_the_move(self):
        told = len(self.shell.heard)
        yield
        self._until(lambda: len(self.shell.heard) > told or self.screen != "turn", "move")

    def escape(self):
        shell = self.shell
        self._act(shell.close_dialog if shell.mounts["dialog"] else shell.page.on_escape)

    def choose_files(self, **files):
        def chosen(name, data):
            async def read():
                return data

            return ChosenFile(name, len(data), read)

        self.shell.browser.files = list(map(chosen, files, files.values()))
        self.fill("#files", "")

    def download(self, action, arg=None):
        """The name and the text of the file that a button saves."""
        self.press(action, arg)
        return self._until(lambda: self.shell.sharing.files, "file").pop()

    def storage(self):
        return dict(self.memory.texts)

    def store(self, texts):
        self.memory.texts |= texts

    def start_afresh(self):
        self.memory.texts.clear()
        self.shell.settings["tips"] = "off"
        self.shell.browser.history.append("")
        self.reload()
