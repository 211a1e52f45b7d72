"""A game's story: its turning points one by one, a chart, and another try at a mistake."""

from dataclasses import replace
from functools import partial

from numbertable.draw import chart, dialogs
from numbertable.draw.actions import does
from numbertable.draw.controls import button, tool
from numbertable.draw.naming import lone_person
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.engine.coaching import Review, TurningPoint
from numbertable.engine.table import Table, open_view
from numbertable.engine.thinking import charted_review
from numbertable.flow.entry import Entry
from numbertable.flow.screen import Kind, Screen
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.replay_page import ReplayPage, finished_game
from numbertable.ui.pages.retry_page import RetryPage


def page_at(shell: Shell, path: list[str]) -> Page | str:
    return finished_game(shell, path, ReviewPage)


class ReviewPage(ReplayPage):
    def __init__(self, shell: Shell, entry: Entry, table: Table) -> None:
        super().__init__(shell, entry, table)
        self.at = len(table.moves)
        self._review: Review | None = None
        self._points: list[TurningPoint] = []
        self._lanes: list[Node] = []
        self._done = 0.0
        self._figures = False
        # Someone else's game is not told as the reader's.
        self._viewer = None if entry.guest else lone_person(self.players)

    def enter(self) -> None:
        self.run("review", self._go_over())

    async def _go_over(self) -> None:
        """The story comes first. What is dearest to work out, the chart's start, follows."""
        worker, job = self.shell.worker, partial(charted_review, self.tables[-1])
        if self._review is None:
            self._take(await worker.watch(partial(job, whole=False), self._show_progress))
            self.shell.announce(self.say("review.found", count=len(self._points)))
            if self._points:
                self.go_to(self._points[0].move)
            self.shell.draw()
        if self._review and not self._review.whole:
            self._take(await worker.watch(job, lambda _: None))

    def _show_progress(self, done: float) -> None:
        if done >= self._done + 0.1:
            self._done = done
            self.shell.draw()

    def _take(self, review: Review) -> None:
        viewer = lone_person(self.players)
        self._review, self._lanes = review, chart.lanes(self.game, review)
        self._points = sorted(review.points, key=lambda p: (p.seat != viewer, -p.weight, -p.move))

    @property
    def _point(self) -> TurningPoint | None:
        return next((point for point in self._points if point.move == self.at), None)

    def screen(self) -> Screen:
        if (point := self._point) and point.shown_before:
            return Screen(Kind.REPLAY, open_view(self.tables[self.at - 1]))
        return super().screen()

    def draw(self) -> Drawing:
        point, review = self._point, self._review
        scene = replace(self.scene(), advised=point and point.better)
        say, parts = scene.say, self.parts(scene)
        if review is None:
            bar = h("progress", max=1, value=f"{self._done:.2f}", label=say("review.working"))
            parts = parts._replace(title=say("games.review"), detail=say("review.working"))
            parts = parts._replace(actions=h("div.working", bar, key="working"))
        else:
            if point:
                title = chart.point_title(say, self.game, point, self._viewer)
                parts = parts._replace(title=title, detail=say.say(point.why))
            elif not self._points and self.at == len(review.notes):
                parts = parts._replace(detail=say("review.none"))
            note = review.notes[self.at - 1] if self.at else None
            if self._figures and note and note.phrase:
                parts = parts._replace(detail=say.say(note.phrase))
            at = self.at / len(review.notes)
            figure = chart.figure(say, self.game, self._lanes, at, whole=review.whole)
            buttons = self._buttons(can_retry=bool(note and note.threw_win))
            parts = parts._replace(actions=(figure, parts.actions, buttons))
        figures = does("figures", self._toggle_figures)
        tools = (
            tool("hint", say("review.story"), does("points", self._list_points), off=not review),
            tool("chart", say("review.figures"), figures, pressed=self._figures),
            self.moves_tool(),
        )
        side = h("section.scroll", review and self._list(), tabindex=0, label=say("review.points"))
        style = ".reviewed" + marks(figures=self._figures)
        return self.lay_out(scene, parts, tools, side=side, screen="review", style=style)

    def _buttons(self, *, can_retry: bool) -> Child:
        say, point, points = self.say, self._point, self._points
        place = points.index(point) + 1 if point else 0
        words = say("review.next", place=place + 1, total=len(points))
        if place == len(points):
            words = say("review.again")
        onward = does("next-point", lambda: self.go_to(points[place % len(points)].move))
        return (
            can_retry and button(say("review.retry"), does("retry", self._retry)),
            len(points) > bool(point) and button(words, onward, primary=place < len(points)),
        )

    def _toggle_figures(self) -> None:
        self._figures = not self._figures

    def _list(self) -> Node:
        return chart.turning_points(
            self.say, self.game, self._points, self._viewer, self.at, self.go_to
        )

    def _list_points(self) -> None:
        self.shell.open_dialog(
            lambda: dialogs.dialog(self.say, self.say("review.points"), self._list())
        )

    def go_to(self, move: int) -> None:
        self.shell.close_dialog()
        super().go_to(move)
        if point := self._point:
            self.shell.announce(self.say.say(point.why))

    def _retry(self) -> None:
        self.shell.open(RetryPage(self.shell, self.tables[self.at - 1], self))
