"""A day's deal: a game whose note is the day's number. Its person has the first seat."""

from itertools import groupby

from numbertable.draw.controls import link
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.protocols import Move
from numbertable.engine.table import Table, moves_made
from numbertable.features.play.device import DeviceSource
from numbertable.features.puzzle.results import Result
from numbertable.flow.screen import Kind
from numbertable.storage.days import Moment, date_of
from numbertable.storage.entry import Entry
from numbertable.storage.fields import count_in
from numbertable.storage.listing import Listing
from numbertable.storage.save import Save
from numbertable.ui.page import Shell
from numbertable.words import Phrase

from .results import Days


def day_address(day: int, task: str = "") -> str:
    return Route.DAILY.at(date_of(day), task)


def turns_taken(table: Table) -> int:
    """With the one that is under way. A turn may hold several moves."""
    seats = (*(made.seat for made in moves_made(table)), table.to_move)
    return sum(seat == 0 for seat, _ in groupby(seats))


def note_deal(days: Days, day: int, before: Save, after: Save, now: Moment) -> None:
    table = after.table
    tries = days.result(day, table.game).tries
    if before.untouched and not after.untouched:
        days.note(day, table.game, Result(tries + 1), now)
    elif table.winner == 0:
        win = Result(tries or 1, True, table.options["assisted"] == "yes", turns_taken(table))
        days.note(day, table.game, Result(begun=table.options["date"] == date_of(day)), now)
        days.note(day, table.game, win, now)


class DealEntry(Entry):
    note = "daily"

    def _listed(self, table: Table) -> Listing:
        day = Phrase("games.day", number=count_in(self.notes, self.note))
        return super()._listed(table)._replace(title=Phrase("games.daily"), fact=day)


class DealSource(DeviceSource):
    help_costs = "help.counts"

    def __init__(self, shell: Shell, number: int) -> None:
        super().__init__(shell, number)
        self._days = Days(shell.progress)
        self._day = count_in(self.sitting.save.notes, DealEntry.note)
        self.luck = self._day  # It is played alike by everyone.
        self.starts_at = day_address(self._day, self.game)

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> int:
        before = self.sitting.save
        number = super().play(move, standing=standing, unasked=unasked)
        note_deal(self._days, self._day, before, self.sitting.save, self.shell.clock.now())
        return number

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say, table, day = scene.say, self.sitting.table, self._day
        if scene.live and not parts.title:
            return Prompt(say("daily.turn", number=day, turn=turns_taken(table)))
        if scene.kind is not Kind.OVER:
            return super().prompt(scene, parts)
        won = table.winner == 0
        actions = (
            link(say("games.review"), Route.REVIEW.at(self.number)),
            link(say("daily.results"), day_address(day), primary=True)
            if won
            else link(say("daily.retry"), day_address(day, self.game), primary=True),
        )
        score = say("daily.scored", count=turns_taken(table))
        if not self._days.is_kept(day, self.game):
            score = f"{score} {say('daily.unsaved')}"
        return Prompt(detail=score if won else None, actions=actions)
