"""Opening a game by link, and the pages that may come first: who is looking, and a refusal."""

from collections.abc import Callable
from functools import partial

from numbertable.draw.controls import button, link
from numbertable.draw.dialogs import dialog
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import GUEST, HOST
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.protocols import Seat
from numbertable.features.play.device import DeviceSource
from numbertable.features.play.page import TablePage
from numbertable.flow import seating
from numbertable.ui.export import link_field
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, seat_name
from numbertable.words.names import isolated

from .correspondence import Correspondence, Parting, has_begun, invite, steps_of
from .delivery import deliver
from .draw import notice
from .entry import SideEntry, sides_on
from .letters import Heading, Letter, read_letter, write_letter
from .parting import explained
from .saving import OpenSide, claim, copies_of, holder, readable, shelve
from .source import LetterSource

# The refusals that have a title of their own.
TITLED = [f"letter.{why}" for why in ("old", "own", "cut", "newer", "stranger")]


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    match route, parts:
        case Route.GAME, [number]:
            return _resumed(shell, int(number))
        case Route.GAME, [number, match]:
            sides = [entry.number for entry in sides_on(shell.shelf) if entry.match[-8:] == match]
            if not sides:
                raise RecordError(Phrase("link.elsewhere"))
            return _resumed(shell, min(sides, key=lambda each: str(each) != number))
        case Route.INVITE, [game] if game in games() and games()[game].by_link:
            options, name = seating.last_by_link(shell.settings, game)
            stored = shelve(shell.shelf, invite(game, options, (name, "")))
            return TablePage(shell, LetterSource(shell, stored))
        case Route.LETTER, _:
            return _arrived(shell, route.at(*parts))
    return Route.HOME.at()


def _arrived(shell: Shell, address: str) -> Page:
    try:
        letter = read_letter(address)
        reader = GUEST if steps_of(letter)[-1].writer == HOST else HOST
    except RecordError as error:
        return RefusedPage(shell, address, error.message, None)
    if (seat := holder(shell.shelf, letter.heading.id)) is None:
        return WhoPage(shell, letter.heading, reader, partial(_opened, shell, address))
    return _opened(shell, address, seat)


def _opened(shell: Shell, address: str, seat: Seat, *, agreed: bool = False) -> Page:
    name = shell.settings[seating.OWN_NAME]
    stored, since, refusal, note = deliver(shell.shelf, address, seat, name, agreed=agreed)
    if note:
        shell.tell(note)
    if stored and not refusal:
        return TablePage(shell, LetterSource(shell, stored, since))
    return RefusedPage(shell, address, refusal or Phrase("letter.cut"), stored)


def _resumed(shell: Shell, number: int) -> Page:
    try:
        stored = OpenSide(shell.shelf, shell.shelf.numbers.key_at(number))
        side = stored.read()
    except RecordError:
        if (entry := shell.shelf.at(number)) and entry.whole:
            return TablePage(shell, DeviceSource(shell, number))  # Its record is all that it needs.
        raise

    def table_for(seat: Seat) -> Page | None:
        copies = [stored] if seat == side.seat else copies_of(shell.shelf, side.heading.id, seat)
        return next((TablePage(shell, LetterSource(shell, s)) for s, _ in readable(copies)), None)

    if side.verdict or holder(shell.shelf, side.heading.id) == side.seat:
        return TablePage(shell, LetterSource(shell, stored))
    return WhoPage(shell, side.heading, side.seat, table_for)


class WhoPage(Page):
    """The privacy screen of a device that holds both seats, or a seat that a backup brought."""

    def __init__(
        self, shell: Shell, heading: Heading, likely: Seat, page_for: Callable[[Seat], Page | None]
    ) -> None:
        super().__init__(shell)
        self._heading, self._likely, self._page_for = heading, likely, page_for

    def draw(self) -> Drawing:
        game = self._heading.game
        say = naming(self.shell.say, game, self._heading.table.players)

        def answer(action: str, seat: Seat) -> Child:
            words = say("continue.handover", player=seat_name(game, seat))
            if self._heading.names[1 - seat] and not self._heading.names[seat]:
                words = say("link.who.other", player=seat_name(game, 1 - seat))
            return button(words, does(action, self._go_on, seat), weighty=True)

        answers = answer("continue", self._likely), answer("other-seat", 1 - self._likely)
        node = notice(say("link.who"), say("link.who.why"), h("div.buttons", answers))
        return Drawing("handover", node, say("link.who"), insist=True)

    def _go_on(self, seat: Seat) -> None:
        claim(self.shell.shelf, self._heading.id, seat)
        if page := self._page_for(seat):
            self.shell.open(page)
        else:
            self.shell.go(Route.GAMES.at(), replace=True)
            self.shell.tell(Phrase("link.who.not-here"))


def _refusal(title: str, why: str, *offers: Child) -> Drawing:
    return Drawing("refused", notice(title, why, *offers), title, insist=True)


