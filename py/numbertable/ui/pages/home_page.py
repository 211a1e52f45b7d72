"""Home. Its tiles are fixed markup, which is there before Python is; this adds the rest."""

from functools import partial
from itertools import islice

from numbertable.draw.home import carry_on, level_chooser, to_resume
from numbertable.draw.nodes import Node
from numbertable.engine.finding import games
from numbertable.engine.players import level_called
from numbertable.flow.listing import Listing
from numbertable.flow.seating import choose_solo_level, solo_level
from numbertable.ui.pages.page import Drawing, Page

SHOWN = 4


class HomePage(Page):
    def draw(self) -> Drawing:
        say, settings = self.shell.say, self.shell.settings
        entries = self.shell.shelf.entries()
        begun = [entry for entry in entries if entry.moves and not (entry.over or entry.untouched)]
        listings = (entry.listing for entry in begun)
        latest = list(islice((each for each in listings if isinstance(each, Listing)), SHOWN))
        insets: list[tuple[str, Node | None]] = []
        for game in games():
            chooser = level_chooser(
                say, game, solo_level(settings, game), partial(self._choose, game)
            )
            insets += [(f"level-{game}", chooser), (f"resume-{game}", carry_on(say, game, latest))]
        return Drawing("home", to_resume(say, latest), focus="#home-title", insets=insets)

    def _choose(self, game: str, level: str) -> None:
        names = self.shell.say.seats(game, games()[game].seats)
        choose_solo_level(self.shell.settings, game, names, level_called(level))
