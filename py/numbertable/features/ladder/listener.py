"""The ladder's part in a game: it notes a win, and offers the next level."""

from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.table import noting
from numbertable.features.play.device import DeviceSource
from numbertable.features.play.draw import result_buttons
from numbertable.flow import seating
from numbertable.flow.screen import Kind
from numbertable.storage.save import Save

from . import draw
from .rungs import Rung, next_rung, note_wins


class LadderListener:
    def __init__(self) -> None:
        # Finding the rung reads the whole shelf, so it is done once for a result.
        self._result: Save | None = None
        self._rung: Rung | None = None

    def moved(self, game: DeviceSource, before: Save) -> None:
        if game.sitting.table.to_move is None:
            note_wins(game.shell.achievements, [game.stored.entry])

    def prompt(self, game: DeviceSource, scene: AnyScene, parts: Parts) -> Prompt | None:
        save = game.sitting.save
        if scene.kind is not Kind.OVER or save.guest or save.daily:
            return None
        if save is not self._result:
            self._result, self._rung = save, next_rung(save.table, game.shell.shelf.entries())
        if (rung := self._rung) is None:
            return None
        usual = result_buttons(scene.say, game.number, game.rematch, primary=False)
        offer = draw.offer(scene.say, rung.level, lambda: _climb(game, rung), aid=rung.aid)
        return Prompt(actions=(usual, offer))


def _climb(game: DeviceSource, rung: Rung) -> None:
    table = seating.at_level(seating.rematch(game.sitting.table), rung.level)
    # The aid is for this game and its rematches, and the level is for the ladder too.
    seating.keep_solo(game.shell.settings, table)
    game.rematch(noting(table, "memory-aid", "on") if rung.aid else table)
