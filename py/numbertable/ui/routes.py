"""Which page an address opens. Every fragment here is promised for ever."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from numbertable.errors import RecordError
from numbertable.flow.save import Save
from numbertable.flow.seating import against_computer
from numbertable.games import GAMES
from numbertable.links import is_link, read_link
from numbertable.ui.browser import painted, set_address
from numbertable.ui.extras import load_extras
from numbertable.ui.pages.game import GamePage
from numbertable.ui.pages.home import HomePage
from numbertable.ui.pages.loading import LoadingPage
from numbertable.ui.pages.page import Page
from numbertable.ui.pages.set_up import SetUpPage

if TYPE_CHECKING:
    from numbertable.ui.app import App

# Pages that are loaded when they are asked for: their modules, each of which has `page_at`.
ON_DEMAND = {
    "games": "library",
    "replay": "replay",
    "review": "review",
    "learn": "lesson",
    "puzzle": "puzzle",
    "print": "printing",
}
LONG = 10_000  # Characters in a link or a stored game that takes a moment to replay.


async def _on_demand(app: "App", name: str, path: list[str]) -> Page | str:
    await load_extras()
    page: Page | str = import_module(f"numbertable.ui.pages.{ON_DEMAND[name]}").page_at(app, path)
    return page


def _replayed(app: "App", text: str, make: Callable[[], Page]) -> Page:
    """Say so before a long game holds the page still. At start-up, the loading bar does."""
    if len(text) < LONG or app.showing is None:
        return make()

    async def later() -> Page:
        await painted()
        return make()

    return LoadingPage(app, "save.opening", later)


def _linked_game(app: "App", fragment: str) -> Page:
    (number,) = app.shelf.take_in([read_link(fragment)])
    return _stored_game(app, number)


def _stored_game(app: "App", number: int) -> Page:
    set_address(f"#game/{number}")
    return GamePage(app, number)


def page_at(app: "App", fragment: str) -> Page:
    try:
        if is_link(fragment):
            set_address("")  # The record holds the hidden cards, and must not stay in the address.
            return _replayed(app, fragment, lambda: _linked_game(app, fragment))
        match fragment.removeprefix("#").split("/"):
            case ["game", digits] if digits.isascii() and digits.isdigit() and len(digits) < 10:
                number = int(digits)
                return _replayed(app, app.shelf.text(number) or "", lambda: GamePage(app, number))
            case ["play", game] if game in GAMES:
                names = app.say.seats(game, GAMES[game].seats)
                table = against_computer(app.settings, game, names)
                return _stored_game(app, app.shelf.add(Save.of(table)))
            case ["setup", game] if game in GAMES:
                return SetUpPage(app, game)
            case [name, *rest] if name in ON_DEMAND:
                return LoadingPage(app, "shell.loading", lambda: _on_demand(app, name, rest))
    except RecordError as error:
        app.tell(error.message)
    set_address("")
    return HomePage(app)
