"""The seats: who plays, and by which rules."""

from functools import cache

from numbertable.draw.nodes import does, h
from numbertable.engine.addresses import Route
from numbertable.engine.by_link import NAME_LIMIT
from numbertable.engine.errors import Refusal
from numbertable.engine.game import games
from numbertable.engine.options import MEMORY_AID, Chosen, Count
from numbertable.engine.protocols import Seat
from numbertable.engine.table import Table
from numbertable.engine.thinking import ladder
from numbertable.features.people.editing import admit, edit
from numbertable.features.people.score import wins
from numbertable.flow import seating
from numbertable.storage.people import newcomer
from numbertable.storage.settings import OWN_NAME
from numbertable.ui.export import offer_link
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.words import Phrase, game_name

from . import draw
from .class_link import link_to_table
from .draw import DEALT, PRESETS, Form, option_words
from .seats import Seats


class SetUpPage(Page):
    def __init__(self, shell: Shell, game: str, way: str) -> None:
        """Each way to play starts as it was last set up that way."""
        super().__init__(shell)
        self.game, self._rules, settings = game, games()[game], shell.settings
        self._problem: Phrase | None = None  # A half-filled field is not complained of.
        self._seats = Seats(shell, game, alone=way in ("solo", "link"))
        self._wins = cache(lambda *keys: wins(shell.shelf.entries(), game, keys))
        last = seating.last_set_up(settings, game, way if way in ("solo", "link") else "set-up")
        options = *seating.chosen_at_set_up(game), self._rules.help
        usual = {each.key: each.default for each in options}
        values = usual | dict(last.options) | {DEALT.key: "yes" if last.dealt else "no"}
        self._form = Form(game, values, settings[f"preset/{game}"])
        if way == "link" and (post := self._rules.by_link):
            name = settings[OWN_NAME] or self._seats.people()[0].name[:NAME_LIMIT]
            self._form = Form(game, post.chosen(last.options), own_name=name)

    def _asked(self) -> list[Chosen]:
        """Hints are always there against the computer, except where they are a memory aid."""
        form, people, help = self._form, len(self._seats.keys), self._rules.help
        options: list[Chosen] = [DEALT] if people and seating.can_deal(form.game) else []
        options += seating.chosen_at_set_up(form.game)
        if help is MEMORY_AID or people > 1 or form.own_name is not None:
            options.append(help)
        return [option for option in options if option.key in form.values]

    def _table(self) -> Table:
        """Raises `Refusal`, in the form's own words."""
        form = self._form
        for option in self._asked():
            typed = form.values[option.key].lstrip("0")
            if isinstance(option, Count) and typed not in option.values:
                name = Phrase(option_words(form.game, option))
                raise Refusal(Phrase("setup.bad-number", option=name, most=option.most))
        values = {option.key: form.values[option.key] for option in self._asked()}
        return seating.lay_today(form.game, self._seats.players(), values)

    def _checked(self) -> Table | None:
        """None if the form has a problem, which is then told until it is mended."""
        try:
            table, self._problem = self._table(), None
        except Refusal as refusal:
            table, self._problem = None, refusal.message
        return table

    def _values_of(self, preset: str) -> dict[str, str]:
        """A preset leaves the length of the game, and who starts, as they are."""
        usual = {each.key: each.default for each in self._asked() if not isinstance(each, Count)}
        return usual | dict(self._rules.presets.get(preset, {}))

    def draw(self) -> Drawing:
        say, form, seats = self.shell.say, self._form, self._seats
        problem = say.say(self._problem) if self._problem and not self._checked() else ""
        fits = (
            p for p in (form.preset, *PRESETS) if self._values_of(p).items() <= form.values.items()
        )
        preset = next((each for each in fits if each in PRESETS), "")
        score = self._wins(*seats.keys) if seats.keys[1:] else []
        sat = seats.people(), seats.players(), seats.everyone()
        table = draw.Seated(*sat, score, self._change, seats.toggle, self._add)
        ways = does("hand-out", self._hand_out), does("continue", self._start)
        node = draw.set_up(say, form, table, preset, self._asked(), problem, self._choose, *ways)
        return Drawing("setup", node, say.say(game_name(form.game)), insist=True)

    def _add(self) -> None:
        self._seats.keep()
        if person := admit(self.shell, newcomer(self._seats.everyone())):
            self._seats.toggle(person.key)
            edit(self.shell, person)

    def _change(self, seat: Seat) -> None:
        shell, people = self.shell, self._seats.people()
        if seat < len(people):
            self._seats.keep()
            edit(shell, people[seat])
            return

        def choose(style: str) -> None:
            self._seats.put(seat, style)
            shell.close_dialog()

        leads, now = [rung[0] for rung in ladder(self._form.game)], self._seats.players()[seat]
        shell.open_dialog(lambda: draw.creatures(shell.say, leads, now, choose))

    def _choose(self, preset: str) -> None:
        self._form.preset = preset
        self._form.values |= self._values_of(preset)

    def _hand_out(self) -> None:
        say, dealt = self.shell.say, self._form.values[DEALT.key] == "yes"
        if table := self._checked():
            field = offer_link(self.shell, link_to_table(table, dealt=dealt))
            self.shell.show(say("setup.link"), h("p", say("setup.link.help")), field)

    def _start(self) -> None:
        shell, form = self.shell, self._form
        if (table := self._checked()) is None:
            return
        if form.own_name is not None:
            shell.settings[f"link/{table.game}"] = table.record()
            shell.settings[OWN_NAME] = form.own_name.strip()
            shell.go(Route.INVITE.at(table.game))
            return
        self._seats.keep()
        keys = self._seats.keys or [shell.people.playing]
        if len(keys) == 1:
            shell.people.switch(keys[0])
        save = seating.begin(table, *keys, dealt=form.values[DEALT.key] == "yes")
        seating.remember(shell.settings, save)
        shell.settings[f"preset/{table.game}"] = form.preset
        shell.go(Route.GAME.at(shell.shelf.start(save)))
