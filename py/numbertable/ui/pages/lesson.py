"""A lesson, played on the real table."""

import asyncio
from typing import TYPE_CHECKING

from numbertable.errors import IllegalMove
from numbertable.flow.lessons import SCRIPTS, Lesson
from numbertable.flow.screen import Kind, Screen
from numbertable.game import Move, View
from numbertable.games import GAMES
from numbertable.ui.draw.controls import button, link
from numbertable.ui.draw.nodes import h
from numbertable.ui.pages.page import Drawing, Page
from numbertable.ui.pages.tabletop import Tabletop

if TYPE_CHECKING:
    from numbertable.ui.app import App


def page_at(app: "App", path: list[str]) -> Page | str:
    return LessonPage(app, path[0]) if path and path[0] in SCRIPTS else ""


class LessonPage(Tabletop):
    def __init__(self, app: "App", game: str) -> None:
        self._lesson = Lesson(game, app.say.seats(game, GAMES[game].seats))
        super().__init__(app, self._lesson.sitting.table)

    def enter(self) -> None:
        self._carry_on()

    def screen(self) -> Screen:
        return self._lesson.screen

    def public_view(self) -> View:
        return self._lesson.sitting.public

    def draw(self) -> Drawing:
        lesson, scene = self._lesson, self.scene()
        say, parts = scene.say, self.surface.draw(scene)
        if step := lesson.step:
            name = f"lesson.{step.name}"
            read_on = button(say("continue.summary"), "continue", primary=True, key=step.name)
            actions = parts.actions if step.move else read_on
            parts = parts._replace(title=say(name), detail=say(f"{name}.how"), actions=actions)
        elif scene.kind is Kind.OVER:
            play = link(say("shell.play"), f"#play/{self.game}", primary=True)
            detail = say(f"lesson.done.{self.game}")
            parts = parts._replace(title=say("lesson.done"), detail=detail, actions=play)
        count = min(lesson.done + 1, len(lesson.steps))
        tools = (
            h("p.progress", say("lesson.step", step=count, steps=len(lesson.steps))),
            link(say("lesson.leave" if scene.kind is Kind.OVER else "lesson.skip"), "#"),
        )
        return self.lay_out(scene, parts, tools, style=".coached")

    def play(self, move: Move | str, *, keep_passing: bool = False) -> None:
        try:
            self._lesson.play(move)
        except IllegalMove as error:
            if error.reason.key == "lesson.another-move" and self._lesson.wanted:
                self.surface.advise(self._lesson.wanted)
            raise
        self.show_move()
        self._carry_on()

    def on_continue(self) -> None:
        self._lesson.read_on()
        self._carry_on()

    def _carry_on(self) -> None:
        lesson = self._lesson
        if lesson.replies:
            self.run("reply", self._reply())
        elif lesson.step:
            self.app.announce(self.say(f"lesson.{lesson.step.name}.how"))
            if lesson.step.pointed and lesson.wanted:
                self.surface.advise(lesson.wanted)

    async def _reply(self) -> None:
        await asyncio.sleep(self.pause())
        self._lesson.reply()
        self.show_move()
        self._carry_on()
