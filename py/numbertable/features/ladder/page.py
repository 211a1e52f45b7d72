"""The page on which to choose an opponent. No rung is locked."""

from numbertable.draw.controls import button
from numbertable.draw.nodes import does, h
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.thinking import ladder
from numbertable.ui.page import Drawing, Page, Shell

from .draw import habit_line, ladder_page, stop
from .rungs import cups, name_of, next_rung
from .source import climber, lore


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    return LadderPage(shell, game) if (game := "/".join(parts)) in games() else Route.HOME.at()


class LadderPage(Page):
    game: str

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game

    def draw(self) -> Drawing:
        say, won, game = self.shell.say, self.shell.progress, self.game
        steps, beaten, face = ladder(game), cups(won, game), climber(self.shell)
        reached, stops = steps.index(next_rung(won, game)), []
        for step, rung in enumerate(steps):
            address, here = Route.PLAY.at(game, name_of(rung)), face if step == reached else None
            stops.append(stop(say, rung, address, won=step in beaten, here=here))
        listing = does("habits", self._list_habits)
        more = bool(games()[game].styles) and button(say("ladder.habits"), listing)
        page = ladder_page(say, game, stops, reached, more)
        return Drawing("ladder", page, say("ladder.title"), insist=True, layout="table")

    def _list_habits(self) -> None:
        say, won, game = self.shell.say, self.shell.progress, self.game
        lines = (habit_line(say, rung, lore(won, game, rung)) for rung in ladder(game))
        self.shell.show(say("ladder.habits"), h("ol.entries.habits", lines))
