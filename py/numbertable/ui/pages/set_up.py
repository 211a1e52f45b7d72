"""Setting up a table."""

from typing import TYPE_CHECKING

from numbertable.errors import Refusal
from numbertable.flow.save import Save
from numbertable.flow.seating import last_set_up, lay_today, remember
from numbertable.game import LEVELS, Option
from numbertable.games import GAMES
from numbertable.table import Player, options_of
from numbertable.ui.draw.set_up import set_up
from numbertable.ui.pages.page import Drawing, Page
from numbertable.words import Phrase, seat_name

if TYPE_CHECKING:
    from numbertable.ui.app import App


class SetUpPage(Page):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.game, self._rules = game, GAMES[game]
        last = last_set_up(app.settings, game)
        self._names = [
            "" if player.name in self._usual_names(seat) else player.name
            for seat, player in enumerate(last.players)
        ]
        self._levels: list[str] = [player.level or "" for player in last.players]
        self._values = last.options
        self._problem: Phrase | None = None

    def _usual_names(self, seat: int) -> tuple[str, str]:
        name = seat_name(self._rules.name, seat)
        return self.app.say.say(name), str(name)

    def _options(self) -> list[Option]:
        """Hints are always there against the computer, except where they are a memory aid."""
        options = [option for option in self._rules.options if not option.draw]
        if self._rules.looks:
            options.append(options_of(self._rules)["memory-aid"])
        elif self._levels.count("") > 1:
            options.append(options_of(self._rules)["hints"])
        return options

    def draw(self) -> Drawing:
        say = self.app.say
        problem = say.say(self._problem) if self._problem else ""
        form = set_up(
            say, self._rules, self._names, self._levels, self._options(), self._values, problem
        )
        return Drawing("setup", form, say(f"game.{self.game}"), insist=True)

    def on_name(self, seat: str, name: str) -> None:
        self._names[int(seat)] = name

    def on_level(self, seat: str, level: str) -> None:
        self._levels[int(seat)] = level

    def on_option(self, key: str, value: str) -> None:
        self._values[key] = value

    def on_submit(self) -> None:
        levels = {str(level): level for level in LEVELS}
        try:
            players = [
                Player(name.strip() or self._usual_names(seat)[0], levels.get(self._levels[seat]))
                for seat, name in enumerate(self._names)
            ]
            values = {option.key: self._values[option.key] for option in self._options()}
            table = lay_today(self._rules.name, players, values)
        except Refusal as refusal:
            self._problem = refusal.message
            return
        remember(self.app.settings, table)
        self.app.go(f"#game/{self.app.shelf.add(Save.of(table))}", replace=True)
