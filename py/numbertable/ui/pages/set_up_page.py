"""Setting up a table."""

from numbertable.draw.set_up import set_up
from numbertable.engine.errors import Refusal
from numbertable.engine.finding import games
from numbertable.engine.options import HINTS, MEMORY_AID, Chosen
from numbertable.engine.players import LEVELS, Player
from numbertable.engine.protocols import Seat
from numbertable.flow.save import Save
from numbertable.flow.seating import chosen_at_set_up, last_set_up, lay_today, remember
from numbertable.ui.pages.page import Drawing, Page, Shell
from numbertable.words import Phrase, game_name, seat_name


class SetUpPage(Page):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game, self._rules = game, games()[game]
        last = last_set_up(shell.settings, game)
        self._names = [
            "" if player.name in self._usual_names(seat) else player.name
            for seat, player in enumerate(last.players)
        ]
        self._levels: list[str] = [player.level or "" for player in last.players]
        self._values = last.options
        self._problem: Phrase | None = None

    def _usual_names(self, seat: int) -> tuple[str, str]:
        name = seat_name(self._rules.name, seat)
        return self.shell.say.say(name), str(name)

    def _options(self) -> list[Chosen]:
        """Hints are always there against the computer, except where they are a memory aid."""
        options = chosen_at_set_up(self._rules.name)
        if self._rules.looks:
            options.append(MEMORY_AID)
        elif self._levels.count("") > 1:
            options.append(HINTS)
        return options

    def draw(self) -> Drawing:
        say = self.shell.say
        problem = say.say(self._problem) if self._problem else ""
        form = set_up(
            say,
            self._rules.name,
            self._names,
            self._levels,
            self._options(),
            self._values,
            problem,
            self,
        )
        return Drawing("setup", form, say.say(game_name(self._rules.name)), insist=True)

    def set_name(self, seat: Seat, name: str) -> None:
        self._names[seat] = name

    def set_level(self, seat: Seat, level: str) -> None:
        self._levels[seat] = level

    def set_option(self, key: str, value: str) -> None:
        self._values[key] = value

    def start(self) -> None:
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
        remember(self.shell.settings, table)
        self.shell.go(f"#game/{self.shell.shelf.add(Save.of(table))}", replace=True)
