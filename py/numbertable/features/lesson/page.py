"""A lesson, as the source of a table's moves."""

from numbertable.draw.nodes import Child
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.coaching import Step
from numbertable.engine.errors import IllegalMove
from numbertable.engine.game import games
from numbertable.engine.protocols import Move, View
from numbertable.engine.text import whole_number
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Linger, Source
from numbertable.flow.screen import Screen
from numbertable.ui.page import Page, Shell, seat_names

from . import draw
from .tutor import Tutor


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    if not parts or parts[0] not in games():
        return Route.HOME.at()
    done = (whole_number("".join(parts[1:])) or 1) - 1
    return TablePage(shell, LessonSource(shell, parts[0], done))


class LessonSource(Source):
    guided, lists_moves = True, False

    def __init__(self, shell: Shell, game: str, done: int) -> None:
        self._tutor = Tutor(games()[game], seat_names(shell, game), done)
        super().__init__(shell, self._tutor.sitting.table)
        self._missed: Step | None = None  # After a wrong try, any step's move is pointed at.

    def screen(self) -> Screen:
        step = self._tutor.step
        pointed = step and (step.pointed or step is self._missed)
        return self._tutor.screen._replace(near=0, marked=self._tutor.wanted if pointed else None)

    def public_view(self) -> View:
        return self._tutor.sitting.public

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        return draw.instruction(scene, self._tutor.step, self.page.proceed)

    def tools(self, scene: AnyScene) -> Child:
        return draw.progress(scene, self._tutor.done, len(self._tutor.steps))

    def play(self, move: Move | str, *, standing: bool) -> int:
        try:
            self._tutor.play(move)
        except IllegalMove as error:
            self._missed = self._tutor.step
            if error.reason.key == "lesson.another-move":
                self.page.clear()
            raise
        return len(self._tutor.sitting.made)

    def proceed(self) -> None:
        self._tutor.read_on()

    def waits(self) -> bool:
        return bool(self._tutor.replies)

    async def next_move(self, linger: Linger) -> int:
        # Three others take their turns more briskly than one.
        await linger(0.5 if len(self._tutor.replies) > 1 and len(self.players) > 2 else 1)
        self._tutor.reply()
        return len(self._tutor.sitting.made)

    def on_change(self, *, waiting: bool) -> None:
        if done := self._tutor.done:  # So that a reload comes back to this step.
            self.shell.browser.set_address(Route.LEARN.at(self.game, done + 1))
        if step := self._tutor.step:
            self.shell.announce(". ".join(draw.words_of_step(self.say(), self.game, step)))
