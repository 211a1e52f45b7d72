"""The addresses of a game by link, and the page that says why a link cannot be taken."""

from numbertable.draw.by_link import refused
from numbertable.draw.controls import link
from numbertable.draw.nodes import Child, h
from numbertable.engine.errors import RecordError
from numbertable.engine.finding import games
from numbertable.flow import seating
from numbertable.flow.correspondence import invite
from numbertable.flow.postbox import Pigeonhole, deliver, shelve
from numbertable.ui import browser
from numbertable.ui.pages.game_page import GamePage
from numbertable.ui.pages.link_page import LinkPage
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import link_field
from numbertable.words import Phrase

TITLES = {
    "letter.old": "letter.old.title",
    "letter.own": "letter.own.title",
    "letter.cut": "letter.cut.title",
    "letter.newer": "letter.newer.title",
    "letter.stranger": "letter.stranger.title",
}


def page_at(shell: Shell, path: list[str]) -> Page | str:
    """`path` is the whole of the address, since three kinds lead here."""
    match path:
        case ["game", number]:
            return _stored(shell, int(number))
        case ["invite", game] if game in games() and games()[game].by_link:
            options, name = seating.last_by_link(shell.settings, game)
            return LinkPage(shell, shelve(shell.shelf, invite(game, options, (name, ""))))
        case ["turn", fragment]:
            hole, since, refusal = deliver(shell.shelf, fragment, shell.settings[seating.OWN_NAME])
            if refusal or not hole:
                return RefusedPage(shell, fragment, refusal or Phrase("letter.cut"), hole)
            return LinkPage(shell, hole, since)
    return ""


def _stored(shell: Shell, number: int) -> Page:
    try:
        return LinkPage(shell, Pigeonhole(shell.shelf, shell.shelf.numbers.key_at(number) or ""))
    except RecordError:
        if (entry := shell.shelf.at(number)) and entry.checked:
            return GamePage(shell, number)  # The record is all that a checked game needs.
        raise


class RefusedPage(Page):
    """The link stays in the address, for a chat app's own "Open in browser"."""

    def __init__(self, shell: Shell, fragment: str, why: Phrase, hole: Pigeonhole | None) -> None:
        super().__init__(shell)
        self._why, self._hole = why, hole
        self._copying = link_field(self, browser.address_of(fragment))

    def draw(self) -> Drawing:
        say, key = self.shell.say, self._why.full_key
        title = say(TITLES.get(key, "letter.refused.title"))
        home = link(say("shell.home"), "#", primary=key == "letter.newer")
        offers: Child = h("div.buttons", home)
        if self._hole:
            game = link(say("letter.to-game"), f"#game/{self._hole.number}", primary=True)
            offers = h("div.buttons", home, game)
        elif key == "letter.stranger":
            offers = self._copying(), h("p.quiet", say("letter.stranger.how")), offers
        return Drawing("refused", refused(title, say.say(self._why), offers), title, insist=True)
