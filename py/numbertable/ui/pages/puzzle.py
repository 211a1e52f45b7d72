"""Factor Friends with both hands open, against perfect defence: puzzles, and a review's retry."""

import asyncio
import os
import time
from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING

from pyscript import window

from numbertable.errors import RecordError
from numbertable.factor_friends.view import MatchView
from numbertable.flow.screen import Kind, Screen
from numbertable.game import LEVELS, Level, Move, View
from numbertable.links import read_link, write_link
from numbertable.record import load
from numbertable.table import Table, state_of
from numbertable.ui import browser
from numbertable.ui.draw import dialogs
from numbertable.ui.draw.controls import button, heading, link, tool
from numbertable.ui.draw.nodes import Child, h
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.tabletop import Tabletop
from numbertable.words import Catalogue, Phrase, seat_name

if TYPE_CHECKING:
    from numbertable.ui.app import App


def page_at(app: "App", path: list[str]) -> Page | str:
    match path:
        case []:
            # By the date in UTC, so that everyone has the same one at the same moment.
            return Setting(app, int(time.strftime("%Y%m%d", time.gmtime())), None)
        case [grade] if grade in LEVELS:
            return Setting(app, int.from_bytes(os.urandom(4)), LEVELS[LEVELS.index(grade)])
        case ["at", packed]:
            # A link holds the position, not a seed, so it outlives any change to the generator.
            table = read_link(f"#z={packed}")
            view = state_of(table).open_view()
            if not isinstance(view, MatchView) or view.current.picking or view.to_move is None:
                raise RecordError(Phrase("record.bad-link"))
            return PuzzlePage(app, table, Phrase("puzzle.title"))
    return "#puzzle"


def _address(table: Table) -> str:
    return "#puzzle/at/" + write_link(table).removeprefix("#z=")


def _open_view(table: Table) -> MatchView:
    view = state_of(table).open_view()
    assert isinstance(view, MatchView)
    return view


class Setting(Page):
    """The wait while the worker makes a puzzle."""

    def __init__(self, app: "App", seed: int, grade: Level | None) -> None:
        super().__init__(app)
        self._seed, self._grade = seed, grade

    def enter(self) -> None:
        self.run("puzzle", self._make())

    async def _make(self) -> None:
        record, grade = await self.app.worker.run("puzzle", self._seed, self._grade)
        table = load(record)
        if self._grade:
            browser.set_address(_address(table))
        name = "puzzle.graded" if self._grade else "puzzle.today"
        self.app.open(PuzzlePage(self.app, table, Phrase(name, grade=Phrase(f"level.{grade}"))))

    def draw(self) -> Drawing:
        words = self.app.say("puzzle.making")
        return Drawing("loading", h("div.sheet-page", heading(words), h("progress", label=words)))


