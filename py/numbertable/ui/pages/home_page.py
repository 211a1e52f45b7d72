"""Home. Its tiles are fixed markup, which is there before Python is; this adds the rest."""

from functools import partial
from itertools import islice

from numbertable.draw.home import level_chooser, to_resume
from numbertable.engine.finding import games
from numbertable.engine.players import level_called
from numbertable.flow.listing import Listing
from numbertable.flow.seating import choose_solo_level, solo_level
from numbertable.ui.pages.page import Drawing, Page

SHOWN = 4


class HomePage(Page):
    def draw(self) -> Drawing:
        say, settings = self.shell.say, self.shell.settings
        begun = (
            e.listing for e in self.shell.shelf.entries() if e.moves and not (e.over or e.untouched)
        )
        latest = islice((listed for listed in begun if isinstance(listed, Listing)), SHOWN)
        levels = [
            (
                f"level-{game}",
                level_chooser(say, game, solo_level(settings, game), partial(self._choose, game)),
            )
            for game in games()
        ]
        return Drawing("home", to_resume(say, list(latest)), focus="#home-title", insets=levels)

    def _choose(self, game: str, level: str) -> None:
        names = self.shell.say.seats(game, games()[game].seats)
        choose_solo_level(self.shell.settings, game, names, level_called(level))
