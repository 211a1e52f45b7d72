"""Playing with every card open, against perfect defence."""

from abc import abstractmethod

from numbertable.draw.actions import does
from numbertable.draw.controls import tool
from numbertable.draw.day_sheet import solved
from numbertable.draw.nodes import Child
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table, game_of, open_view
from numbertable.flow.achievements import Result
from numbertable.flow.screen import Kind, Screen
from numbertable.ui import tempo
from numbertable.ui.pages.page import Drawing, Shell
from numbertable.ui.pages.tabletop import Tabletop
from numbertable.words import Phrase, seat_name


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