class OpenRound(Tabletop):
    """The solver accepts every winning move, and answers a losing one with its refutation."""

    def __init__(self, app: "App", table: Table, title: Phrase) -> None:
        super().__init__(app, table)
        self.start = self._table = table
        self._title = title
        self._seat = table.to_move or 0
        self._round = len(_open_view(table).rounds) - 1
        self._helped = False

    @abstractmethod
    def afterwards(self) -> Child: ...

    @abstractmethod
    def tools(self) -> Child: ...

    def enter(self) -> None:
        self.app.worker.start()
        self.run("defend", self._defend())

    @property
    def _over(self) -> bool:
        return _open_view(self._table).rounds[self._round].board.over

    def public_view(self) -> View:
        return _open_view(self._table)

    def screen(self) -> Screen:
        view = replace(_open_view(self._table), seat=self._seat)
        mine = view.to_move == self._seat
        kind = Kind.REPLAY if self._over else Kind.TURN if mine else Kind.WAITING
        return Screen(kind, view, view.to_move)

    def draw(self) -> Drawing:
        scene = self.scene()
        say, parts = scene.say, self.surface.draw(scene)
        if self._over:
            title = say("puzzle.helped" if self._helped else "puzzle.solved")
            parts = parts._replace(title=title, actions=self.afterwards())
        elif self._table is self.start:
            task = say("puzzle.task", player=seat_name(self._table.game, self._seat))
            detail = parts.detail if self.surface.held or parts.title else task
            parts = parts._replace(title=parts.title or say.say(self._title), detail=detail)
        elif scene.kind is Kind.TURN:
            parts = parts._replace(title=parts.title or say("puzzle.go-on"))
        show = tool("hint", say("puzzle.show"), "show", off=scene.kind != Kind.TURN, shortcut="h")
        return self.lay_out(
            scene,
            parts,
            (show, self.tools()),
            screen="over" if self._over else "",
            style=".open-hands",
        )

    def play(self, move: Move | str, *, keep_passing: bool = False) -> None:
        self.run("judge", self._judge(self._table.play(move)))
        self.advice, self.surface.refusal = Phrase("puzzle.checking"), None

    async def _judge(self, after: Table) -> None:
        view, move = _open_view(after), str(after.moves[-1])
        board = view.rounds[self._round].board
        if board.over and board.leader != self._seat:
            refusal = Phrase("puzzle.loses", move=move)
        elif not board.over and (reply := await self.app.worker.run("winning-turn", view)):
            other = seat_name(after.game, 1 - self._seat)
            refusal = Phrase("puzzle.refuted", move=move, player=other, reply=str(reply))
        else:
            self._move_to(after)
            return
        self._helped, self.advice, self.surface.refusal = True, None, refusal
        self.app.sound("refuse")

    def _move_to(self, table: Table) -> None:
        self._table = table
        self.show_move()
        self.run("defend", self._defend())

    async def _defend(self) -> None:
        view = _open_view(self._table)
        if not self._over and view.to_move != self._seat:
            await asyncio.sleep(self.pause())
            self._move_to(self._table.play(await self.app.worker.run("best-defence", view)))

    def on_show(self) -> None:
        self.advice, self.surface.refusal = Phrase("hint.thinking"), None
        self.run("hint", self._show())

    async def _show(self) -> None:
        turn = await self.app.worker.run("winning-turn", _open_view(self._table))
        self._helped = True
        self.advice = Phrase("puzzle.wins", move=str(turn)) if turn else Phrase("puzzle.lost")
        if turn:
            self.surface.advise(turn)


class PuzzlePage(OpenRound):
    @property
    def say(self) -> Catalogue:
        """Nobody in particular is playing, so the seats keep their own names."""
        return self.app.say

    def afterwards(self) -> Child:
        return button(self.say("puzzle.another"), "grades", primary=True)

    def tools(self) -> Child:
        say = self.say
        return tool("games", say("puzzle.more"), "grades"), tool(
            "share", say("puzzle.share"), "share"
        )

    def on_grades(self) -> None:
        say = self.say
        grades = (link(say(f"puzzle.{grade}"), f"#puzzle/{grade}") for grade in LEVELS)
        choice = dialogs.dialog(say, say("puzzle.another"), h("div.buttons", grades))
        self.app.open_dialog(lambda: choice)

    def on_share(self) -> None:
        say, address = self.say, browser.address_of(_address(self.start))
        sharing = dialogs.dialog(say, say("puzzle.share"), dialogs.link_field(say, address))
        self.app.open_dialog(lambda: sharing)


class RetryPage(OpenRound):
    def __init__(self, app: "App", table: Table, review: Page) -> None:
        super().__init__(app, table, Phrase("review.retry"))
        self._review = review

    def afterwards(self) -> Child:
        return button(self.say("review.back"), "back", primary=True)

    def tools(self) -> Child:
        return tool("back", self.say("review.back"), "back")

    def enter(self) -> None:
        window.history.pushState(None, "")  # So that the back button leads to the review.
        super().enter()

    def on_back(self) -> None:
        window.history.back()

    def on_went_back(self) -> None:
        self.app.open(self._review)
