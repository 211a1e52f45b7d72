"""Opening a game by link, and the pages that may come first: who is looking, and a refusal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from numbertable.draw.controls import button, heading, link
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, does, h
from numbertable.draw.scene import surface_of
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import GUEST, HOST, Transcript
from numbertable.engine.errors import RecordError
from numbertable.engine.game import games
from numbertable.engine.protocols import Seat
from numbertable.features.play.device import DeviceSource
from numbertable.features.play.page import TablePage
from numbertable.flow import seating
from numbertable.storage.settings import OWN_NAME
from numbertable.ui.export import link_field
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Catalogue, Phrase, seat_name
from numbertable.words.names import isolated

from .correspondence import Parting, has_begun, invite
from .delivery import deliver
from .entry import sides_on
from .letters import Heading, read_letter, steps_of, write_letter
from .saving import OpenSide, copies_of, holder, shelve
from .source import LetterSource

# The refusals that have a title of their own.
TITLED = [f"letter.{why}" for why in ("old", "own", "cut", "newer", "stranger")]
PARTING_TITLES = {"behind": "letter.behind.title", "taken": "letter.taken.title"}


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
            options = seating.last_set_up(shell.settings, game, "link").options
            stored = shelve(shell.shelf, invite(game, options, (shell.settings[OWN_NAME], "")))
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
    name = shell.settings[OWN_NAME]
    stored, since, refusal, note = deliver(shell.shelf, address, seat, name, agreed=agreed)
    if note:
        shell.tell(note)
    if stored and not refusal:
        return TablePage(shell, LetterSource(shell, stored, since))
    differs = refusal == Phrase("letter.differs")
    if stored and differs and (parting := stored.side.parting(read_letter(address))):
        return PartingPage(shell, address, stored, parting)
    return RefusedPage(shell, address, refusal or Phrase("letter.cut"), stored)


def _resumed(shell: Shell, number: int) -> Page:
    try:
        stored = OpenSide(shell.shelf, shell.shelf.numbers.key_at(number))
    except RecordError:
        if (entry := shell.shelf.at(number)) and entry.whole:
            return TablePage(shell, DeviceSource(shell, number))  # Its record is all that it needs.
        raise
    side = stored.side

    def table_for(seat: Seat) -> Page | None:
        copies = [stored] if seat == side.seat else copies_of(shell.shelf, side.heading.id, seat)
        with suppress(RecordError):
            return TablePage(shell, LetterSource(shell, copies[0])) if copies else None
        return None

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
        asking = _notice(say("link.who"), say("link.who.why"), h("div.buttons", answers))
        return asking._replace(screen="handover")

    def _go_on(self, seat: Seat) -> None:
        for stored in copies_of(self.shell.shelf, self._heading.id, seat):
            if stored.side.brought and not self.shell.shelf.is_deleted(stored.entry.key):
                stored.write(replace(stored.side, brought=False))
        if page := self._page_for(seat):
            self.shell.open(page)
        else:
            self.shell.go(Route.GAMES.at(), replace=True)
            self.shell.tell(Phrase("link.who.not-here"))


def _notice(title: str, why: str, *offers: Child) -> Drawing:
    """It is drawn from no player's view, so it shows no hand."""
    panel = h("section.panel.advice", h("p", why, role="alert"), offers)
    return Drawing("refused", h("div.sheet-page.letter", heading(title), panel), title, insist=True)


