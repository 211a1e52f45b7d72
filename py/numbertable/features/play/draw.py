"""What goes round every game's table: the prompt, the moves and the tools."""

from collections.abc import Callable

from numbertable.draw.controls import button, dialog, heading, icon, link, tool
from numbertable.draw.nodes import Action, Child, Node, does, h, marks
from numbertable.draw.scene import AnyScene, Parts, Prompt, Story, surface_of
from numbertable.engine.addresses import Route
from numbertable.flow.screen import Kind
from numbertable.words import Catalogue, Phrase, seat_name

Press = Callable[[], None]


def _player(scene: AnyScene) -> Phrase | None:
    return None if scene.seat is None else seat_name(scene.view.game, scene.seat)


def leading_on(
    scene: AnyScene, proceed: Press, stamp: object, parts: Parts, flat: Child = None
) -> Prompt:
    """The one button of a privacy screen, a look or a summary."""
    say, player = scene.say, _player(scene)
    awaited = scene.kind is Kind.HANDOVER and scene.seat is not None and scene.faces.get(scene.seat)
    onward = button(
        (awaited, parts.skips or say(f"continue.{scene.kind}", player=player)),
        does("continue", proceed),
        primary=not parts.skips,
        off=scene.settling or bool(parts.skips and scene.beat),
        weighty=True,
        key=(scene.kind, stamp),  # A new element each time, so that a screen reader names it.
        aria_describedby="prompt",
    )
    if scene.kind is not Kind.HANDOVER:
        return Prompt(actions=(parts.actions, onward))
    # It lies on the covered hand, away from the buttons of the screens before and after it.
    only = h("p.only", icon("hidden"), h("span", say("screen.cover", player=player)))
    return Prompt(actions=(only, flat), tray=h("div.cover", onward, key="cover"))


def decided(say: Catalogue, proceed: Press, finish: Press) -> Prompt:
    """A summary at which the rest of the game can no longer change who wins."""
    onward = button(say("table.resume"), does("continue", proceed), weighty=True)
    done = button(say("decided.finish"), does("finish", finish), primary=True, weighty=True)
    return Prompt(detail=say("decided.why"), actions=(onward, done))


def move_field(scene: AnyScene) -> Node:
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
        shortcut="/",
    )


def _move_list(say: Catalogue, story: Story) -> Node:
    """Latest first."""
    if not story:
        return h("p.quiet", say("moves.none"))
    lines = (h("li", say.say(phrase), key=n, value=n) for n, phrase in reversed(story))
    return h("ol.moves", lines, reversed=True)


def worded(scene: AnyScene, parts: Parts, prompt: Prompt) -> tuple[str, str, Child]:
    """The title, detail and buttons: the page's, or else the game's."""
    title = prompt.title or parts.title or scene.say(f"screen.{scene.kind}", player=_player(scene))
    detail = parts.detail if prompt.detail is None else prompt.detail
    return title, detail, parts.actions if prompt.actions is None else prompt.actions


def frame(
    scene: AnyScene, parts: Parts, prompt: Prompt, alert: str, tools: Child, skip: Child
) -> Node:
    """An `alert`, such as a refusal or a hint, takes the place of the prompt's detail.

    In a first game they lie between the board and the hand, and `skip` ends that.
    """
    title, detail, actions = worded(scene, parts, prompt)
    tray = parts.tray if prompt.tray is None else prompt.tray
    ending = isinstance(tray, Node) and tray.key == "result" and tray
    words = h("p.detail", not alert and detail), h("p.alert", alert, role="alert")
    tip = scene.tips and not ending and h("div.tip", words, key="tip", aria_live="polite")
    style = marks(tips=tip, refused=scene.live and scene.refusal) + ".with-result" * bool(ending)
    style += marks(named=(alert and not scene.refusal) or scene.kind is Kind.REPLAY)
    return h(
        f"div.table.{scene.view.game}{style}{parts.style}{prompt.style}",
        h("div.prompt", heading(title), skip if tip else words, id="prompt"),
        h("div.felt", h("div.top", parts.board), tip, h("div.tray", not ending and tray)),
        ending,
        h("div.actions", actions),
        prompt.side and h("div.side", prompt.side, key="side"),
        h("div.tools", tools, scene.live and move_field(scene), key="tools"),
        key=scene.view.game,
    )


def all_moves(scene: AnyScene) -> Node:
    sheet = surface_of(scene.view.game).draw(scene).sheet
    return dialog(scene.say, scene.say("tool.moves"), sheet, _move_list(scene.say, scene.story))


def result_buttons(
    say: Catalogue, number: int, rematch: Press, *, primary: bool
) -> tuple[Node, Node]:
    again = button(say("table.rematch"), does("rematch", rematch), primary=primary)
    return link(say("games.review"), Route.REVIEW.at(number)), again


def moves_tool(say: Catalogue, list_moves: Press) -> Node:
    return tool("list", say("tool.moves"), does("moves", list_moves), shortcut="m")


def skip_tips(say: Catalogue, skip: Press) -> Node:
    return h("button.skip", say("tips.skip"), control=does("skip-tips", skip))


def undo_tool(say: Catalogue, undo: Press) -> Node:
    return tool("undo", say("tool.undo"), does("undo", undo), weighty=True, shortcut="u")


def hint_tool(scene: AnyScene, words: str, ask: Action) -> Node:
    return tool("hint", words, ask, off=not scene.live, weighty=True, shortcut="h")


def giving_up(scene: AnyScene, resign: Callable[[int], None], restart: Action) -> tuple[str, Child]:
    """A title and a body. It offers to start again too, which a phone's bar may lack."""
    say, people = scene.say, [seat for seat, level in enumerate(scene.levels) if not level]
    count, won = len(people), len(scene.levels) == 2
    words = "resign.yes" if won or count == 1 else "resign.agreed"
    said = {
        s: (scene.faces.get(s), say(words, player=seat_name(scene.view.game, s))) for s in people
    }
    yes = (button(said[s], does("resign", resign, s), primary=True, weighty=True) for s in people)
    no = h("button.button", say("resign.no"), data_closes=True)
    why = h("p", say("resign.won" if won else "resign.void", count=count))
    buttons = h("div.giving-up", yes, button(say("restart.yes", count=1), restart), no)
    return say("resign.title", count=count), (why, buttons)
