"""Which page an address opens. Every fragment here is promised for ever."""

from typing import TYPE_CHECKING

from numbertable.errors import RecordError
from numbertable.flow.save import Save
from numbertable.flow.seating import against_computer
from numbertable.games import GAMES
from numbertable.links import is_link, read_link
from numbertable.ui.browser import set_address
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


def _stored_game(app: "App", number: int) -> Page:
    set_address(f"#game/{number}")
    return GamePage(app, number)


def page_at(app: "App", fragment: str) -> Page:
    try:
        if is_link(fragment):
            set_address("")  # The record holds the hidden cards, and must not stay in the address.
            (number,) = app.shelf.take_in([read_link(fragment)])
            return _stored_game(app, number)
        match fragment.removeprefix("#").split("/"):
            case ["game", digits] if digits.isascii() and digits.isdigit() and len(digits) < 10:
                return GamePage(app, int(digits))
            case ["play", game] if game in GAMES:
                names = app.say.seats(game, GAMES[game].seats)
                table = against_computer(app.settings, game, names)
                return _stored_game(app, app.shelf.add(Save.of(table)))
            case ["setup", game] if game in GAMES:
                return SetUpPage(app, game)
            case [name, *rest] if name in ON_DEMAND:
                return LoadingPage(app, ON_DEMAND[name], rest)
    except RecordError as error:
        app.tell(error.message)
    set_address("")
    return HomePage(app)
