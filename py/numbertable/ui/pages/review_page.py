"""A replay with the coach's notes: a chart, the turning points, and another try at them."""

from functools import partial

from numbertable.draw import chart, dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, tool
from numbertable.draw.nodes import Node, h
from numbertable.engine.coaching import Review
from numbertable.engine.table import Table
from numbertable.engine.thinking import charted_review
from numbertable.flow.entry import Entry
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.puzzle_page import RetryPage
from numbertable.ui.pages.replay_page import ReplayPage, finished_game


def page_at(shell: Shell, path: list[str]) -> Page | str:
    return finished_game(shell, path, ReviewPage)


class ReviewPage(ReplayPage):
    def __init__(self, shell: Shell, entry: Entry, table: Table) -> None:
        super().__init__(shell, entry, table)
        self._review = Review((), (), ())
        self._lanes: list[Node] = []
        self._done = 0.0

    def enter(self) -> None:
        if not self._review.notes:
            self.run("review", self._go_over())

    async def _go_over(self) -> None:
        def progress(done: float) -> None:
            if done >= self._done + 0.02:
                self._done = done
                self.shell.draw()

        job = partial(charted_review, self.tables[-1])
        self._review = await self.shell.worker.watch(job, progress)
        self._lanes = chart.lanes(self.game, self._review)
        self.shell.announce(self.say("review.found", count=len(self._review.points)))

    def draw(self) -> Drawing:
        scene = self.scene()
        say, parts, notes, points = (
            scene.say,
            self.parts(scene),
            self._review.notes,
            self._review.points,
        )
        if not notes:
            bar = h("progress", max=1, value=f"{self._done:.2f}", label=say("review.working"))
            parts = parts._replace(detail=say("review.working"))
            figure = h("div.chart.working", bar, key="working")
        else:
            figure = chart.figure(say, self.game, self._lanes, self.at / len(notes))
        note = notes[self.at - 1] if notes and self.at else None
        if notes and not self.at:
            found = say("review.found", count=len(points)) if points else say("review.none")
            parts = parts._replace(title=say("games.review"), detail=found)
        if note and note.phrase:
            parts = parts._replace(detail=say.say(note.phrase))
        if point := next((point for point in points if point.move == self.at), None):
            parts = parts._replace(title=chart.point_title(say, self.game, point))
        retry = note and note.threw_win and button(say("review.retry"), does("retry", self._retry))
        next_point = does("next-point", self._next_point)
        onward = button(say("review.next"), next_point, primary=True, off=not points)
        parts = parts._replace(actions=(figure, parts.actions, retry or None, onward))
        listing = tool("hint", say("review.points"), does("points", self._list_points))
        listed = self._points() if notes else None
        side = h("section.scroll", listed, tabindex=0, label=say("review.points"))
        tools = listing, self.moves_tool()
        return self.lay_out(
            scene, parts, tools, side=side, screen="review", style=".replayed.reviewed"
        )

    def _points(self) -> Node:
        return chart.turning_points(self.say, self.game, self._review.points, self.at, self.go_to)

    def _list_points(self) -> None:
        self.shell.open_dialog(
            lambda: dialogs.dialog(self.say, self.say("review.points"), self._points())
        )

    def go_to(self, move: int) -> None:
        self.shell.close_dialog()
        super().go_to(move)
        if self._review.notes and move and (phrase := self._review.notes[move - 1].phrase):
            self.shell.announce(self.say.say(phrase))

    def _next_point(self) -> None:
        moves = [point.move for point in self._review.points]
        self.go_to(next((move for move in moves if move > self.at), moves[0]))

    def _retry(self) -> None:
        self.shell.open(RetryPage(self.shell, self.tables[self.at - 1], self))
