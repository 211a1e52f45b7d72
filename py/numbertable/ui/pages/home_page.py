"""Home. Its two games are fixed markup, which is there before Python is; this adds the rest."""

from itertools import islice

from numbertable.draw.home import lesson_offer, to_resume
from numbertable.engine.finding import games
from numbertable.flow.listing import Listing
from numbertable.ui.pages.page import Drawing, Page

SHOWN = 4


class HomePage(Page):
    def draw(self) -> Drawing:
        say, entries = self.shell.say, self.shell.shelf.entries()
        if not entries and not self.shell.settings["lesson-offer"]:
            return Drawing("home", lesson_offer(say, games(), self._decline), focus="#home-title")
        unfinished = (entry.listing for entry in entries if not entry.over)
        latest = islice((listed for listed in unfinished if isinstance(listed, Listing)), SHOWN)
        return Drawing("home", to_resume(say, list(latest)), focus="#home-title")

    def _decline(self) -> None:
        self.shell.settings["lesson-offer"] = "declined"
