"""A lesson, played on the real table."""

from numbertable.draw.actions import does
from numbertable.draw.controls import button, link
from numbertable.draw.nodes import h
from numbertable.engine.errors import IllegalMove
from numbertable.engine.finding import games
from numbertable.engine.players import LEVELS
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.text import whole_number
from numbertable.flow.screen import Kind, Screen
from numbertable.flow.tutor import Tutor
from numbertable.ui import browser, tempo
from numbertable.ui.pages.page import Drawing, Page, Shell, seat_names
from numbertable.ui.pages.tabletop import Tabletop


def page_at(shell: Shell, path: list[str]) -> Page | str:
    if not path or path[0] not in games():
        return ""
    return LessonPage(shell, path[0], (whole_number("".join(path[1:])) or 1) - 1)


class LessonPage(Tabletop):
    guided = True

    def __init__(self, shell: Shell, game: str, done: int) -> None:
        self._tutor = Tutor(games()[game], seat_names(shell, game), done)
        super().__init__(shell, self._tutor.sitting.table)
        self._pointing = False

    def enter(self) -> None:
        self._carry_on()

    @property
    def near(self) -> Seat:
        return 0

    def screen(self) -> Screen:
        return self._tutor.screen

    def public_view(self) -> View:
        return self._tutor.sitting.public

    def draw(self) -> Drawing:
        tutor, scene = self._tutor, self.scene()
        say, parts = scene.say, self.surface.draw(scene)
        if step := tutor.step:
            name = f"{self.game}.lesson.{step.name}"
            read_on = button(
                say("continue.summary"),
                does("continue", self._read_on),
                primary=True,
                weighty=True,
                key=step.name,
            )
            actions = parts.actions if step.moves else read_on
            parts = parts._replace(title=say(name), detail=say(f"{name}.how"), actions=actions)
        elif scene.kind is Kind.OVER:
            play = link(say("lesson.play"), f"#play/{self.game}/{LEVELS[0]}", primary=True)
            detail = say(f"{self.game}.lesson.done")
            parts = parts._replace(title=say("lesson.done"), detail=detail, actions=play)
        count = min(tutor.done + 1, len(tutor.steps))
        tools = (
            h("p.progress", say("lesson.step", step=count, steps=len(tutor.steps))),
            link(say("shell.home" if scene.kind is Kind.OVER else "lesson.skip"), "#"),
        )
        return self.lay_out(scene, parts, tools, log=False, style=".coached")

    def play(self, move: Move | str, *, standing: bool = False) -> None:
        try:
            self._tutor.play(move)
        except IllegalMove as error:
            self._pointing = True
            if error.reason.key == "lesson.another-move":
                self.set_grip(0, self.surface.after_move(self.grip_of(0)))
            self._point()
            raise
        self.show_move(0, len(self._tutor.sitting.made))
        self._carry_on()

    def _read_on(self) -> None:
        self._tutor.read_on()
        self._carry_on()

    def _carry_on(self) -> None:
        tutor = self._tutor
        if tutor.done:  # So that a reload comes back to this step.
            browser.set_address(f"#learn/{self.game}/{tutor.done + 1}")
        if tutor.replies:
            self.run("reply", self._reply())
        elif tutor.step:
            name = f"{self.game}.lesson.{tutor.step.name}"
            self.shell.announce(f"{self.say(name)}. {self.say(f'{name}.how')}")
            self._pointing = tutor.step.pointed
            self._point()

    def _point(self) -> None:
        self.advise(None, self._tutor.wanted if self._pointing else None)

    def on_grip(self, grip: object) -> None:
        """The marks stay, whatever is picked up."""
        self._point()

    def pause(self) -> float:
        """Three others take their turns more briskly than one."""
        return super().pause() / (
            2 if len(self._tutor.replies) > 1 and len(self.players) > 2 else 1
        )

    async def _reply(self) -> None:
        await tempo.pause(self.pause())
        self._tutor.reply()
        self.show_move(None, len(self._tutor.sitting.made))
        self._carry_on()
