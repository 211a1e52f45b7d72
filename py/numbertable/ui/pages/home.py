"""Home. Its two games are fixed markup, which is there before Python is; this adds the rest."""

from itertools import islice

from numbertable.ui.draw.home import home
from numbertable.ui.pages.page import Drawing, Page

SHOWN = 4


class HomePage(Page):
    def draw(self) -> Drawing:
        entries = self.app.shelf.entries()
        unfinished = list(islice((e for e in entries if not (e.over or e.fault)), SHOWN))
        new_here = not entries and not self.app.settings["lesson-offer"]
        return Drawing("home", home(self.app.say, unfinished, new_here), focus="#home-title")

    def on_skip_lessons(self) -> None:
        self.app.settings["lesson-offer"] = "declined"
