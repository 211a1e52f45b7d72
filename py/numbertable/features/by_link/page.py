"""Opening a game by link, and asking first who is looking."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from numbertable.draw.controls import button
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
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, seat_name

from .correspondence import invite
from .delivery import deliver
from .entry import sides_on
from .letters import Heading, read_letter, steps_of
from .refusals import PartingPage, RefusedPage, notice
from .saving import OpenSide, claim, copies_of, holder, shelve
from .source import LetterSource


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


def _opened(shell: Shell, address: str, seat: Seat, agreed: bool = False) -> Page:
    name = shell.settings[seating.OWN_NAME]
    stored, since, refusal, note = deliver(shell.shelf, address, seat, name, agreed=agreed)
    if note:
        shell.tell(note)
    if stored and not refusal:
        return TablePage(shell, LetterSource(shell, stored, since))
    differs = refusal == Phrase("letter.differs")
    if stored and differs and (parting := stored.side.parting(read_letter(address))):
        return PartingPage(shell, address, stored, parting, partial(_opened, shell, address, seat))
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
        asking = notice(say("link.who"), say("link.who.why"), h("div.buttons", answers))
        return asking._replace(screen="handover")

    def _go_on(self, seat: Seat) -> None:
        claim(self.shell.shelf, self._heading.id, seat)
        if page := self._page_for(seat):
            self.shell.open(page)
        else:
            self.shell.go(Route.GAMES.at(), replace=True)
            self.shell.tell(Phrase("link.who.not-here"))
