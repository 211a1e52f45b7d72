"""The form for setting up a game."""

from numbertable.draw.controls import dialog
from numbertable.draw.nodes import h
from numbertable.engine.addresses import Route
from numbertable.engine.errors import Refusal
from numbertable.engine.game import games
from numbertable.engine.options import MEMORY_AID, Chosen, Count
from numbertable.engine.players import Player, level_called
from numbertable.engine.protocols import Seat
from numbertable.engine.table import Table
from numbertable.engine.thinking import ladder
from numbertable.flow import seating
from numbertable.ui.export import offer_link
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, game_name
from numbertable.words.names import is_usual

from .class_link import link_to_table
from .draw import Form, option_words, set_up


class SetUpPage(Page):
    def __init__(self, shell: Shell, game: str, way: str) -> None:
        """Each way to play starts from the form as it was last sent that way."""
        super().__init__(shell)
        self.game, self._rules, settings = game, games()[game], shell.settings
        self._tried = False  # Until then, a half-filled field is not complained of.
        if way == "link" and (post := self._rules.by_link):
            options, name = seating.last_by_link(settings, game)
            self._form = Form(game, [name, ""], [None, None], (), post.chosen(options), None, way)
            return
        solo = seating.last_solo(settings, game) if way == "solo" else None
        last = solo or seating.last_set_up(settings, game)
        names = [
            "" if each.level or is_usual(game, seat, each.name) else each.name
            for seat, each in enumerate(last.players)
        ]
        computers = [each if each.level else None for each in last.players]
        dealt = (
            seating.was_dealt(settings, game, solo=bool(solo)) if seating.can_deal(game) else None
        )
        way = way if way == "solo" else ""
        self._form = Form(game, names, computers, self._rules.styles, last.options, dealt, way)
        if way and not solo:
            self.set_people("1")
        elif not way and len(seating.people_at(last)) < 2:
            self.set_people("2")

    def _options(self) -> list[Chosen]:
        """Hints are always there against the computer, except where they are a memory aid."""
        options = seating.chosen_at_set_up(self._form.game)
        if self._rules.help is MEMORY_AID or self._form.computers.count(None) > 1:
            options.append(self._rules.help)
        return [option for option in options if option.key in self._form.values]

    def _table(self) -> Table:
        """Raises `Refusal`, in the form's own words."""
        form = self._form
        for option in self._options():
            typed = form.values[option.key].lstrip("0")
            if isinstance(option, Count) and typed not in option.values:
                name = Phrase(option_words(form.game, option))
                raise Refusal(Phrase("setup.bad-number", option=name, most=option.most))
        values = {option.key: form.values[option.key] for option in self._options()}
        return seating.lay_today(form.game, form.players(self.shell.say), values)

    def _problem(self) -> Phrase | None:
        try:
            self._table()
        except Refusal as refusal:
            return refusal.message
        return None

    def draw(self) -> Drawing:
        say = self.shell.say
        problem = say.say(self._problem() or "") if self._tried else ""
        form = set_up(say, self._form, self._options(), problem, self)
        return Drawing("setup", form, say.say(game_name(self._form.game)), insist=True)

    def set_people(self, count: str) -> None:
        """They take the first seats, and the first rung's creatures any that are left."""
        seats, usual = self._form.computers, (ladder(self._form.game)[0] * 2)[-self._rules.seats :]
        seats[:] = [None if n < int(count) else seats[n] or usual[n] for n in range(len(seats))]

    def set_name(self, seat: Seat, name: str) -> None:
        self._form.names[seat] = name

    def set_level(self, seat: Seat, level: str) -> None:
        """A creature plays at the level of the rung that it leads."""
        led = (rung[0] for rung in ladder(self._form.game) if rung[0].style == level)
        self._form.computers[seat] = next(led, None) or Player("", level_called(level))

    def set_option(self, key: str, value: str) -> None:
        self._form.values[key] = value

    def set_dealt(self, value: str) -> None:
        self._form.dealt = value == "yes"

    def fold(self) -> None:
        self._form.unfolded = not self._form.unfolded

    def hand_out(self) -> None:
        if self._problem():
            self._tried = True
            return
        say = self.shell.say
        field = offer_link(self.shell, link_to_table(self._table(), dealt=bool(self._form.dealt)))
        how = h("p", say("setup.link.help"))
        self.shell.open_dialog(lambda: dialog(say, say("setup.link"), how, field()))

    def start(self) -> None:
        if self._problem():
            self._tried = True
            return
        table, dealt = self._table(), bool(self._form.dealt)
        if self._form.linked:
            seating.remember_by_link(self.shell.settings, table, self._form.names[0].strip())
            self.shell.go(Route.INVITE.at(table.game))
            return
        seating.remember(self.shell.settings, table, dealt=dealt)
        number = self.shell.shelf.start(seating.begin(table, dealt=dealt))
        self.shell.go(Route.GAME.at(number))
