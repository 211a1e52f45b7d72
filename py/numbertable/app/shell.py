"""The shell: it holds the page on show, and draws it after every action."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from types import ModuleType

from pyscript import document, window

from numbertable.app import routes
from numbertable.app.back_button import BackButton
from numbertable.app.crash import calmly, has_crashed
from numbertable.app.double_taps import Guard
from numbertable.app.focus import Focus
from numbertable.app.language import preferred_language, speak
from numbertable.app.menus import Menus
from numbertable.draw.dialogs import Offer
from numbertable.draw.nodes import Action, Field, Node, h
from numbertable.draw.scene import Flight
from numbertable.draw.surface import Sound
from numbertable.features.home.page import HomePage
from numbertable.storage.notebook import PROGRESS, Notebook
from numbertable.storage.settings import Settings
from numbertable.storage.shelf import Shelf
from numbertable.storage.store import Storage
from numbertable.ui import extras, motion
from numbertable.ui.browser import Browser
from numbertable.ui.clock import Clock
from numbertable.ui.dom import Mount, find, set_attribute
from numbertable.ui.local_store import LocalStore
from numbertable.ui.page import Drawing, Page
from numbertable.ui.sharing import Sharing
from numbertable.ui.sound import Speaker
from numbertable.ui.tasks import Tasks, breathe, patiently
from numbertable.ui.worker import Worker
from numbertable.words import Phrase

BETWEEN_HEARINGS = 0.4  # Seconds. Another tab's import changes the storage thousands of times.


class App:
    """Pages know it only as a `Shell`."""

    def __init__(self) -> None:
        self._store = LocalStore()
        storage = Storage(self._store)
        self.settings = Settings(storage)
        self.progress = Notebook(storage, PROGRESS)
        self.shelf = Shelf(storage, routes.KINDS)
        self.worker, self.tasks = Worker(), Tasks(self.draw, calmly)
        self.browser, self.clock, self.sharing = Browser(), Clock(), Sharing()
        self.page: Page = HomePage(self)
        self.showing: object = None  # Changes when a new screen comes up.
        self._seat: int | None = None
        self._layout = ""
        self._notice: tuple[Phrase, Offer | None] | None = None
        self._flights: Sequence[Flight] = ()  # For the next drawing.
        self._speaker = Speaker()
        self._sounding: asyncio.Task[None] | None = None  # The event loop would not keep it.
        self._focus = Focus()
        self._dialog: Callable[[], Node] | None = None
        self._menus = Menus(self, lambda: self.page)
        self._mounts = {each.id: Mount(each) for each in document.querySelectorAll("[data-mount]")}
        self._back_button = BackButton()
        self.guard = Guard(self.clock, lambda: self.showing)
        self._news: list[str] = []
        self._hearing: asyncio.Task[None] | None = None
        self._storage_changed = False
        self.apply_settings()

    def apply_settings(self) -> None:
        language, theme = self.settings["language"], self.settings["theme"]
        self.say = speak(preferred_language() if language == "auto" else language)
        set_attribute(document.documentElement, "data-theme", None if theme == "auto" else theme)
        document.documentElement.toggleAttribute("data-names", self.settings["names"] == "on")

    def controls(self, within: str | None) -> Iterable[Action | Field]:
        """Those drawn in the element of that id. With None, those of index.html."""
        return self._mounts[within].controls() if within else self._menus.actions

    def act(self, action: Callable[[], object]) -> None:
        action()
        self.draw()

    def pass_on(self, event: Callable[[Page], None]) -> None:
        """Tell the page of something that happened around it."""
        if not has_crashed():
            self.act(lambda: event(self.page))

    def storage_changed(self, key: str | None) -> None:
        self._store.changed(key)
        self._storage_changed = True
        if self._hearing is None or self._hearing.done():
            self._hearing = asyncio.ensure_future(self._hear_storage())

    async def _hear_storage(self) -> None:
        with calmly():
            while self._storage_changed:
                self._storage_changed = False
                if self.page.lists_games:
                    await patiently(self.shelf.reading())
                    await breathe()
                if not (self._storage_changed and self.page.lists_games):
                    self.pass_on(lambda page: page.on_stored())
                await asyncio.sleep(BETWEEN_HEARINGS)

    def go(self, address: str, *, replace: bool = False) -> None:
        if replace:
            self.browser.set_address(address)
        else:
            window.history.pushState(None, "", self.browser.url_of(address))
        self.follow_address()

    def follow_address(self) -> None:
        if has_crashed():
            window.location.reload()
            return
        self.dismiss()
        self.open(routes.page_at(self, window.location.hash, starting=self.showing is None))

    def history_moved(self) -> None:
        if not self._back_button.dealt_with():
            self.pass_on(lambda page: page.on_back())

    def open(self, page: Page) -> None:
        self.tasks.stop(*self.tasks.started)
        self.page.leave()
        self.close_dialog()
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()
        self._mounts["page"].forget_edits()
        self._mounts["page"].show()
        self._mounts["news"].show()
        self._back_button.note_place()
        self.page = page
        if page.game and self.settings["sound"] == "on":
            self._speaker.wake()
        page.enter()
        self.draw()
        window.scrollTo(0, 0)

    def draw(self) -> None:
        if has_crashed():
            self.tasks.stop(*self.tasks.started)  # The computer must not play on unseen.
            return
        drawing = self.page.draw()
        flights, self._flights = motion.take_off(self._flights) if self._flights else [], ()
        self.guard.wake()
        if self.showing and drawing.seat != self._seat:
            self._mounts["page"].forget_edits()
        self._seat = drawing.seat
        self._mounts["page"].show(drawing.node)
        for name, node in drawing.insets:
            if name in self._mounts:  # Without the games that need it, it is left out of the page.
                self._mounts[name].show(node)
        self.draw_dialog()
        self._mounts["notices"].show(*self._menus.notices(self._notice))
        if self._news:  # In a new element, so that the same words are spoken again.
            self._mounts["news"].show(h("p", " ".join(self._news), key=object()))
            self._news.clear()
        if drawing.layout != self._layout:
            self._layout = drawing.layout
            document.documentElement.dataset.layout = str(self._layout)
        self._set_handles(drawing)
        self.guard.show()
        motion.land(flights)

    def _set_handles(self, drawing: Drawing) -> None:
        root = document.documentElement
        first = self.showing is None
        showing = id(self.page), drawing.screen, drawing.seat
        is_new, self.showing = showing != self.showing, showing
        if is_new:
            set_attribute(root, "data-seat", None if drawing.seat is None else str(drawing.seat))
            set_attribute(root, "data-screen", drawing.screen)
        document.title = " · ".join(filter(None, (drawing.title, self.say("shell.name"))))
        if find("dialog[open]") or (first and drawing.screen == "home"):
            return
        self._focus.keep(drawing, is_new=is_new)

    def announce(self, text: str) -> None:
        """Tell a screen reader, once. Anyone may be listening, so only what is public."""
        self._news.append(text)

    def tell(self, message: Phrase, offer: Offer | None = None) -> None:
        self._notice = message, offer

    def dismiss(self) -> None:
        self._notice = None

    def fly(self, flights: Sequence[Flight]) -> None:
        self._flights = flights

    def sound(self, sound: Sound | None) -> None:
        if sound and self.settings["sound"] == "on":
            self._sounding = asyncio.ensure_future(self._speaker.play(sound))

    async def import_later(self, module: str) -> ModuleType:
        return await extras.import_later(module)

    def open_dialog(self, draw: Callable[[], Node]) -> None:
        self._dialog = draw
        self.draw_dialog()
        if not find("#dialog").open:
            find("#dialog").showModal()
            self._back_button.dialog_opened()

    def draw_dialog(self) -> bool:
        self.guard.wake()
        self._mounts["dialog"].show(self._dialog() if self._dialog else None)
        return self._dialog is not None

    def close_dialog(self) -> None:
        self._dialog = None
        find("#dialog").close()

    def dialog_closed(self) -> None:
        if not find("#dialog").open:
            self._dialog = None
            self.draw()

    def show(self, dialog: str) -> None:
        """Open one of index.html's own dialogs, by its id."""
        if self.page.game:
            find(f"#rules-{self.page.game}").open = True
        self.close_dialog()
        find(f"#{dialog}").showModal()
        self._back_button.dialog_opened()
