"""The shell in a browser: it draws into the document, and sees to the focus, motion and sound."""

import asyncio
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from pyscript import document, window

from numbertable.app import routes
from numbertable.app.crash import calmly, has_crashed
from numbertable.app.double_taps import Guard
from numbertable.app.menus import Menus
from numbertable.draw.nodes import Node
from numbertable.draw.scene import Flight, Sound
from numbertable.engine.protocols import Seat
from numbertable.features.home.page import HomePage
from numbertable.ui import extras, motion
from numbertable.ui.browser import Browser, Clock, js_object
from numbertable.ui.dom import Mount, close_dialogs, find, set_attribute
from numbertable.ui.local_store import LocalStore
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.ui.sharing import Sharing
from numbertable.ui.sound import Speaker
from numbertable.ui.tasks import Tasks, breathe, patiently
from numbertable.ui.worker import Worker

BETWEEN_HEARINGS = 0.4  # Seconds. Another tab's import changes the storage thousands of times.
_DIALOG = "dialog"  # The state of a dialog's step in the history.


class BackButton:
    """It closes a dialog, and not the page under it: a dialog adds one step to the history.

    Closing the dialog by hand leaves that step, since going back takes a moment in which a link
    may be followed. The next dialog uses it again, and going back passes over it.
    """

    def __init__(self) -> None:
        self.note_place()

    def note_place(self) -> None:
        """Keep the address, while the history is at such a step."""
        self._step_at = window.location.href if window.history.state == _DIALOG else None

    def show(self, dialog: Any) -> None:
        if not dialog.open:
            dialog.showModal()
        if window.history.state != _DIALOG:
            window.history.pushState(_DIALOG, "")
        self.note_place()

    def dealt_with(self) -> bool:
        """Call it when the history has moved. True if that only left a dialog's step."""
        left = self._step_at == window.location.href
        self.note_place()
        if not left or self._step_at:
            return False
        if not close_dialogs():
            window.history.back()
        return True


class App(Shell):
    def __init__(self) -> None:
        self.worker, self.tasks = Worker(), Tasks(self.draw, calmly)
        self.browser, self.clock, self.sharing = Browser(), Clock(), Sharing()
        self._store, self._speaker, self.back_button = LocalStore(), Speaker(), BackButton()
        super().__init__(self._store, routes.KINDS)
        self.page, self.menus = HomePage(self), Menus(self)
        self.mounts = {each.id: Mount(each) for each in document.querySelectorAll("[data-mount]")}
        self.showing: object = None  # Changes when a new screen comes up.
        self.guard = Guard(self.clock, lambda: self.showing)
        self._seat: Seat | None = None
        self._left_at: dict[Seat | None, Any] = {}  # Where one player was is no other's business.
        self._flights: Sequence[Flight] = ()  # For the next drawing.
        self._hearing: asyncio.Task[None] | None = None
        self._storage_changed = False

    def apply_settings(self) -> None:
        super().apply_settings()
        root, theme = document.documentElement, self.settings["theme"]
        set_attribute(root, "data-theme", None if theme == "auto" else theme)
        root.toggleAttribute("data-names", self.settings["names"] == "on")
        if root.lang != self.say.language or not find("[data-say]").textContent:
            root.lang = self.say.language
            for element in document.querySelectorAll("[data-say]"):
                element.textContent = self.say(element.dataset.say)
            for element in document.querySelectorAll("[data-say-label]"):
                element.setAttribute("aria-label", self.say(element.dataset.sayLabel))

    def pass_on(self, event: Callable[[], None]) -> None:
        """Tell the page of something that happened around it."""
        if not has_crashed():
            self.act(event)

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
                    self.pass_on(self.page.on_stored)
                await asyncio.sleep(BETWEEN_HEARINGS)

    def follow_address(self) -> None:
        if has_crashed():
            self.browser.reload()
        else:
            super().follow_address()

    def _page_here(self) -> Page:
        return routes.page_at(self, window.location.hash, starting=self.showing is None)

    def open(self, page: Page) -> None:
        close_dialogs()
        self.mounts["page"].forget_edits()
        self.mounts["page"].show()
        self.back_button.note_place()
        if page.game and self.settings["sound"] == "on":
            self._speaker.wake()
        super().open(page)
        window.scrollTo(0, 0)

    def draw(self) -> None:
        if has_crashed():
            self.tasks.stop(*self.tasks.started)  # The computer must not play on unseen.
        else:
            super().draw()

    def _mount(self, name: str, node: Node | None) -> None:
        self.guard.wake()
        if name in self.mounts:  # Without the games that need it, it is left out of the page.
            self.mounts[name].show(node)

    def _show(self, drawing: Drawing) -> None:
        flights, self._flights = motion.take_off(self._flights) if self._flights else [], ()
        if self.showing and drawing.seat != self._seat:
            self.mounts["page"].forget_edits()
        root, showing = document.documentElement, (id(self.page), drawing.screen, drawing.seat)
        is_new, active = showing != self.showing, document.activeElement
        if is_new and active.matches(".table *" if drawing.insist else "[data-action=continue]"):
            active.blur()  # To remove it with the focus would lay the half-drawn page out.
        super()._show(drawing)
        self.mounts["notices"].show(*self.menus.notices())

        root.dataset.layout = str(drawing.layout)
        root.className = (self.page.game or "") * ("table" in drawing.layout)  # For its felt.
        if is_new:
            set_attribute(root, "data-seat", None if drawing.seat is None else str(drawing.seat))
            set_attribute(root, "data-screen", drawing.screen)
        document.title = " · ".join(filter(None, (drawing.title, self.say("shell.name"))))
        if not find("dialog[open]") and (self.showing or drawing.screen != "home"):
            self._keep_focus(drawing, active, is_new=is_new)
        self.showing, self._seat = showing, drawing.seat
        self.guard.show()
        motion.land(flights)

    def _keep_focus(self, drawing: Drawing, before: Any, *, is_new: bool) -> None:
        """It stays where the player left it, and comes back there after an interruption."""
        active, left = document.activeElement, None
        if is_new and drawing.insist:
            if self._seat is not None and before.matches(".felt button"):
                self._left_at[self._seat] = before
        elif not active.matches("body, h1") and (not is_new or active.getClientRects().length):
            return
        elif drawing.screen == "turn" and drawing.focus != "#move":
            left = self._left_at.pop(drawing.seat, None)
        if target := left if left and left.isConnected else find(drawing.focus):
            target.focus(js_object(preventScroll=True))

    def fly(self, flights: Sequence[Flight]) -> None:
        self._flights = flights

    def sound(self, sound: Sound | None) -> None:
        if sound and self.settings["sound"] == "on":
            self._sounding = asyncio.ensure_future(self._speaker.play(sound))  # Or it may be lost.

    async def import_later(self, module: str) -> ModuleType:
        return await extras.import_later(module)

    def open_dialog(self, draw: Callable[[], Node]) -> None:
        super().open_dialog(draw)
        self.draw_dialog()
        self.back_button.show(find("#dialog"))

    def close_dialog(self) -> None:
        super().close_dialog()
        find("#dialog").close()

    def open_fixed_dialog(self, name: str) -> None:
        """One of index.html's own, by its id."""
        if self.page.game:
            find(f"#rules-{self.page.game}").open = True
        self.close_dialog()
        self.back_button.show(find(f"#{name}"))