class RefusedPage(Page):
    """The link stays in the address, for a chat app's own "Open in browser"."""

    def __init__(self, shell: Shell, address: str, why: Phrase, stored: OpenSide | None) -> None:
        super().__init__(shell)
        self._address, self._why, self._stored = address, why, stored
        self._copying = link_field(shell, shell.browser.url_of(address))

    def draw(self) -> Drawing:
        say, key, stored = self.shell.say, self._why.full_key, self._stored
        more: Child = None
        buttons: Child = link(say("shell.home"), Route.HOME.at(), primary=key == "letter.newer")
        if key == "letter.stranger":
            more = self._carrying(say("letter.carry")), h("p.quiet", say("letter.stranger.how"))
            own = Route.INVITE.at(read_letter(self._address).heading.game)
            backup = link(say("letter.stranger.import"), Route.IMPORT.at())
            buttons = backup, link(say("letter.own-game"), own)
        elif stored:
            more = key == "letter.ahead" and self._copying(primary=False), self._standing(stored)
            onward = link(say("letter.to-game"), self._game(stored), primary=True)
            buttons = self._resend(stored, say("letter.send")) or buttons, onward
        title = say(f"{key}.title" if key in TITLED else "letter.refused.title")
        return _notice(title, say.say(self._why), more, h("div.buttons", buttons))

    def _carrying(self, how: str, *, primary: bool = True) -> Child:
        """A chat's own browser has no address bar to copy the link from."""
        return h("div.advice", h("p", how), self._copying(primary=primary))

    def _game(self, stored: OpenSide) -> str:
        """Its address. `stored.number` may write, and a refused link changes nothing."""
        return Route.GAME.at(self.shell.shelf.numbers.known[stored.entry.key])

    def _standing(self, stored: OpenSide) -> Child:
        """Whoever opens a stale link is probably wondering whose turn it is."""
        say, side = self.shell.say, stored.side
        if self.shell.shelf.is_deleted(stored.entry.key):
            return h("p", say("letter.deleted"))
        return h("p", h("b", say(f"letter.stands.{'over' if side.verdict else side.awaits}")))

    def _resend(self, stored: OpenSide, words: str, *, primary: bool = False) -> Child:
        def send() -> None:
            with suppress(RecordError):  # Another tab has removed the game, or spoilt it.
                source = LetterSource(self.shell, stored)
                self.shell.open(TablePage(self.shell, source))
                source.send()

        sends = stored.side.awaits == "reply" or bool(stored.side.verdict)
        return sends and button(words, does("resend", send), primary=primary, weighty=True)


