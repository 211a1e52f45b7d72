"""Starting the page."""

import gc

from pyscript import document, window

from numbertable.app.crash import calmly
from numbertable.app.inputs import Inputs
from numbertable.app.shell import App
from numbertable.engine.game import games
from numbertable.ui.dom import find
from numbertable.words import entries, languages

# These are the same at every visit, so let the snapshot hold them.
games()
for _language in languages():
    entries(_language)
gc.freeze()  # All this stays, and searching it for garbage would hold up the start by 15 ms.


def start() -> None:
    with calmly():
        reading = find("dialog[open]")
        app = App()
        # This drops any tracker, but not an address that an escaped `#` has joined to one.
        _, mark, escaped = window.location.search.partition("%23")
        app.browser.set_address(window.location.hash or "#" * bool(mark) + escaped)
        Inputs(app)
        app.follow_address()
        if reading:  # It was opened while Python loaded.
            app.open_fixed_dialog(reading.id)
    document.documentElement.setAttribute("data-ready", "")
