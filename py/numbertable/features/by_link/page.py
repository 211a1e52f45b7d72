"""Opening a game by link, and the page that says why a link cannot be taken."""

from numbertable.draw.controls import button, link
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.surface import surface_of
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.features.play.device import DeviceSource
from numbertable.features.play.page import TablePage
from numbertable.flow import seating
from numbertable.ui.export import link_field
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase

from .correspondence import invite, steps_of
from .draw import refused
from .letters import read_letter
from .saving import OpenSide, deliver, shelve
from .source import LetterSource

# The refusals that have a title of their own.
TITLED = [f"letter.{why}" for why in ("old", "own", "behind", "cut", "newer", "stranger")]


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    match route, parts:
        case Route.GAME, [number]:
            return _resumed(shell, int(number))
        case Route.INVITE, [game] if game in games() and games()[game].by_link:
            options, name = seating.last_by_link(shell.settings, game)
            stored = shelve(shell.shelf, invite(game, options, (name, "")))
            return TablePage(shell, LetterSource(shell, stored))
        case Route.LETTER, _:
            return _opened(shell, route.at(*parts))
    return Route.HOME.at()


def _opened(shell: Shell, address: str, *, vouched: bool = False) -> Page:
    name = shell.settings[seating.OWN_NAME]
    stored, since, refusal = deliver(shell.shelf, address, name, vouched=vouched)
    if stored and not refusal:
        return TablePage(shell, LetterSource(shell, stored, since))
    return RefusedPage(shell, address, refusal or Phrase("letter.cut"), stored)


def _resumed(shell: Shell, number: int) -> Page:
    try:
        stored = OpenSide(shell.shelf, shell.shelf.numbers.key_at(number))
        return TablePage(shell, LetterSource(shell, stored))
    except RecordError:
        if (entry := shell.shelf.at(number)) and entry.checked:
            return TablePage(shell, DeviceSource(shell, number))  # Its record is all that it needs.
        raise


class RefusedPage(Page):
    """The link stays in the address, for a chat app's own "Open in browser"."""

    def __init__(self, shell: Shell, address: str, why: Phrase, stored: OpenSide | None) -> None:
        super().__init__(shell)
        self._address, self._why, self._stored = address, why, stored
        self._copying = link_field(shell, shell.browser.url_of(address))

    def draw(self) -> Drawing:
        say, key = self.shell.say, self._why.full_key
        title = say(f"{key}.title" if key in TITLED else "letter.refused.title")
        home = link(say("shell.home"), Route.HOME.at(), primary=key == "letter.newer")
        more: Child = None
        onward: Child = None
        if key == "letter.stranger":
            more = self._copying(), h("p.quiet", say("letter.stranger.how"))
        elif self._stored and key == "letter.behind":
            more = self._missed(self._stored)
            catch_up = does("catch-up", self._catch_up)
            onward = button(say("letter.catch-up"), catch_up, primary=True, weighty=True)
        elif self._stored:
            more = self._standing(self._stored)
            number = self.shell.shelf.numbers.known[self._stored.entry.key]
            onward = link(say("letter.to-game"), Route.GAME.at(number), primary=True)
        node = refused(title, say.say(self._why), more, h("div.buttons", home, onward))
        return Drawing("refused", node, title, insist=True)

    def _standing(self, stored: OpenSide) -> Child:
        """Whoever opens a stale link is probably wondering whose turn it is."""
        say, entry = self.shell.say, stored.entry
        if self.shell.shelf.is_deleted(entry.key):
            return h("p", say("letter.deleted"))
        under_way = entry.awaits in ("move", "sending", "reply")
        return under_way and h("p", h("b", say(f"letter.stands.{entry.awaits}")))

    def _missed(self, stored: OpenSide) -> Child:
        side, last = stored.read(), steps_of(read_letter(self._address))[-1].after
        table = side.heading.table
        story = surface_of(table.game).story(
            last.view(None, ()), last.moves - side.transcript.moves
        )
        say = naming(self.shell.say, table.game, table.players, seat=side.seat)
        return h("ol", (h("li", say.say(line), value=number) for number, line in story))

    def _catch_up(self) -> None:
        self.shell.open(_opened(self.shell, self._address, vouched=True))
