"""Playing with every card open, against perfect defence: puzzles, and a review's retry."""

import os
from abc import abstractmethod
from functools import reduce

from pyscript import window

from numbertable.draw import dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, heading, link, tool
from numbertable.draw.day_sheet import solved
from numbertable.draw.nodes import Child, h
from numbertable.engine import thinking
from numbertable.engine.errors import RecordError
from numbertable.engine.finding import games
from numbertable.engine.links import read_link, write_link
from numbertable.engine.players import GRADES, Level
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table, game_of, lay, open_view
from numbertable.flow.achievements import Result
from numbertable.flow.days import date_of
from numbertable.flow.screen import Kind, Screen
from numbertable.ui import browser, clock, tempo
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import offer_link
from numbertable.ui.pages.tabletop import Tabletop
from numbertable.words import Catalogue, Phrase, seat_name


def page_at(shell: Shell, path: list[str]) -> Page | str:
    if not any(game.coach().puzzles for game in games().values()):
        return ""
    match path:
        case []:
            day = clock.now().day
            waiting = (g for g in GRADES if not shell.achievements.result(day, g).done)
            return f"#daily/{date_of(day)}/{next(waiting, GRADES[0])}"
        case [grade] if grade in GRADES:
            return Setting(shell, int.from_bytes(os.urandom(4)), GRADES[GRADES.index(grade)])
        case ["at", *packed]:
            # A link holds the position, not a seed, so it outlives any change to the generator.
            table = read_link("#z=" + "".join(packed))
            puzzles = game_of(table).coach().puzzles
            if not (puzzles and puzzles.can_start(open_view(table))):
                raise RecordError(Phrase("record.bad-link"))
            return PuzzlePage(shell, table, Phrase("puzzle.title"))
    raise RecordError(Phrase("record.bad-link"))


def _address(table: Table) -> str:
    return "#puzzle/at/" + write_link(table).removeprefix("#z=")


class Setting(Page):
    """The wait while the worker makes a puzzle."""

    def __init__(self, shell: Shell, seed: int, grade: Level) -> None:
        super().__init__(shell)
        self._seed, self._grade = seed, grade

    def enter(self) -> None:
        self.run("puzzle", self._make())

    async def _make(self) -> None:
        puzzle = await self.shell.worker.run(thinking.puzzle, self._seed, self._grade)
        table, grade = puzzle.table, puzzle.grade
        browser.set_address(_address(table))
        title = Phrase("puzzle.graded", grade=Phrase(f"level.{grade}"))
        self.shell.open(PuzzlePage(self.shell, table, title))

    def draw(self) -> Drawing:
        words = self.shell.say("puzzle.making")
        return Drawing("loading", h("div.sheet-page", heading(words), h("progress", label=words)))


