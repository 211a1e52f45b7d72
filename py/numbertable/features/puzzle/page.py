"""A puzzle, new or from a link, as a table. Every card is open, and the defence is perfect."""

from contextlib import suppress
from zlib import crc32

from numbertable.draw.controls import button, heading, link, tool
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine import thinking
from numbertable.engine.addresses import Route
from numbertable.engine.errors import IllegalMove, RecordError
from numbertable.engine.game import games
from numbertable.engine.players import GRADES, Level, level_called
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.records.links import read_link, write_link
from numbertable.engine.table import Table, game_of, open_view, played
from numbertable.features.play.device import FORCED_PAUSE
from numbertable.features.play.draw import hint_tool
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Linger, Source
from numbertable.flow.screen import Kind, Screen
from numbertable.storage.fields import Notebook
from numbertable.storage.people import own
from numbertable.storage.save import new_seed
from numbertable.ui.export import offer_link
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Page, Shell
from numbertable.words import Catalogue, Phrase, seat_name

from .results import Result, joined, result_in, solved, written

BEGUN, KEPT = "number-table/puzzles", 20  # The latest few puzzles are kept until they are solved.


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    if not any(game.coach().puzzles for game in games().values()):
        return Route.HOME.at()
    if route is Route.PUZZLE and len(parts) == 1 and parts[0] in GRADES:
        grade, words = level_called(parts[0]), shell.say("puzzle.making")
        making = heading(words), h("progress", label=words)
        return LoadingPage(shell, making, lambda _: _made(shell, grade))
    if route is Route.SHARED_PUZZLE:
        # A link holds the position, not a seed, so it outlives any change to the generator.
        table = read_link(Route.COMPRESSED.at("".join(parts)))
        if (puzzles := game_of(table).coach().puzzles) and puzzles.can_start(open_view(table)):
            return TablePage(shell, PuzzleSource(shell, table, Phrase("puzzle.title")))
    raise RecordError(Phrase("record.bad-link"))


async def _made(shell: Shell, grade: Level) -> Page:
    puzzle = await shell.worker.run(thinking.puzzle, new_seed(), grade)
    shell.browser.set_address(write_link(puzzle.table, Route.SHARED_PUZZLE))
    title = Phrase("puzzle.graded", grade=Phrase(f"level.{grade}"))
    return TablePage(shell, PuzzleSource(shell, puzzle.table, title))


