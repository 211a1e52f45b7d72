"""Drawing a table's tools, the buttons of its result, and its dialogs."""

from collections.abc import Callable

from numbertable.draw.controls import button, link, tool
from numbertable.draw.dialogs import dialog, question
from numbertable.draw.frame import move_list
from numbertable.draw.nodes import Action, Child, Node, does, h
from numbertable.draw.scene import AnyScene, Story
from numbertable.draw.surface import surface_of
from numbertable.engine.addresses import Route
from numbertable.flow.screen import Takeback
from numbertable.words import Catalogue, seat_name

Press = Callable[[], None]


def all_moves(scene: AnyScene) -> Node:
    sheet = surface_of(scene.view.game).draw(scene).sheet
    return dialog(scene.say, scene.say("tool.moves"), sheet, move_list(scene.say, scene.story))


def result_buttons(
    say: Catalogue, number: int, rematch: Press, *, primary: bool
) -> tuple[Node, Node]:
    again = button(say("table.rematch"), does("rematch", rematch), primary=primary)
    return link(say("games.review"), Route.REVIEW.at(number)), again


def moves_tool(say: Catalogue, list_moves: Press) -> Node:
    return tool("list", say("tool.moves"), does("moves", list_moves), shortcut="m")


def export_tool(say: Catalogue, export: Press) -> Node:
    return tool("share", say("games.export"), does("share", export))


def skip_tips(say: Catalogue, skip: Press) -> Node:
    return h("button.skip", say("tips.skip"), type="button", control=does("skip-tips", skip))


def undo_tool(say: Catalogue, undo: Press) -> Node:
    return tool("undo", say("tool.undo"), does("undo", undo), weighty=True, shortcut="u")


def hint_tool(scene: AnyScene, words: str, ask: Action) -> Node:
    return tool("hint", words, ask, off=not scene.live, weighty=True, shortcut="h")


def end_tools(say: Catalogue, *, replay: Press, list_moves: Press, export: Press) -> Child:
    replaying = tool("play", say("games.replay"), does("replay", replay), weighty=True)
    return replaying, moves_tool(say, list_moves), export_tool(say, export)


def asking_consent(
    say: Catalogue, game: str, takeback: Takeback, story: Story, agree: Press
) -> Node:
    others, count = tuple(seat_name(game, seat) for seat in takeback.consent), len(takeback.consent)
    move = [say.say(phrase) for number, phrase in story if number == takeback.moves + 1]
    return question(
        say,
        say("undo.title", player=seat_name(game, takeback.seat)),
        [*move, say("undo.why", others=others, count=count)],
        say("undo.no"),
        say("undo.yes", others=others, count=count),
        does("agree", agree),
    )
