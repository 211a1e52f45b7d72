"""Learn: a real game on a chosen deal, whose note gives it tips and no cup."""

from dataclasses import replace

from numbertable.draw.learning import Learning
from numbertable.engine.table import Table, new, played
from numbertable.engine.thinking import ladder
from numbertable.flow.seating import begin, can_deal
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing
from numbertable.ui.page import Shell
from numbertable.words import Phrase

from .rungs import table_against


class LearnEntry(Entry):
    note = "learn"

    def _listed(self, table: Table) -> Listing:
        return super()._listed(table)._replace(fact=Phrase("ways.learn"))


def learn(shell: Shell, game: str, deal: Learning) -> int:
    """The number of the unfinished game of Learn, or else of a new one."""
    for entry in shell.shelf.entries():
        going = isinstance(entry, LearnEntry) and not (entry.over or entry.guest)
        if going and entry.set_up and entry.set_up.game == game and entry.loads:
            return entry.number
    laid = table_against(shell, game, ladder(game)[0])
    # The record says that it is assisted, so that no copy of it earns a cup either.
    options = {**laid.options, **deal.options, "assisted": "yes"}
    table = played(new(game, laid.players, seed=None, **options), deal.moves)
    save = replace(begin(table, dealt=can_deal(game)), notes={LearnEntry.note: True})
    return shell.shelf.start(replace(save, unasked=(0,) if deal.moves else (), kept=(deal.kept,)))