class RefusedPage(Page):
    """The link stays in the address, for a chat app's own "Open in browser"."""

    def __init__(self, shell: Shell, address: str, why: Phrase, stored: OpenSide | None) -> None:
        super().__init__(shell)
        self._address, self._why, self._stored = address, why, stored
        self._copying = link_field(shell, shell.browser.url_of(address))
        # As it was when the link came: agreeing is to what this page has shown.
        self._side = next((side for _, side in readable([stored] if stored else [])), None)

    def draw(self) -> Drawing:
        say, key, stored, side = self.shell.say, self._why.full_key, self._stored, self._side
        title = say(f"{key}.title" if key in TITLED else "letter.refused.title")
        why = say.say(self._why)
        more: Child = None
        buttons: Child = link(say("shell.home"), Route.HOME.at(), primary=key == "letter.newer")
        if key == "letter.stranger":
            more = self._carrying(say("letter.carry")), h("p.quiet", say("letter.stranger.how"))
            own = Route.INVITE.at(read_letter(self._address).heading.game)
            backup = link(say("letter.stranger.import"), Route.IMPORT.at())
            buttons = backup, link(say("letter.own-game"), own)
        elif stored and side:
            game = Route.GAME.at(self.shell.shelf.numbers.known[stored.entry.key])
            letter = key == "letter.differs" and read_letter(self._address)
            if letter and (parting := side.parting(letter)):
                if parting.why == "second":
                    return self._second(side, letter, parting, game)
                title, why, more = explained(say, side, letter, parting)
                tells = parting.why == "taken" and stored.is_saved and not parting.yields
                tell = button(say("letter.tell"), does("tell", self._tell, side), primary=True)
                keeps = not (parting.yields or tells or parting.lacks_a_hand)
                more = parting.lacks_a_hand and self._carrying(say("letter.carry.hand")), more
                buttons = tells and tell, self._choices(side, parting, game, keeps=keeps)
            else:
                carrying = key == "letter.ahead" and self._copying(primary=False)
                more = carrying, self._standing(stored)
                onward = link(say("letter.to-game"), game, primary=True)
                buttons = self._resend(side, say("letter.send")) or buttons, onward
        return _refusal(title, why, more, h("div.buttons", buttons))

    def _carrying(self, how: str, *, primary: bool = True) -> Child:
        """A chat's own browser has no address bar to copy the link from."""
        return h("div.advice", h("p", how), self._copying(primary=primary))

    def _resend(self, side: Correspondence, words: str, *, primary: bool = False) -> Child:
        sends = side.awaits == "reply" or bool(side.verdict)
        return sends and button(words, does("resend", self._send), primary=primary, weighty=True)

    def _choices(self, side: Correspondence, parting: Parting, game: str, *, keeps: bool) -> Child:
        """Staying with this browser's game, which is the main one if it `keeps`, or switching."""
        say = self.shell.say
        words = say("letter.catch-up" if parting.why == "behind" else "letter.follow")
        follow = button(words, does("catch-up", self._follow), primary=parting.yields, weighty=True)
        resend = parting.why != "taken" or keeps
        keep = resend and self._resend(side, say("letter.keep.send"), primary=keeps)
        return keep or link(say("letter.keep"), game, primary=keeps), parting.can_follow and follow

    def _second(self, side: Correspondence, letter: Letter, parting: Parting, game: str) -> Drawing:
        """The link has another answer to the invitation. Only its reader knows whose that is."""
        say = naming(self.shell.say, side.heading.game, side.heading.table.players)
        host, name = seat_name(side.heading.game, HOST), letter.heading.names[GUEST]
        taken, seated = has_begun(steps_of(letter)), has_begun(side.steps)
        is_theirs = name != side.name if name and side.name else side.sent
        keeps = seated and not taken
        start = does("own-game", self._start_own, side, leaving=taken and not seated)
        own = button(say("letter.own-game"), start, primary=is_theirs and not keeps, weighty=True)
        ways = [
            h("div.advice", h("p", say("letter.second.theirs", player=host)), own),
            self._carrying(say("letter.second.yours"), primary=not (is_theirs or keeps)),
        ]
        return _refusal(
            say("letter.second.title" if taken else "letter.also.title"),
            say("letter.second" if taken else "letter.also", player=host),
            name and h("p", say("letter.second.name", name=isolated(name))),
            ways if is_theirs else ways[::-1],
            not keeps and h("p.quiet", say("letter.second.how", player=host)),
            h("div.buttons", self._choices(side, parting, game, keeps=keeps)),
        )

    def _start_own(self, side: Correspondence, *, leaving: bool) -> None:
        """A reply would bring the game back."""
        if leaving and self._stored and not self._stored.stale:
            self.shell.shelf.delete(self._stored.entry.key)
        self.shell.go(Route.INVITE.at(side.heading.game))

    def _tell(self, side: Correspondence) -> None:
        shell, say = self.shell, self.shell.say
        url = shell.browser.url_of(write_letter(side.shared_letter))
        shell.sharing.send(f"{say('link.taken')}\n{url}")
        field, how = link_field(shell, url), h("p", say("letter.tell.how"))
        self._open_the_game()
        shell.open_dialog(lambda: dialog(say, say("letter.tell"), how, field()))

    def _standing(self, stored: OpenSide) -> Child:
        """Whoever opens a stale link is probably wondering whose turn it is."""
        say, entry = self.shell.say, SideEntry(stored.entry.key, stored.entry.text)
        if self.shell.shelf.is_deleted(entry.key):
            return h("p", say("letter.deleted"))
        return h("p", h("b", say(f"letter.stands.{'over' if entry.over else entry.awaits}")))

    def _follow(self) -> None:
        if self._stored and self._side:
            agreed = not self._stored.stale
            self.shell.open(_opened(self.shell, self._address, self._side.seat, agreed=agreed))

    def _send(self) -> None:
        if source := self._open_the_game():
            source.send()

    def _open_the_game(self) -> LetterSource | None:
        for stored, _ in readable([self._stored] if self._stored else []):
            source = LetterSource(self.shell, stored)
            self.shell.open(TablePage(self.shell, source))
            return source
        return None
