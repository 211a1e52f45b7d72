"""The frame that all games share: prompt, felt, actions, move list and tools."""

from collections.abc import Callable

from numbertable.draw.actions import does
from numbertable.draw.controls import button, heading, icon
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Story
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase, seat_name


def _player(scene: AnyScene) -> Phrase | None:
    return None if scene.seat is None else seat_name(scene.view.game, scene.seat)


def title_of(scene: AnyScene, parts: Parts) -> str:
    return parts.title or scene.say(f"screen.{scene.kind}", player=_player(scene))


def continue_button(scene: AnyScene, proceed: Callable[[], None], *, stamp: object) -> Node:
    words = scene.say(f"continue.{scene.kind}", player=_player(scene))
    key = scene.kind, stamp  # A new element each time, so that a screen reader names it.
    return button(
        words,
        does("continue", proceed),
        primary=True,
        weighty=True,
        key=key,
        aria_describedby="prompt",
    )


def cover(scene: AnyScene, lift: Node) -> tuple[Node, Node]:
    """A privacy screen's tray, and the line beneath it.

    Its button lies on the covered hand, away from those of the screens before and after it.
    """
    words = scene.say("screen.cover", player=_player(scene))
    return h("div.cover", lift, key="cover"), h("p.only", icon("hidden"), h("span", words))


def latest_moves(say: Catalogue, story: Story) -> Node:
    """What lies in the tray when no hand does. A screen reader has heard these already."""
    lines = (h("p", say.say(phrase), key=number) for number, phrase in story[-3:])
    return h("div.latest", lines, key="latest", aria_hidden="true")


def move_field(say: Catalogue, example: str, stamp: object) -> Node:
    return h(
        "input",
        key=("move", stamp),  # A new element for each move keeps no text and no history.
        id="move",
        type="text",
        label=say("tool.type"),
        placeholder=say("tool.type-example", example=example),
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        maxlength=200,
        data_shortcut="/",
    )


def move_list(say: Catalogue, story: Story) -> Node:
    """Latest first."""
    if not story:
        return h("p.quiet", say("moves.none"))
    lines = (h("li", say.say(phrase), key=n, value=n) for n, phrase in reversed(story))
    return h("ol.moves", lines, reversed=True)


def frame(
    scene: AnyScene,
    parts: Parts,
    *,
    alert: str = "",
    tools: Child = None,
    side: Child = None,
    style: str = "",
) -> Node:
    """An `alert`, such as a refusal or a hint, takes the place of the prompt's detail."""
    private = scene.kind in (Kind.HANDOVER, Kind.COVERED)
    prompt = h(
        "div.prompt",
        heading(title_of(scene, parts)),
        h("p.detail", not alert and parts.detail),
        h("p.alert", alert, role="alert"),
        id="prompt",
    )
    felt = h(
        "div.felt",
        h("div.top", parts.board),
        h("div.tray", parts.tray),
    )
    if isinstance(parts.tray, Node) and parts.tray.key in ("result", "latest"):
        style += f".with-{parts.tray.key}"
    return h(
        f"div.table.{scene.view.game}{style}{parts.style}" + marks(private=private),
        prompt,
        felt,
        h("div.actions", parts.actions),
        side and h("div.side", side),
        h("div.tools", tools),
        key=scene.view.game,
    )
