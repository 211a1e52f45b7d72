"""Drawing a lesson: what to do at each step, and how far it has come."""

from collections.abc import Callable

from numbertable.draw.controls import button, link
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Prompt
from numbertable.engine.addresses import Route
from numbertable.engine.coaching import Step
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue


def words_of_step(say: Catalogue, game: str, step: Step) -> tuple[str, str]:
    """What to do, and why."""
    return say(f"{game}.lesson.{step.name}"), say(f"{game}.lesson.{step.name}.how")


def instruction(scene: AnyScene, step: Step | None, read_on: Callable[[], None]) -> Prompt:
    say, game = scene.say, scene.view.game
    if step:
        words, onward = say("continue.summary"), does("continue", read_on)
        reading = button(
            words, onward, primary=True, off=scene.turning, weighty=True, key=step.name
        )
        actions = None if step.moves else reading
        return Prompt(*words_of_step(say, game, step), actions, style=".coached")
    if scene.kind is Kind.OVER:
        play = link(say("lesson.play"), Route.PLAY.at(game), primary=True)
        return Prompt(say("lesson.done"), say(f"{game}.lesson.done"), play, style=".coached")
    return Prompt(style=".coached")


def progress(scene: AnyScene, done: int, steps: int) -> Child:
    count = scene.say("lesson.step", step=min(done + 1, steps), steps=steps)
    leave = scene.say("shell.home" if scene.kind is Kind.OVER else "lesson.skip")
    return h("p.progress", count), link(leave, Route.HOME.at())
