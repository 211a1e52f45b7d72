"""A replay with the coach's notes: a chart, the turning points, and another try at them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from numbertable.table import Table
from numbertable.ui.draw import dialogs, review
from numbertable.ui.draw.controls import button, tool
from numbertable.ui.draw.nodes import Node, h
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.puzzle import RetryPage
from numbertable.ui.pages.replay import ReplayPage, finished_game

if TYPE_CHECKING:
    from numbertable.ui.app import App


def page_at(app: "App", path: list[str]) -> Page | str:
    return finished_game(app, path, ReviewPage)


class ReviewPage(ReplayPage):
    def __init__(self, app: "App", table: Table) -> None:
        super().__init__(app, table)
        self._name = table.game
        self._notes: Sequence[Any] = ()
        self._chart = review.Chart([], [])
        self._lanes: list[Node] = []
        self._done = 0.0

    def enter(self) -> None:
        if not self._notes:
            self.run("review", self._review())

    async def _review(self) -> None:
        def progress(done: float) -> None:
            if done >= self._done + 0.02:
                self._done = done
                self.app.draw()

        record = self.shared().record()
        self._notes = await self.app.worker.run("review", record, on_progress=progress)
        self._chart = review.CHARTS[self._name](self._notes)
        self._lanes = review.lanes(self._name, self._chart)
        self.app.announce(self.say("review.found", count=len(self._chart.points)))

    def draw(self) -> Drawing:
        scene = self.scene()
        say, parts, points = scene.say, self.parts(scene), self._chart.points
        if not self._notes:
            bar = h("progress", max=1, value=f"{self._done:.2f}", label=say("review.working"))
            parts = parts._replace(detail=say("review.working"))
            chart = h("div.chart.working", bar, key="working")
        else:
            chart = review.figure(say, self._name, self._lanes, self.at / len(self._notes))
        note = self._notes[self.at - 1] if self._notes and self.at else None
        if self._notes and not self.at:
            found = say("review.found", count=len(points)) if points else say("review.none")
            parts = parts._replace(title=say("games.review"), detail=found)
        if note and note.phrase:
            parts = parts._replace(detail=say.say(note.phrase))
        if point := next((point for point in points if point.move == self.at), None):
            kind, player = say(f"review.{point.kind}"), self.players[point.seat].name
            parts = parts._replace(
                title=say("review.point", move=self.at, player=player, kind=kind)
            )
        retry = note and note.threw_win and button(say("review.retry"), "retry")
        onward = button(say("review.next"), "next-point", primary=True, off=not points)
        parts = parts._replace(actions=(chart, parts.actions, retry or None, onward))
        tools = tool("hint", say("review.points"), "points"), self.moves_tool()
        listed = self._points() if self._notes else None
        side = h("section.scroll", listed, tabindex=0, label=say("review.points"))
        return self.lay_out(
            scene, parts, tools, side=side, screen="review", style=".replayed.reviewed"
        )

    def _points(self) -> Node:
        return review.turning_points(self.say, self._name, self._chart, self.at)

    def on_points(self) -> None:
        self.app.open_dialog(
            lambda: dialogs.dialog(self.say, self.say("review.points"), self._points())
        )

    def on_step(self, to: str) -> None:
        self.app.close_dialog()
        super().on_step(to)
        if self._notes and self.at and (phrase := self._notes[self.at - 1].phrase):
            self.app.announce(self.say.say(phrase))

    def on_next_point(self) -> None:
        moves = [point.move for point in self._chart.points]
        self.on_step(str(next((move for move in moves if move > self.at), moves[0])))

    def on_retry(self) -> None:
        self.app.open(RetryPage(self.app, self.tables[self.at - 1], self))
