"""A game on this device, as the ladder plays it: it notes a win, and offers the next game."""

from collections.abc import Callable
from functools import partial

from numbertable.draw.controls import button
from numbertable.draw.felt import cup, result
from numbertable.draw.naming import face_of
from numbertable.draw.nodes import Node, does, h
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.options import MEMORY_AID
from numbertable.engine.players import Rung, level_faced
from numbertable.engine.protocols import Move
from numbertable.engine.table import Table, game_of, gave_up, noting
from numbertable.engine.thinking import ladder
from numbertable.features.play.device import DeviceSource
from numbertable.features.play.draw import result_buttons
from numbertable.flow import seating
from numbertable.flow.screen import Kind
from numbertable.storage.fields import Notebook
from numbertable.storage.save import Save
from numbertable.ui.page import Shell
from numbertable.words import Phrase

from . import rungs
from .draw import called, step_up

Offer = tuple[Phrase, Callable[[], None]]


class LadderSource(DeviceSource):
    # Finding the offer reads the whole shelf, so it is done once for a result.
    _result: Save | None = None
    _offer: Offer | None = None

    def __init__(self, shell: Shell, number: int) -> None:
        super().__init__(shell, number)
        self._held = rungs.cups(shell.progress, self.game)  # Any other is won here and now.
        save, deal = self.sitting.save, self.surface.learn
        if deal and rungs.LearnEntry.note in save.notes:
            self.luck, self.tips = deal.luck, ("on", "first", "off")
            self.starts_at = Route.LEARN.at(self.game)
        elif self.sitting.people and save.table.options["date"] and not save.guest:
            self.tips = rungs.tips_for(shell, self.game)  # Only a game begun on a page has a date.

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> int:
        number = super().play(move, standing=standing, unasked=unasked)
        owner = self.stored.entry.people[0]  # Another tab may have removed them meanwhile.
        rungs.note_wins(self.shell.people.progress(owner), [self.stored.entry])
        return number

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        save, say = self.sitting.save, scene.say
        if scene.kind is not Kind.OVER or save.guest or not level_faced(self.players):
            return super().prompt(scene, parts)
        if save is not self._result:
            self._result, self._offer = save, _next_stage(self) or _next_rung(self)
        lesson = _lesson(self, self._held)
        detail, style = say.say(lesson) if lesson else None, ".with-lesson" * bool(lesson)
        review, again = result_buttons(say, self.number, self.rematch, primary=True)
        aside = None
        if self._offer:  # It is how one plays again, unless it is a step down.
            words, go = say.say(self._offer[0]), does("rung", self._offer[1])
            if self._offer[0].key in ("ladder.choose", "ladder.match") or _is_won(save.table):
                again = button(words, go, primary=True)
            else:
                aside = h("button.aside", words, control=go)
        card = parts.tray if isinstance(parts.tray, Node) else result(scene)
        won = (_cup_won(self, self._held),) if _has_cup(self) else ()
        tray = card._replace(children=(*won, *card.children, *filter(None, [aside])))
        return Prompt(None, detail, (review, again), tray if tray.children else None, style)


def climber(shell: Shell) -> Node:
    return face_of(shell.people[shell.people.playing])


def lore(progress: Notebook, game: str, rung: Rung) -> Phrase | None:
    """A creature's habit once it has itself been beaten, and until then a clue."""
    if not (style := rung[0].style):
        return None
    if rungs.has_cup(progress, game, style):
        return Phrase(f"{game}.style.{style}.habit")
    return Phrase("ladder.clue", clue=Phrase(f"{game}.style.{style}.hint"))


def _playing(game: DeviceSource, name: str) -> Callable[[], None]:
    return partial(game.shell.go, Route.PLAY.at(game.game, name), replace=True)


def _has_cup(game: DeviceSource) -> bool:
    """Whether this game has won a cup that is stored, and has not been put by since."""
    won = rungs.cup_for(game.stored.entry) in game.shell.progress.part("beaten")
    return won and not game.shell.shelf.cannot_save


def _cup_won(game: DeviceSource, held: set[int]) -> Node:
    """With the step up, unless there is no rung above or the player is already past it."""
    step, steps = rungs.rung_at(game.game, game.players), ladder(game.game)
    if step is None:
        return cup()
    coming = rungs.next_rung(game.shell.progress, game.game)
    above = coming if coming in steps[step + 1 : step + 2] else None
    return step_up(steps[step], climber(game.shell), above, fresh=step not in held)


def _lesson(game: DeviceSource, held: set[int]) -> Phrase | None:
    """A win that earns a rung's cup gives its creature's habit away, and a loss gives a clue."""
    if (step := rungs.rung_at(game.game, game.players)) is None:
        return None
    told = lore(game.shell.progress, game.game, ladder(game.game)[step])
    if not _is_won(table := game.sitting.table):
        return None if table.winner in seating.people_at(table) else told
    earned = rungs.cup_for(game.stored.entry)
    if not earned and step not in rungs.cups(game.shell.progress, game.game):
        known = rungs.LearnEntry.note in game.sitting.save.notes
        return Phrase("ladder.learnt" if known else "ladder.helped")
    key = "ladder.held" if step in held else "ladder.cup"
    return Phrase(key, habit=told) if told and _has_cup(game) else None


def _is_won(table: Table) -> bool:
    return table.winner in seating.people_at(table) and gave_up(table) is None


def _next_stage(game: DeviceSource) -> Offer | None:
    """After a dealt round comes one with one's own cards, and after that a match."""
    shell, table = game.shell, game.sitting.table
    is_short = table.options.items() & rungs.shortest(game.game).items()
    if not is_short or rungs.rung_at(game.game, game.players) is None:
        return None
    if rungs.stage(shell, game.game) == rungs.SHORT and seating.can_deal(table.game):
        return Phrase("ladder.choose"), _playing(game, rungs.NEXT)
    if rungs.games_finished(shell, game.game, rungs.FULL + 1) <= rungs.FULL:
        return Phrase("ladder.match"), _playing(game, rungs.NEXT)
    return None


def _next_rung(game: DeviceSource) -> Offer | None:
    table, steps = game.sitting.table, ladder(game.game)

    def offer(rung: Rung) -> Offer:
        return Phrase("ladder.try", rival=called(rung)), _playing(game, rungs.name_of(rung))

    step = rungs.rung_at(game.game, game.players)
    if _is_won(table):
        if step is None:
            return offer(rungs.next_rung(game.shell.progress, game.game))
        if step not in rungs.cups(game.shell.progress, game.game):  # It is still to be won.
            return offer(steps[step]) if game.starts_at else None  # Without the help of Learn.
        return offer(steps[step + 1]) if steps[step + 1 :] else None
    if not rungs.keeps_losing(table, game.shell.shelf.entries()):
        return None
    if step or level_faced(table.players) != steps[0][0].level:
        return offer(steps[step - 1] if step else rungs.next_rung(game.shell.progress, game.game))
    if game_of(table).help is MEMORY_AID and table.options["memory-aid"] == "off":
        aided = noting(seating.rematch(table), "memory-aid", "on")
        return Phrase("ladder.aid"), partial(game.rematch, aided)
    return None
