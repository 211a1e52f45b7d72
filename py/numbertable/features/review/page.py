"""A game's review: its turning points one by one, a chart, and another try at a mistake."""

from functools import partial

from numbertable.draw.controls import button, tool
from numbertable.draw.dialogs import dialog
from numbertable.draw.naming import lone_person
from numbertable.draw.nodes import Child, Node, does, h, marks
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.coaching import Note, Review, TurningPoint
from numbertable.engine.table import Table, open_view
from numbertable.engine.text import whole_number
from numbertable.engine.thinking import charted_review
from numbertable.features.play.draw import moves_tool
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Source
from numbertable.flow.screen import Screen
from numbertable.storage.entry import Entry
from numbertable.storage.open_game import OpenSave
from numbertable.ui.page import Page, Shell
from numbertable.words import Catalogue, Phrase

from . import draw
from .replay import ReplaySource
from .retry import SecondTry


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    if not parts or (number := whole_number(parts[0])) is None:
        return Route.GAMES.at()
    stored = OpenSave(shell.shelf, number)
    if (table := stored.read().table).to_move is not None:
        return Route.GAME.at(number)  # These pages show every card.
    source = ReviewSource if route is Route.REVIEW else ReplaySource
    return TablePage(shell, source(shell, stored.entry, table))


class ReviewSource(ReplaySource):
    layout = Source.layout

    def __init__(self, shell: Shell, entry: Entry, table: Table) -> None:
        super().__init__(shell, entry, table)
        self.at = len(table.moves)
        self._review: Review | None = None
        self._points: list[TurningPoint] = []
        self._lanes: list[Node] = []
        self._done = 0.0
        self._figures = False

    def enter(self) -> None:
        self.shell.tasks.start("review", self._go_over())

    async def _go_over(self) -> None:
        """The story comes first. What is dearest to work out, the chart's start, follows."""
        worker, job = self.shell.worker, partial(charted_review, self.tables[-1])
        if self._review is None:
            self._take(await worker.watch(partial(job, whole=False), self._show_progress))
            self.shell.announce(self.shell.say("review.found", count=len(self._points)))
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
        self._review, self._lanes = review, draw.lanes(self.game, review)
        self._points = sorted(review.points, key=lambda p: (p.seat != viewer, p.move))

    @property
    def _point(self) -> TurningPoint | None:
        return next((point for point in self._points if point.move == self.at), None)

    @property
    def _note(self) -> Note | None:
        return self._review.notes[self.at - 1] if self._review and self.at else None

    @property
    def _remark(self) -> Phrase | None:
        """What Figures has to say of this move, beyond the story."""
        note = self._note
        return note.phrase if note and (note.threw_win or not self._point) else None

    def screen(self) -> Screen:
        """A sentence comes with the position that it speaks of, and the move that it advises."""
        screen, point = super().screen(), self._point
        if self._figures and (said := self._remark):
            better = getattr(self._note, "better", None)
            before = "better" in said.data
        elif point:
            said, better, before = point.why, point.better, point.shown_before
        else:
            return screen
        view = open_view(self.tables[self.at - 1]) if before else screen.view
        return screen._replace(view=view, marked=better, said=said)

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say, point, review = scene.say, self._point, self._review
        style = ".reviewed" + marks(figures=self._figures, remarked=self._remark)
        points = review and self._list(say)
        side = h("section.scroll", points, tabindex=0, label=say("review.points"))
        prompt = partial(Prompt, style=style, screen="review", side=side)
        if review is None:
            words = say("review.working")
            bar = h("progress", max=1, value=f"{self._done:.2f}", label=words)
            return prompt(say("games.review"), words, h("div.working", bar, key="working"))
        title, detail, steps, *_ = super().prompt(scene, parts)
        if point:
            title = draw.point_title(say, self.game, point)
        if scene.said:
            detail = say.say(scene.said)
        elif not self._points and self.at == len(review.notes):
            detail = say("review.none")
        at = self.at / len(review.notes)
        figure = draw.figure(say, self.game, self._lanes, at, whole=review.whole)
        buttons = self._buttons(say, can_retry=bool(self._note and self._note.threw_win))
        return prompt(title, detail, (figure, steps, buttons))

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        say, off, figures = scene.say, not self._review, does("figures", self._toggle_figures)
        return (
            tool("hint", say("review.story"), does("points", self._list_points), off=off),
            moves_tool(say, self.page.list_moves),
            tool("chart", say("review.figures"), figures, off=off, pressed=self._figures),
        )

    def _buttons(self, say: Catalogue, *, can_retry: bool) -> Child:
        point, points = self._point, self._points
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

    def _list(self, say: Catalogue) -> Node:
        return draw.turning_points(say, self.game, self._points, self.at, self.go_to)

    def _list_points(self) -> None:
        say = self.say()
        self.shell.open_dialog(lambda: dialog(say, say("review.points"), self._list(say)))

    def go_to(self, move: int) -> None:
        self.shell.close_dialog()
        super().go_to(move)
        if self.screen().view != super().screen().view:
            self.shell.fly(())  # The table is drawn as it was before the move.
        if point := self._point:
            self.shell.announce(self.say().say(point.why))

    def _retry(self) -> None:
        again = SecondTry(self.shell, self.tables[self.at - 1], self)
        self.shell.open(TablePage(self.shell, again))
