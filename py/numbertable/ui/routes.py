"""Which page an address opens. Every fragment here is promised for ever."""

from collections.abc import Callable
from importlib import import_module

from numbertable.engine.errors import RecordError
from numbertable.engine.finding import games
from numbertable.engine.links import is_link, read_link
from numbertable.engine.players import LEVELS, Level, level_called
from numbertable.engine.steps import Progress
from numbertable.flow.intake import take_link
from numbertable.flow.seating import against_computer, at_level, begin, was_dealt
from numbertable.flow.table_links import table_at
from numbertable.ui.browser import painted, set_address
from numbertable.ui.extras import load_extras
from numbertable.ui.pages.game_page import GamePage
from numbertable.ui.pages.home_page import HomePage
from numbertable.ui.pages.loading_page import LoadingPage
from numbertable.ui.pages.page import Page, Shell, seat_names
from numbertable.ui.pages.set_up_page import SetUpPage
from numbertable.words import Phrase

# From the rest of an address: its page, or another address to go to.
Route = Callable[[Shell, list[str]], Page | str]
LONG = 10_000  # Characters in a link or a stored game that takes a moment to replay.


# The first word of an address, and the module of `ui/pages` that is imported only to answer it.
ON_DEMAND = {
    "games": "library_page",
    "replay": "replay_page",
    "review": "review_page",
    "learn": "lesson_page",
    "puzzle": "puzzle_page",
    "daily": "daily_page",
    "print": "print_page",
}


def _on_demand(shell: Shell, module: str, path: list[str]) -> Page:
    async def later(_: Progress) -> Page | str:
        await load_extras()
        route: Route = import_module(f"numbertable.ui.pages.{module}").page_at
        return route(shell, path)

    return LoadingPage(shell, Phrase("shell.loading"), later)


def _replayed(shell: Shell, text: str, make: Callable[[], Page], starting: bool) -> Page:
    """Say so before a long game holds the page still. At start-up, the loading bar does."""
    if len(text) < LONG or starting:
        return make()

    async def later(_: Progress) -> Page:
        await painted()
        return make()

    return LoadingPage(shell, Phrase("save.opening"), later)


def _linked_game(shell: Shell, fragment: str) -> Page:
    return _stored_game(shell, take_link(shell.shelf, read_link(fragment)))


def _stored_game(shell: Shell, number: int) -> Page:
    set_address(f"#game/{number}")
    return GamePage(shell, number)


def _against_computer(shell: Shell, game: str, level: Level | None) -> Page:
    table = against_computer(shell.settings, game, seat_names(shell, game))
    dealt = was_dealt(shell.settings, game, solo=True)
    save = begin(at_level(table, level) if level else table, dealt=dealt)
    return _stored_game(shell, shell.shelf.add(save))


def page_at(shell: Shell, fragment: str, *, starting: bool) -> Page:
    try:
        if is_link(fragment):
            set_address("")  # The record holds the hidden cards, and must not stay in the address.
            return _replayed(shell, fragment, lambda: _linked_game(shell, fragment), starting)
        if fragment.startswith("#turn"):
            return _on_demand(shell, "letter_page", ["turn", fragment])
        match fragment.removeprefix("#").partition("?")[0].rstrip("/").split("/"):
            case ["game", digits] if digits.isascii() and digits.isdigit() and len(digits) < 10:
                number = int(digits)
                if (entry := shell.shelf.at(number)) and entry.post is not None:
                    return _on_demand(shell, "letter_page", ["game", digits])
                text = entry.text if entry else ""
                return _replayed(shell, text, lambda: GamePage(shell, number), starting)
            case ["table", game, *parts] if game in games():
                save = table_at(game, parts, seat_names(shell, game))
                return _stored_game(shell, shell.shelf.add(save))
            case ["play", game] if game in games():
                return _against_computer(shell, game, None)
            case ["play", game, level] if game in games() and level in LEVELS:
                return _against_computer(shell, game, level_called(level))
            case ["invite", game]:
                return _on_demand(shell, "letter_page", ["invite", game])
            case ["setup", game] if game in games():
                return SetUpPage(shell, game)
            case [name, *rest] if name in ON_DEMAND:
                return _on_demand(shell, ON_DEMAND[name], rest)
    except RecordError as error:
        shell.tell(error.message)
    set_address("")
    return HomePage(shell)
