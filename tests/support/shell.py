"""A fake shell: the real shell's logic, routes and pages, with no browser under them.

Time stands still. A pause, or a job for the worker, ends only when `Loop.advance` lets it.
"""

import asyncio
import pickle
from collections import deque
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime
from importlib import import_module

from numbertable.app import routes
from numbertable.app.menus import Menus
from numbertable.draw.nodes import h
from numbertable.engine.addresses import Route
from numbertable.features.home.page import HomePage
from numbertable.storage.days import Moment, start_of
from numbertable.ui.page import Shell
from numbertable.ui.tasks import Tasks

SITE = "https://example.org/"


class Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self._pauses, self._faults, self._busy = deque(), [], False
        self.set_exception_handler(lambda _, context: self._faults.append(context["exception"]))

    def call_soon(self, *args, **keys):
        self._busy = True
        return super().call_soon(*args, **keys)

    def do(self, action):
        """Run an action, and all that follows from it up to the next pause."""
        self.call_soon(action)
        playwrights = asyncio._get_running_loop()  # It counts as running between its calls too.
        asyncio._set_running_loop(None)
        try:
            self._run_until_idle()
        finally:
            asyncio._set_running_loop(playwrights)
        if self._faults:
            raise self._faults.pop()

    def _run_until_idle(self):
        while self._busy:
            self.call_soon(self.stop)
            self._busy = False
            self.run_forever()

    def pause(self):
        self._pauses.append(self.create_future())
        return self._pauses[-1]

    def advance(self):
        """End the oldest pause. False if nothing is waiting."""
        while self._pauses:
            if not (pause := self._pauses.popleft()).done():
                self.do(lambda: pause.set_result(None))
                return True
        return False


class FailingTasks(Tasks):
    """A task that raises fails the test, where the page would show its fault screen."""

    def start(self, name, work):
        super().start(name, work)
        self.started[name].add_done_callback(lambda task: task.cancelled() or task.result())


class Clock:
    def __init__(self, loop):
        self._loop, self.time = loop, datetime.fromisoformat("2026-12-25T12:00:00+00:00")

    def now(self):
        return Moment(int(self.time.timestamp()), int(self.time.utcoffset().total_seconds()))

    def written(self, day, /, language, **parts):
        date = datetime.fromtimestamp(start_of(day), UTC)
        month = "%B" if parts.get("month") == "long" else "%b"
        forms = {"weekday": "%A", "day": str(date.day), "month": month, "year": "%Y"}
        return date.strftime(" ".join(forms[part] for part in parts))

    async def pause(self, seconds):
        await self._loop.pause()

    async def painted(self):
        await asyncio.sleep(0)

    async def midnight(self):
        await self._loop.create_future()


class Worker:
    """As with the real one, all that goes in and out must pickle."""

    def __init__(self, loop):
        self._loop = loop

    def start(self):
        pass

    async def run(self, work, *args, **keys):
        await self._loop.pause()
        work, args, keys = _sent((work, args, keys))
        return _sent(work(*args, **keys))

    async def watch(self, job, progress):
        await self._loop.pause()
        return _sent(_sent(job)(progress))


def _sent(value):
    return pickle.loads(pickle.dumps(value))


class Browser:
    hidden = is_still = is_installed = is_safari = is_embedded = keeps_storage = False
    locale = "en-GB"

    def has_room(self):
        return self._shell.is_tablet

    def __init__(self, shell, language):
        self._shell, self.languages = shell, [language]
        self.history, self.typed, self.files, self.asked_on = [""], {}, [], []

    @staticmethod
    def plural(language, count):
        return "one" if count == 1 else "other"

    def url_of(self, address):
        return SITE + address * (address != Route.HOME.at())

    def set_address(self, address):
        self.history[-1] = self.url_of(address).removeprefix(SITE)

    def add_step(self):
        self.history.append(self.history[-1])

    def go_back(self):
        same = self.history.pop() == self.history[-1]
        self._shell.page.on_back() if same else self._shell.follow_address()

    def reload(self):
        raise NotImplementedError("use the user's own reload")

    def print(self):
        self.printed = True

    async def ask_to_keep_storage(self):
        self.asked_on.append(self._shell.drawing.screen)

    async def will_keep_storage(self):
        return self.keeps_storage

    async def stay_awake(self):
        pass

    @asynccontextmanager
    async def turn_at(self, name):
        yield

    def text_in(self, field):
        return self.typed.get(field, "")

    def select(self, field):
        pass

    def scroll_to(self, selector):
        pass

    def take_files(self, field):
        files, self.files = self.files, []
        return files


class Sharing:
    """A desktop's, unless it is given a share sheet. `answer` is what the sheet then says."""

    has_sheet, answer = False, "shared"

    def __init__(self):
        self.sent, self.files = [], []

    def _answer(self, message, outcome):
        self.sent += [message] * (outcome in ("shared", "copied"))
        return asyncio.ensure_future(asyncio.sleep(0, outcome))

    def share(self, **message):
        return self._answer(
            "\n".join(message.values()), self.answer if self.has_sheet else "refused"
        )

    def copy(self, text):
        return self._answer(text, "copied")

    def send(self, text):
        return self.share(text=text) if self.has_sheet else self.copy(text)

    def share_file(self, file):
        self.files.append(file)

    download = share_file


class FakeShell(Shell):
    """`mounts` holds what is drawn, by the id of the element of index.html that would show it."""

    is_tablet = False

    def __init__(self, store, loop, language="en"):
        self.worker, self.tasks = Worker(loop), FailingTasks(self.draw, nullcontext)
        self.browser, self.clock, self.sharing = Browser(self, language), Clock(loop), Sharing()
        super().__init__(store, routes.KINDS)
        self.page, self.menus = HomePage(self), Menus(self)
        self.mounts, self.heard, self.sounds, self.flights, self.screens = {}, [], [], (), set()

    def _page_here(self):
        return routes.page_at(self, self.browser.history[-1], starting=False)

    def _mount(self, name, node):
        node = node and node._replace(key=None) if name == "news" else node  # Its key is unique.
        self.mounts = self.mounts | {name: node}

    def _show(self, drawing):
        self.drawing = drawing
        self.screens.add(drawing.screen)
        # A style sheet hides the other pages' insets.
        self.mounts = {"news": self.mounts.get("news"), "notices": h("div", self.menus.notices())}
        super()._show(drawing)

    def close_dialog(self):
        super().close_dialog()
        self.browser.typed = {}

    def announce(self, text):
        super().announce(text)
        self.heard.append(text)

    def sound(self, sound):
        self.sounds.append(sound)

    def fly(self, flights):
        self.flights = flights

    async def import_later(self, module):
        return import_module(module)
