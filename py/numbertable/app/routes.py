"""Which page an address opens."""

from collections.abc import Callable
from typing import cast

from numbertable.draw.scene import surface_of
from numbertable.engine.addresses import Route, is_tidy, read_address
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.records.links import GAME_LINKS, read_link
from numbertable.engine.steps import Progress
from numbertable.engine.text import whole_number
from numbertable.features.by_link.entry import SideEntry
from numbertable.features.daily.deal import DealEntry, DealSource
from numbertable.features.home.page import HomePage
from numbertable.features.ladder import rungs
from numbertable.features.people.score import ScoredSource
from numbertable.features.play.page import TablePage
from numbertable.features.setup.class_link import sit_down, table_at
from numbertable.features.setup.page import SetUpPage
from numbertable.storage.merging import take_link
from numbertable.storage.save import Save
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Page, Shell, seat_names
from numbertable.words import Phrase

# The stored games that a feature lists, by a note in their saves.
KINDS = SideEntry, DealEntry, rungs.LearnEntry
LONG = 10_000  # Characters in a link or a stored game that takes a moment to replay.
UNKNOWN = Phrase("shell.unknown-address")

# These features are imported only when they are asked for. Each has `page_at` in its `page.py`,
# which is given the shell, the route and its parts, and gives a page or another address to go to.
LATER = {
    Route.INVITE: "by_link",
    Route.LETTER: "by_link",
    Route.LADDER: "ladder",
    Route.REPLAY: "review",
    Route.REVIEW: "review",
    Route.GAMES: "library",
    Route.IMPORT: "library",
    Route.DAILY: "daily",
    Route.PUZZLE: "puzzle",
    Route.SHARED_PUZZLE: "puzzle",
    Route.PRINT: "print",
    Route.PEOPLE: "people",
}


def page_at(shell: Shell, address: str, *, starting: bool) -> Page:
    if not is_tidy(address):
        return _tidying(shell, address)
    route, parts = read_address(address)

    def later(feature: str) -> Page:
        async def load(_: Progress) -> Page | str:
            module = await shell.import_later(f"numbertable.features.{feature}.page")
            if (page := module.page_at(shell, route, parts)) == Route.HOME.at():
                raise RecordError(UNKNOWN)
            return cast(Page | str, page)

        return LoadingPage(shell, shell.say("shell.loading"), load)

    def replayed(text: str, number: Callable[[], int]) -> Page:
        """Say so before a long game holds the page still. At start-up, the loading bar does."""

        async def load(_: Progress) -> Page:
            await shell.clock.painted()
            return _table(shell, number())

        if len(text) < LONG or starting:
            return _table(shell, number())
        return LoadingPage(shell, shell.say("save.opening"), load)

    try:
        match route, parts:
            case _ if route in GAME_LINKS:
                shell.browser.set_address(Route.HOME.at())  # The record holds the hidden cards.
                shelf, playing = shell.shelf, shell.people.playing
                return replayed(address, lambda: take_link(shelf, read_link(address), playing))
            case Route.GAME, [digits] if (number := whole_number(digits)) is not None:
                if isinstance(entry := shell.shelf.at(number), SideEntry):
                    return later("by_link")
                return replayed(entry.text if entry else "", lambda: number)
            case Route.GAME, [_, _]:
                return later("by_link")
            case Route.TABLE, [game, *options] if game in games():
                save = table_at(game, options, seat_names(shell, game), shell.people.playing)
                return _table(shell, sit_down(shell.shelf, save))
            case Route.PLAY, [game, *words] if game in games():
                if words == [rungs.NEXT] and (begun := rungs.under_way(shell, game)):
                    return _table(shell, begun)
                return _against_the_computer(shell, rungs.game_at(shell, game, words))
            case Route.LEARN, [game, *_] if game in games() and (deal := surface_of(game).learn):
                return _table(shell, rungs.learn(shell, game, deal))
            case Route.SETUP, [game, *way] if game in games():
                return SetUpPage(shell, game, "/".join(way))
            case Route.PUZZLE, []:
                return later("daily")
            case Route(), _ if route in LATER:
                return later(LATER[route])
            case _ if route is not Route.HOME:
                shell.tell(UNKNOWN)
    except RecordError as error:
        shell.tell(error.message)
    shell.browser.set_address(Route.HOME.at())
    return HomePage(shell)


def _tidying(shell: Shell, address: str) -> Page:
    """An address that another program has changed is read as Import would read it."""

    async def load(_: Progress) -> str:
        messages = await shell.import_later("numbertable.engine.records.messages")
        if tidy := messages.address_in(address):
            return str(tidy)
        raise RecordError(UNKNOWN)

    return LoadingPage(shell, shell.say("shell.loading"), load)


def _table(shell: Shell, number: int) -> Page:
    source = DealSource if isinstance(shell.shelf.at(number), DealEntry) else ScoredSource
    return TablePage(shell, source(shell, number))


def _against_the_computer(shell: Shell, save: Save) -> Page:
    async def deal(_: Progress) -> Page:
        return _table(shell, shell.shelf.start(await rungs.with_hands(shell, save)))

    if save.dealt:
        return LoadingPage(shell, shell.say("shell.loading"), deal)
    return _table(shell, shell.shelf.start(save))