class PuzzleSource(Source):
    """It accepts every winning move, and answers a losing one with its refutation."""

    def __init__(self, shell: Shell, table: Table, title: Phrase) -> None:
        super().__init__(shell, table)
        puzzles = game_of(table).coach().puzzles
        assert puzzles
        self._puzzles, self._title, self._seat = puzzles, title, table.to_move or 0
        self._start, self._opening = table, open_view(table)
        self._tried: Table | None = None  # After a move that is yet to be judged.
        self._name = f"{crc32(table.record().encode()):x}"
        self.result = self.recall()
        with suppress(IllegalMove):  # Nothing is stored, or it is damaged.
            if self._winner(reached := played(table, self.result.line.split(","))) is None:
                table = reached
        self._reach(table)

    def enter(self) -> None:
        self.shell.worker.start()

    def _winner(self, table: Table) -> Seat | None:
        return self._puzzles.winner(self._opening, open_view(table))

    def _line(self, table: Table) -> str:
        return ",".join(map(str, table.moves[len(self._start.moves) :]))

    def _reach(self, table: Table) -> None:
        self._table, self._public, own = table, open_view(table), table.to_move == self._seat
        # The solver's only move, which the page makes, as in a game.
        self._forced = game_of(table).unasked(self._public, None) if own else None
        kind = Kind.TURN if own and not self._forced else Kind.WAITING
        self._kind = kind if self._winner(table) is None else Kind.REPLAY

    def screen(self) -> Screen:
        view = open_view(self._table, self._seat)
        return Screen(self._kind, view, view.to_move, near=self._seat)

    def public_view(self) -> View:
        return self._public

    def say(self) -> Catalogue:
        """The solver is spoken to, and the other seat keeps its own name."""
        usual = self.shell.say.seats(self.game, len(self.players))
        return self.shell.say.naming(self.game, usual, you=self._seat)

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say = scene.say
        if scene.kind is Kind.REPLAY:
            return self.verdict(say)._replace(actions=self.afterwards(say), screen="over")
        if self._forced:
            return Prompt(say.say(self._forced.phrase))
        if parts.title:
            return Prompt()
        if self._table is self._start:
            untouched = scene.grip == self.surface.empty
            return Prompt(say.say(self._title), self.task(say) if untouched else None)
        going = say("puzzle.not-that" if scene.refusal else "puzzle.go-on")
        return Prompt(going if scene.live else None)

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        show = hint_tool(scene, scene.say("puzzle.show"), does("show", self.page.ask_for_hint))
        return show, self.ways_out(scene.say)

    # A day's puzzle and a second try have their own of these six.

    def task(self, say: Catalogue) -> str:
        return say(f"{self.game}.puzzle.task", player=seat_name(self.game, self._seat))

    def verdict(self, say: Catalogue) -> Prompt:
        return Prompt(solved(say, self.result))

    def afterwards(self, say: Catalogue) -> Child:
        return button(say("puzzle.another"), does("grades", self._offer_grades), primary=True)

    def ways_out(self, say: Catalogue) -> Child:
        more = tool("games", say("puzzle.more"), does("grades", self._offer_grades))
        return more, tool("share", say("puzzle.share"), does("share", self._share))

    def recall(self) -> Result:
        """How far it had come, before a reload or in another tab."""
        return result_in(self._book.part("begun").get(self._name))

    @property
    def _book(self) -> Notebook:
        return Notebook(self.shell.shelf.storage, own(BEGUN, self.shell.people.playing))

    def note(self, result: Result) -> None:
        book = self._book
        others = [each for each in book.part("begun").items() if each[0] != self._name]
        latest = others if result.done else [*others, (self._name, written(result))]
        book.write({"begun": dict(latest[-KEPT:])})

    def _add(self, news: Result) -> None:
        """A try has failed, help was given, or a move was made."""
        self.result = joined(self.recall(), joined(self.result, news))
        if self._kind is Kind.REPLAY:
            self.result = Result(self.result.tries + 1, True, self.result.helped)
        self.note(self.result)

    def _offer_grades(self) -> None:
        say = self.shell.say
        choices = [link(say(f"puzzle.{grade}"), Route.PUZZLE.at(grade)) for grade in GRADES]
        self.shell.show(say("puzzle.another"), h("div.buttons", choices))

    def _share(self) -> None:
        field = offer_link(self.shell, write_link(self._start, Route.SHARED_PUZZLE))
        self.shell.show(self.shell.say("puzzle.share"), field)

    def play(self, move: Move | str, *, standing: bool) -> None:
        self._tried = self._table.play(move)
        self.page.advice.give(Phrase("puzzle.checking"))

    def waits(self) -> bool:
        return self._tried is not None or self._kind is Kind.WAITING

    async def next_move(self, linger: Linger) -> int:
        if tried := self._tried:
            refutation, self._tried = await self._refutation(tried), None
            if refutation:
                self._add(Result(1, wrong=(self._line(tried),)))
                raise IllegalMove(refutation)
            self._reach(tried)
        elif forced := self._forced:
            await self.shell.clock.pause(FORCED_PAUSE)
            self._reach(self._table.play(forced.move))
        else:
            reply = await self.shell.worker.run(self._puzzles.best_defence, self._public)
            await linger()
            self._reach(self._table.play(reply))
        self._add(Result(line=self._line(self._table)))
        return len(self._table.moves)

    async def _refutation(self, after: Table) -> Phrase | None:
        puzzles = self._puzzles
        move = puzzles.name(after.moves[-1])
        if (winner := self._winner(after)) is not None:
            return None if winner == self._seat else Phrase("puzzle.loses", move=move)
        if (reply := await self.shell.worker.run(puzzles.winning_move, open_view(after))) is None:
            return None
        other = seat_name(self.game, 1 - self._seat)
        return Phrase("puzzle.refuted", move=move, player=other, reply=puzzles.name(reply))

    async def hint(self, view: View) -> tuple[Phrase, Move | None]:
        move = await self.shell.worker.run(self._puzzles.winning_move, self._public)
        self._add(Result(helped=True))
        if move is None:
            return Phrase("puzzle.lost"), None
        return Phrase("puzzle.wins", move=self._puzzles.name(move)), move
