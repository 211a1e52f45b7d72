"""Home. Its tiles are fixed markup, which is there before Python is; this adds the rest."""

from functools import partial
from itertools import islice

from numbertable.draw import keeping
from numbertable.draw.actions import does
from numbertable.draw.home import carry_on, level_chooser, to_resume
from numbertable.draw.nodes import Node
from numbertable.engine.finding import games
from numbertable.engine.players import level_called
from numbertable.flow.listing import Listing
from numbertable.flow.seating import choose_solo_level, solo_level
from numbertable.flow.settings import WARNED
from numbertable.ui import browser
from numbertable.ui.pages.backing_up import offer_safety
from numbertable.ui.pages.page import Drawing, Page, Shell

SHOWN = 4


class HomePage(Page):
    lists_games = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._warning = False

    def enter(self) -> None:
        if not self.shell.settings[WARNED] and not browser.is_installed():
            self.run("warn", self._warn())

    async def _warn(self) -> None:
        """Once, when there is something to lose."""
        played = any(e.moves and not (e.untouched or e.guest) for e in self.shell.shelf.entries())
        if played and not await browser.will_keep_storage():
            self._warning = not self.shell.shelf.cannot_save
            self.shell.settings[WARNED] = "yes"

    def _advice(self, *, empty: bool) -> Node | None:
        say, dismiss = self.shell.say, does("advised", self._dismiss)
        if self._warning:
            return keeping.may_be_cleared(say, does("keep", lambda: offer_safety(self)), dismiss)
        if empty and not self.shell.settings[WARNED] and browser.has_storage_of_its_own():
            return keeping.starts_empty(say, dismiss)
        return None

    def _dismiss(self) -> None:
        self._warning = False
        self.shell.settings[WARNED] = "yes"

    def draw(self) -> Drawing:
        say, settings = self.shell.say, self.shell.settings
        entries = self.shell.shelf.entries()
        begun = [entry for entry in entries if entry.moves and not (entry.over or entry.untouched)]
        listings = (entry.listing for entry in begun)
        latest = list(islice((each for each in listings if isinstance(each, Listing)), SHOWN))
        insets = [("advice", self._advice(empty=all(entry.untouched for entry in entries)))]
        for game in games():
            chooser = level_chooser(
                say, game, solo_level(settings, game), partial(self._choose, game)
            )
            insets += [(f"level-{game}", chooser), (f"resume-{game}", carry_on(say, game, latest))]
        return Drawing("home", to_resume(say, latest), focus="#home-title", insets=insets)

    def _choose(self, game: str, level: str) -> None:
        names = self.shell.say.seats(game, games()[game].seats)
        choose_solo_level(self.shell.settings, game, names, level_called(level))
