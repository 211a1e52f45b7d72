"""The page on which to choose an opponent. No rung is locked."""

from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.thinking import ladder
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase

from .draw import ladder_page, rung_card
from .rungs import cups, has_cup, name_of, next_rung


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page:
    if len(parts) != 1 or parts[0] not in games():
        raise RecordError(Phrase("record.bad-link"))
    return LadderPage(shell, parts[0])


class LadderPage(Page):
    game: str

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game

    def draw(self) -> Drawing:
        say, won, game = self.shell.say, self.shell.progress, self.game
        beaten, coming = cups(won, game), next_rung(won, game)
        cards = (
            rung_card(
                say,
                game,
                rung,
                Route.PLAY.at(game, name_of(rung)),
                cup=step in beaten,
                known=has_cup(won, game, name_of(rung)),
                is_next=rung == coming,
            )
            for step, rung in enumerate(ladder(game))
        )
        return Drawing("ladder", ladder_page(say, game, cards), say("ladder.title"), insist=True)
