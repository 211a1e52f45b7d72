"""The frame that all games share: prompt, felt, actions, move list and tools."""

from collections.abc import Callable

from numbertable.draw.controls import button, heading, icon
from numbertable.draw.nodes import Child, Node, does, h, marks
from numbertable.draw.scene import AnyScene, Story
from numbertable.draw.surface import Parts, Prompt, surface_of
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase, seat_name


def _player(scene: AnyScene) -> Phrase | None:
    return None if scene.seat is None else seat_name(scene.view.game, scene.seat)


def leading_on(scene: AnyScene, proceed: Callable[[], None], *, stamp: object) -> Prompt:
    """The one button of a privacy screen, a look or a summary."""
    say, player = scene.say, _player(scene)
    onward = button(
        say(f"continue.{scene.kind}", player=player),
        does("continue", proceed),
        primary=True,
        off=scene.settling,
        weighty=True,
        key=(scene.kind, stamp),  # A new element each time, so that a screen reader names it.
        aria_describedby="prompt",
    )
    if scene.kind is not Kind.HANDOVER:
        return Prompt(actions=onward)
    # It lies on the covered hand, away from the buttons of the screens before and after it.
    only = h("p.only", icon("hidden"), h("span", say("screen.cover", player=player)))
    return Prompt(actions=only, tray=h("div.cover", onward, key="cover"))


def _latest_moves(say: Catalogue, story: Story) -> Node:
    """What lies in the tray when no hand does. A screen reader has heard these already."""
    lines = (h("p", say.say(phrase), key=number) for number, phrase in story[-3:])
    return h("div.latest", lines, key="latest", aria_hidden="true")


def _move_field(scene: AnyScene) -> Node:
    say, stamp = scene.say, scene.story[-1][0] if scene.story else 0
    return h(
        "input",
        key=("move", stamp),  # A new element for each move keeps no text and no history.
        id="move",
        type="text",
        label=say("tool.type"),
        placeholder=say("tool.type-example", example=surface_of(scene.view.game).example),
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
    prompt: Prompt,
    *,
    alert: str = "",
    tools: Child = None,
    lists_moves: bool = True,
    skip: Child = None,
    remark: str = "",
) -> Node:
    """An `alert`, such as a refusal or a hint, takes the place of the prompt's detail.

    In a first game they lie on the felt, between the board and the hand, and `skip` ends that.
    """
    say, story, side = scene.say, scene.story, prompt.side
    field = scene.live and _move_field(scene)
    lists_moves = lists_moves and not scene.tips
    if logged := lists_moves and side is None:
        moves = h("div.log", parts.sheet, move_list(say, story), key="log")
        side = h("section.scroll", moves, tabindex=0, label=say("tool.moves"))
    title = prompt.title or parts.title or say(f"screen.{scene.kind}", player=_player(scene))
    detail = parts.detail if prompt.detail is None else prompt.detail
    empty_tray = lists_moves and not parts.tray and _latest_moves(say, story)
    tray = (parts.tray if prompt.tray is None else prompt.tray) or empty_tray
    words = h("p.detail", not alert and detail), h("p.alert", alert, role="alert")
    said = remark and h("p.remark", h("span", remark), key=remark)
    tip = scene.tips and h("div.tip", words, key="tip", aria_live="polite")
    style = marks(logged=logged, refused=scene.live and scene.refusal)
    style += marks(tips=tip, named=(alert and not scene.refusal) or scene.kind is Kind.REPLAY)
    if isinstance(tray, Node) and tray.key in ("result", "latest"):
        style += f".with-{tray.key}"
    style += parts.style + prompt.style + marks(private=scene.kind in (Kind.HANDOVER, Kind.COVERED))
    return h(
        f"div.table.{scene.view.game}{style}",
        h("div.prompt", heading(title), skip if tip else words, id="prompt"),
        h("div.felt", said, h("div.top", parts.board), tip, h("div.tray", tray)),
        h("div.actions", parts.actions if prompt.actions is None else prompt.actions),
        side and h("div.side", side),
        h("div.tools", tools, field),
        key=scene.view.game,
    )
