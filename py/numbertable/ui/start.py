"""Starting the page."""

from pyscript import document, window

from numbertable.engine.finding import games
from numbertable.ui.app import App
from numbertable.ui.browser import set_address
from numbertable.ui.crash import calmly
from numbertable.ui.dom import find
from numbertable.ui.inputs import Inputs
from numbertable.words import entries, languages

# These are the same at every visit, so let the snapshot hold them.
games()
for _language in languages():
    entries(_language)


def start() -> None:
    with calmly():
        reading = find("#rules").open
        set_address(window.location.hash)  # Drops any tracker.
        app = App()
        Inputs(app)
        app.follow_address()
        if reading:  # They were opened while Python loaded.
            app.show_rules()
    document.documentElement.setAttribute("data-ready", "")
