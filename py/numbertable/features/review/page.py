"""The tables of a replay, a review and a second try."""

from functools import partial

from numbertable.draw.controls import button, tool
from numbertable.draw.naming import lone_person, naming
from numbertable.draw.nodes import Child, Node, does, h, marks
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.coaching import Note, Review, TurningPoint
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat, View
from numbertable.engine.table import Table, game_of, lay, open_view, played, replay
from numbertable.engine.text import whole_number
from numbertable.engine.thinking import charted_review
from numbertable.features.play.draw import moves_tool, undo_tool
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Source
from numbertable.features.puzzle.page import PuzzleSource
from numbertable.flow.screen import Kind, Screen, Takeback
from numbertable.flow.sitting import Sitting
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save
from numbertable.ui.export import offer_export
from numbertable.ui.page import Page, Shell
from numbertable.words import Catalogue, Phrase, seat_name

from . import draw


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    if not parts or (number := whole_number(parts[0])) is None:
        return Route.GAMES.at()
    stored = OpenSave(shell.shelf, number)
    if (save := stored.read()).table.to_move is not None:
        return Route.GAME.at(number)  # These pages show every card.
    source = ReviewSource if route is Route.REVIEW else ReplaySource
    return TablePage(shell, source(shell, stored, save))


class ReplaySource(Source):
    """Move by move: with every card shown, or as one seat saw it."""

    layout = "table"

    def __init__(self, shell: Shell, stored: OpenSave, save: Save) -> None:
        super().__init__(shell, save.table)
        self._stored, self._entry, self.sitting = stored, stored.entry, Sitting(save)
        self.tables, self.at = list(replay(save.table)), 0
        self._seat: Seat | None = None

    def screen(self) -> Screen:
        table, since = self.tables[self.at], self.at - 1 if self.at else None
        if self._seat is None:
            return Screen(Kind.REPLAY, open_view(table), near=lone_person(self.players))
        return Screen(Kind.REPLAY, table.view(self._seat), since=since, near=self._seat, aid=True)

    def public_view(self) -> View:
        return self.tables[self.at].view(None)

    def save(self) -> Save:
        return self.sitting.save

    def say(self) -> Catalogue:
        """Someone else's game is not told as the reader's."""
        own = getattr(self._entry.listing, "seat", None)  # In a game by link.
        yours = not self._entry.guest and self.shell.people.playing in self._entry.people
        return naming(self.shell.say, self.game, self.players, you=yours, seat=own)

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        last = len(self.tables) - 1
        title = parts.title or scene.say("replay.move", move=self.at, moves=last)
        steps = draw.stepper(scene.say, self.at, last, self.go_to)
        return Prompt(title, actions=steps, style=".replayed")

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        say, review = scene.say, Route.REVIEW.at(self._stored.number)
        back = tool("chart", say("games.review"), does("review", lambda: self.shell.go(review)))
        return draw.seen_by(scene, self._see_as), moves_tool(say, self.page.list_moves), back

    def go_to(self, move: int) -> None:
        forward, self.at = move == self.at + 1, move
        if forward:
            self.page.show_move(move)
        else:
            self.page.announce_moves(move)

    def _see_as(self, seat: str) -> None:
        self._seat = int(seat) if seat else None


class ReviewSource(ReplaySource):
    """The turning points one by one, and a chart."""

    layout = Source.layout

    def __init__(self, shell: Shell, stored: OpenSave, save: Save) -> None:
        super().__init__(shell, stored, save)
        self.at = len(save.table.moves)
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
        replay = Route.REPLAY.at(self._stored.number)
        export = does("share", lambda: offer_export(self.shell, self._entry))
        return (
            tool("hint", say("review.story"), does("points", self._list_points), off=off),
            tool("chart", say("review.figures"), figures, off=off, pressed=self._figures),
            moves_tool(say, self.page.list_moves),
            tool("play", say("games.replay"), does("replay", lambda: self.shell.go(replay))),
            tool("share", say("games.export"), export),
            self.takeback() and undo_tool(say, self.page.undo),
        )

    def takeback(self) -> Takeback | None:
        by_link = getattr(self._entry.listing, "seat", None) is not None
        return None if by_link else self.sitting.takeback

    @property
    def help_cost(self) -> str:
        return "review.undo"

    def undo(self) -> bool:
        """The game goes on at its own table, so this page has nothing more to show."""
        self.sitting.undo(agreed=True)
        self._stored.write(self.sitting.save)
        self.shell.go(Route.GAME.at(self._stored.number), replace=True)
        return False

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
        def choose(move: int) -> None:
            self.shell.close_dialog()
            self.go_to(move)

        return draw.turning_points(say, self.game, self._points, self.at, choose)

    def _list_points(self) -> None:
        self.shell.show(self.shell.say("review.points"), lambda: self._list(self.say()))

    def go_to(self, move: int) -> None:
        super().go_to(move)
        if self.screen().view != super().screen().view:
            self.shell.fly(())  # The table is drawn as it was before the move.
        if point := self._point:
            self.shell.announce(self.say().say(point.why))

    def _retry(self) -> None:
        again = SecondTry(self.shell, self.tables[self.at - 1], self)
        self.shell.open(TablePage(self.shell, again))


class SecondTry(PuzzleSource):
    """At a move that a review found fault with. It is a puzzle."""

    def __init__(self, shell: Shell, table: Table, review: Source) -> None:
        game = game_of(table)
        puzzles = game.coach().puzzles
        assert puzzles
        options, moves = puzzles.alone(open_view(table))
        players = [Player(each.name) for each in table.players]  # The defence is at no level.
        alone = played(lay(game, players, {**table.options, **options}), moves)
        side = seat_name(table.game, table.to_move or 0)
        self._own = review.say().you == side
        title = Phrase("review.retry") if self._own else Phrase("puzzle.side", player=side)
        super().__init__(shell, alone, title)
        self._review = review

    def enter(self) -> None:
        self.shell.browser.add_step()  # So that the back button leads to the review.
        super().enter()

    def on_back(self) -> None:
        self.shell.open(TablePage(self.shell, self._review))

    def say(self) -> Catalogue:
        """On another's side, "You" could mean either player, so both go by their names."""
        if self._own:
            return self._review.say()
        return naming(self.shell.say, self.game, self.players, you=False)

    def task(self, say: Catalogue) -> str:
        """It may be a pass that wins, so the move before is part of the task."""
        latest = (say.say(phrase) for _, phrase in self.surface.story(self.public_view(), 1))
        return " ".join([*latest, say("review.task")])

    def afterwards(self, say: Catalogue) -> Child:
        return button(say("review.back"), does("back", self.shell.browser.go_back), primary=True)

    def ways_out(self, say: Catalogue) -> Child:
        return tool("back", say("review.back.short"), does("back", self.shell.browser.go_back))
