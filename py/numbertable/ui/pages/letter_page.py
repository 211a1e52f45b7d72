"""The addresses of a game by link, and the page that says why a link cannot be taken."""

from numbertable.draw.actions import does
from numbertable.draw.by_link import refused
from numbertable.draw.controls import button, link
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, h
from numbertable.draw.surface import surface_of
from numbertable.engine.errors import RecordError
from numbertable.engine.finding import games
from numbertable.engine.letters import read_letter
from numbertable.flow import seating
from numbertable.flow.correspondence import invite, steps_of
from numbertable.flow.postbox import Pigeonhole, deliver, read_side, shelve
from numbertable.ui import browser
from numbertable.ui.pages.game_page import GamePage
from numbertable.ui.pages.link_page import LinkPage
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.ui.pages.sharing import link_field
from numbertable.words import Phrase

TITLES = {
    "letter.old": "letter.old.title",
    "letter.own": "letter.own.title",
    "letter.behind": "letter.behind.title",
    "letter.cut": "letter.cut.title",
    "letter.newer": "letter.newer.title",
    "letter.stranger": "letter.stranger.title",
}
STANDINGS = {
    "move": "letter.stands.move",
    "sending": "letter.stands.sending",
    "reply": "letter.stands.reply",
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
            return _opened(shell, fragment)
    return ""


def _opened(shell: Shell, fragment: str, *, vouched: bool = False) -> Page:
    name = shell.settings[seating.OWN_NAME]
    hole, since, refusal = deliver(shell.shelf, fragment, name, vouched=vouched)
    if hole and not refusal:
        return LinkPage(shell, hole, since)
    return RefusedPage(shell, fragment, refusal or Phrase("letter.cut"), hole)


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
        self._fragment, self._why, self._hole = fragment, why, hole
        self._copying = link_field(self, browser.address_of(fragment))

    def draw(self) -> Drawing:
        say, key = self.shell.say, self._why.full_key
        title = say(TITLES.get(key, "letter.refused.title"))
        home = link(say("shell.home"), "#", primary=key == "letter.newer")
        more: Child = None
        onward: Child = None
        if key == "letter.stranger":
            more = self._copying(), h("p.quiet", say("letter.stranger.how"))
        elif self._hole and key == "letter.behind":
            more = self._missed(self._hole)
            catch_up = does("catch-up", self._catch_up)
            onward = button(say("letter.catch-up"), catch_up, primary=True, weighty=True)
        elif self._hole:
            more = self._standing(self._hole)
            onward = link(say("letter.to-game"), f"#game/{self._hole.number}", primary=True)
        node = refused(title, say.say(self._why), more, h("div.buttons", home, onward))
        return Drawing("refused", node, title, insist=True)

    def _standing(self, hole: Pigeonhole) -> Child:
        """Whoever opens a stale link is probably wondering whose turn it is."""
        say, entry = self.shell.say, hole.entry
        if self.shell.shelf.is_deleted(entry.key):
            return h("p", say("letter.deleted"))
        words = STANDINGS.get(entry.awaits)
        return bool(words and entry.text) and h("p", h("b", say(str(words))))

    def _missed(self, hole: Pigeonhole) -> Child:
        side, last = read_side(hole.entry.post), steps_of(read_letter(self._fragment))[-1].after
        table = side.heading.table
        story = surface_of(table.game).story(
            last.view(None, ()), last.moves - side.transcript.moves
        )
        say = naming(self.shell.say, table.game, table.players, seat=side.seat)
        return h("ol", (h("li", say.say(line), value=number) for number, line in story))

    def _catch_up(self) -> None:
        self.shell.open(_opened(self.shell, self._fragment, vouched=True))
