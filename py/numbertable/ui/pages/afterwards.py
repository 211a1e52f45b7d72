"""What a finished game offers: a review, a rematch, and the next rung of the ladder."""

from numbertable.draw.actions import does
from numbertable.draw.controls import button, link
from numbertable.draw.nodes import Child
from numbertable.engine.table import Table, noting
from numbertable.flow import seating
from numbertable.flow.days import day_address
from numbertable.flow.ladder import Rung, next_rung
from numbertable.flow.save import Save
from numbertable.ui.pages.page import Shell
from numbertable.words import Phrase


class Afterwards:
    def __init__(self, shell: Shell, save: Save) -> None:
        self._shell, self.save = shell, save
        on_the_ladder = not (save.guest or save.daily)
        self._rung = next_rung(save.table, shell.shelf.entries()) if on_the_ladder else None

    def buttons(self, number: int) -> Child:
        say, table, rung = self._shell.say, self.save.table, self._rung
        review = link(say("games.review"), f"#review/{number}")
        if self.save.daily:
            day, won = self.save.daily, table.winner == 0
            again = not won and link(say("daily.retry"), day_address(day, table.game), primary=True)
            return review, link(say("daily.results"), day_address(day), primary=won), again
        rematch = does("rematch", lambda: self._start(seating.rematch(table)))
        offer = rung and button(
            say("ladder.aid" if rung.aid else "ladder.try", level=Phrase(f"level.{rung.level}")),
            does("rung", lambda: self._climb(rung)),
            primary=True,
        )
        return review, button(say("table.rematch"), rematch, primary=not rung), offer

    def _climb(self, rung: Rung) -> None:
        table = seating.at_level(seating.rematch(self.save.table), rung.level)
        # The aid is for this game and its rematches, and the level is for the ladder too.
        seating.keep_solo(self._shell.settings, table)
        self._start(noting(table, "memory-aid", "on") if rung.aid else table)

    def _start(self, table: Table) -> None:
        number = self._shell.shelf.add(seating.begin(table, dealt=self.save.dealt))
        self._shell.go(f"#game/{number}", replace=True)