class PartingPage(RefusedPage):
    """Where a link and the game parted, and what to do, in words that accuse nobody."""

    _stored: OpenSide

    def __init__(self, shell: Shell, address: str, stored: OpenSide, parting: Parting) -> None:
        super().__init__(shell, address, Phrase("letter.differs"), stored)
        self._side, self._letter, self._parting = stored.side, read_letter(address), parting
        self._before = stored.side.steps[parting.shared - 1]  # The last that the two share.

    def draw(self) -> Drawing:
        say, parting, why = self._naming(self._side.heading), self._parting, self._parting.why
        if why == "second":
            return self._second()
        lacks_a_hand = why in ("lost", "elsewhere")
        tells = why == "taken" and self._stored.is_saved and not parting.yields
        tell = tells and button(say("letter.tell"), does("tell", self._tell), primary=True)
        forks = parting.shared < len(self._side.steps)
        here = self._way(say("letter.way.here"), self._side.heading, self._side.transcript)
        there = self._way(say("letter.way.link"), self._letter.heading, parting.steps[-1], forks)
        keeps = not (parting.yields or tells or lacks_a_hand)
        return _notice(
            say(PARTING_TITLES.get(why, "letter.differs")),
            say(f"letter.{why}", number=self._before.moves + 1),
            lacks_a_hand and self._carrying(say("letter.carry.hand")),
            parting.can_follow and (here, there),
            h("p", " ".join(self._advice(say))),
            h("div.buttons", tell, self._choices(keeps=keeps)),
        )

    def _naming(self, game: Heading) -> Catalogue:
        return naming(self.shell.say, game.game, game.table.players, seat=self._side.seat)

    def _way(self, title: str, game: Heading, last: Transcript, forks: bool = False) -> Child:
        """The moves since the parting, in one of the ways that the game went."""
        say, before = self._naming(game), self._before
        story = surface_of(game.game).story(last.view(None, ()), last.moves - before.moves)
        lines = [h("li", say.say(phrase), value=number) for number, phrase in story]
        if lines and forks and before.picking:  # One pick reads just like another.
            words = say("letter.other-hand", player=seat_name(game.game, before.due or 0))
            lines[0] = h("li", words, value=story[0][0])
        return bool(lines) and h("div.way", h("h2", title), h("ol", lines))

    def _advice(self, say: Catalogue) -> Iterator[str]:
        side, parting, why = self._side, self._parting, self._parting.why
        friend, own = seat_name(side.heading.game, 1 - side.seat), self._before.due == side.seat
        if why != "taken" and parting.can_follow and parting.told and not own:
            over = side.view().to_move is None
            yield say("letter.seen.cards" if over else "letter.seen", player=friend)
        if parting.yields and why != "behind":
            yield say("letter.follow.own" if own else "letter.follow.how")
        elif why == "parted" and self._before.picking and not own:
            yield say("letter.switch", player=friend)
        else:
            yield say(f"letter.{why}.how", player=friend)
            if why == "taken" and parting.can_follow:
                yield say("letter.switch", player=friend)

    def _choices(self, *, keeps: bool) -> Child:
        """Staying with this browser's game, which is the main one if it `keeps`, or switching."""
        say, parting, game = self.shell.say, self._parting, self._game(self._stored)
        words = say("letter.catch-up" if parting.why == "behind" else "letter.follow")
        follow = button(words, does("catch-up", self._follow), primary=parting.yields, weighty=True)
        resend = parting.why != "taken" or keeps
        keep = resend and self._resend(self._stored, say("letter.keep.send"), primary=keeps)
        return keep or link(say("letter.keep"), game, primary=keeps), parting.can_follow and follow

    def _second(self) -> Drawing:
        """The link has another answer to the invitation. Only its reader knows whose that is."""
        side, letter, say = self._side, self._letter, self._naming(self._side.heading)
        host, name = seat_name(side.heading.game, HOST), letter.heading.names[GUEST]
        taken, seated = has_begun(steps_of(letter)), has_begun(side.steps)
        is_theirs = name != side.name if name and side.name else side.sent
        keeps = seated and not taken
        start = does("own-game", self._start_own, leaving=taken and not seated)
        own = button(say("letter.own-game"), start, primary=is_theirs and not keeps, weighty=True)
        ways = [
            h("div.advice", h("p", say("letter.second.theirs", player=host)), own),
            self._carrying(say("letter.second.yours"), primary=not (is_theirs or keeps)),
        ]
        return _notice(
            say("letter.second.title" if taken else "letter.also.title"),
            say("letter.second" if taken else "letter.also", player=host),
            name and h("p", say("letter.second.name", name=isolated(name))),
            ways if is_theirs else ways[::-1],
            not keeps and h("p.quiet", say("letter.second.how", player=host)),
            h("div.buttons", self._choices(keeps=keeps)),
        )

    def _follow(self) -> None:
        """Agreeing is only to what this page has shown, which another tab may have changed."""
        agreed = not self._stored.stale
        self.shell.open(_opened(self.shell, self._address, self._side.seat, agreed=agreed))

    def _start_own(self, *, leaving: bool) -> None:
        """A reply would bring the game back."""
        if leaving and not self._stored.stale:
            self.shell.shelf.delete(self._stored.entry.key)
        self.shell.go(Route.INVITE.at(self._side.heading.game))

    def _tell(self) -> None:
        shell, say = self.shell, self.shell.say
        url = shell.browser.url_of(write_letter(self._side.shared_letter))
        shell.sharing.send(f"{say('link.taken')}\n{url}")
        with suppress(RecordError):
            shell.open(TablePage(shell, LetterSource(shell, self._stored)))
        shell.show(say("letter.tell"), h("p", say("letter.tell.how")), link_field(shell, url))