class OpenRound(Tabletop):
    """The solver accepts every winning move, and answers a losing one with its refutation."""

    def __init__(self, shell: Shell, table: Table, title: Phrase) -> None:
        super().__init__(shell, table)
        self.start = self._table = table
        self._title = title
        self._seat = table.to_move or 0
        puzzles = game_of(table).coach().puzzles
        assert puzzles
        self._puzzles = puzzles
        self.result = Result()
        self._refuted: set[Table] = set()

    @abstractmethod
    def afterwards(self) -> Child: ...

    @abstractmethod
    def tools(self) -> Child: ...

    def task(self) -> str:
        return self.say(f"{self.game}.puzzle.task", player=seat_name(self.game, self._seat))

    def on_result(self) -> None:
        """A try has failed, help was given, or it is solved."""

    def _note(self, result: Result) -> None:
        self.result = result
        self.on_result()

    def enter(self) -> None:
        self.shell.worker.start()
        self.run("defend", self._defend())

    def _winner(self, table: Table) -> Seat | None:
        return self._puzzles.winner(open_view(self.start), open_view(table))

    @property
    def _over(self) -> bool:
        return self._winner(self._table) is not None

    def public_view(self) -> View:
        return open_view(self._table)

    def screen(self) -> Screen:
        view = open_view(self._table, self._seat)
        mine = view.to_move == self._seat
        kind = Kind.REPLAY if self._over else Kind.TURN if mine else Kind.WAITING
        return Screen(kind, view, view.to_move)

    def draw(self) -> Drawing:
        scene = self.scene()
        say, parts = scene.say, self.surface.draw(scene)
        if self._over:
            title = solved(say, self.result)
            parts = parts._replace(title=title, actions=self.afterwards())
        elif self._table is self.start:
            detail = (
                parts.detail if scene.grip != self.surface.empty or parts.title else self.task()
            )
            parts = parts._replace(title=parts.title or say.say(self._title), detail=detail)
        elif scene.kind is Kind.TURN:
            parts = parts._replace(
                title=parts.title or say("puzzle.not-that" if scene.refusal else "puzzle.go-on")
            )
        show = tool(
            "hint",
            say("puzzle.show"),
            does("show", self._ask_to_show),
            weighty=True,
            off=not scene.live,
            shortcut="h",
        )
        return self.lay_out(
            scene,
            parts,
            (show, self.tools()),
            screen="over" if self._over else "",
            log=False,
        )

    def play(self, move: Move | str, *, standing: bool = False) -> None:
        self.run("judge", self._judge(self._table.play(move)))
        self.advise(Phrase("puzzle.checking"))

    async def _judge(self, after: Table) -> None:
        view, move = open_view(after), self._puzzles.name(after.moves[-1])
        winner = self._winner(after)
        if winner not in (None, self._seat):
            refusal = Phrase("puzzle.loses", move=move)
        elif winner is None and (
            reply := await self.shell.worker.run(self._puzzles.winning_move, view)
        ):
            other = seat_name(after.game, 1 - self._seat)
            refusal = Phrase(
                "puzzle.refuted", move=move, player=other, reply=self._puzzles.name(reply)
            )
        else:
            self._move_to(after)
            return
        if after not in self._refuted:  # The same move again is no new try.
            self._refuted.add(after)
            self._note(self.result._replace(tries=self.result.tries + 1))
        self.refuse(refusal)
        self.shell.sound("refuse")

    def _move_to(self, table: Table) -> None:
        self._table = table
        if self._over:
            self._note(self.result._replace(tries=self.result.tries + 1, done=True))
        self.show_move(None, len(table.moves))
        self.run("defend", self._defend())

    async def _defend(self) -> None:
        view = open_view(self._table)
        if not self._over and view.to_move != self._seat:
            await tempo.pause(self.pause())
            self._move_to(
                self._table.play(await self.shell.worker.run(self._puzzles.best_defence, view))
            )

    def _ask_to_show(self) -> None:
        self.advise(Phrase("hint.thinking"))
        self.run("hint", self._show())

    async def _show(self) -> None:
        turn = await self.shell.worker.run(self._puzzles.winning_move, open_view(self._table))
        self._note(self.result._replace(helped=True))
        self.advise(
            Phrase("puzzle.wins", move=self._puzzles.name(turn)) if turn else Phrase("puzzle.lost"),
            turn,
        )


class PuzzlePage(OpenRound):
    @property
    def say(self) -> Catalogue:
        """The solver is spoken to, and the other seat keeps its own name."""
        usual = self.shell.say.seats(self.game, len(self.players))
        return self.shell.say.naming(self.game, usual, you=self._seat)

    def afterwards(self) -> Child:
        return button(
            self.say("puzzle.another"),
            does("grades", self._offer_grades),
            primary=True,
        )

    def tools(self) -> Child:
        say = self.say
        more = tool("games", say("puzzle.more"), does("grades", self._offer_grades))
        return more, tool("share", say("puzzle.share"), does("share", self._share))

    def _offer_grades(self) -> None:
        say = self.say
        grades = (link(say(f"puzzle.{grade}"), f"#puzzle/{grade}") for grade in GRADES)
        choice = dialogs.dialog(say, say("puzzle.another"), h("div.buttons", grades))
        self.shell.open_dialog(lambda: choice)

    def _share(self) -> None:
        say, field = self.say, offer_link(self, _address(self.start))
        self.shell.open_dialog(lambda: dialogs.dialog(say, say("puzzle.share"), field()))


class RetryPage(OpenRound):
    def __init__(self, shell: Shell, table: Table, review: Page) -> None:
        game = game_of(table)
        puzzles = game.coach().puzzles
        assert puzzles
        options, moves = puzzles.alone(open_view(table))
        alone = reduce(Table.play, moves, lay(game, table.players, options))
        super().__init__(shell, alone, Phrase("review.retry"))
        self._review = review

    def task(self) -> str:
        """It may be a pass that wins, so the move before is part of the task."""
        latest = (self.say.say(phrase) for _, phrase in self.story(1))
        return " ".join([*latest, self.say("review.task")])

    def afterwards(self) -> Child:
        return button(self.say("review.back"), does("back", self._go_back), primary=True)

    def tools(self) -> Child:
        return tool("back", self.say("review.back.short"), does("back", self._go_back))

    def enter(self) -> None:
        window.history.pushState(None, "")  # So that the back button leads to the review.
        super().enter()

    def _go_back(self) -> None:
        window.history.back()

    def on_back(self) -> None:
        self.shell.open(self._review)
