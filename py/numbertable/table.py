"""A game in progress: who plays, under which options, and the moves so far."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from numbertable.errors import IllegalMove, Refusal, excerpt
from numbertable.game import LEVELS, Game, Level, Move, Option, Seat, State, View
from numbertable.games import game_called
from numbertable.history import History
from numbertable.typed import keyword, tidy
from numbertable.words import Phrase, seat_name

FORMAT = 1
NAME_LIMIT = 100
_DATE_LIMIT = 40


def _read_date(text: str) -> str:
    if len(date := " ".join(text.split())) > _DATE_LIMIT or not date.isprintable():
        raise Refusal(Phrase("record.bad-date", found=excerpt(date)))
    return date


# Keys that any game may carry. They change no rule, and are written only when they are set.
NOTES = (
    Option("date", ("",), parse=_read_date),
    Option("memory-aid", ("off", "on")),
    Option("hints", ("off", "on")),
    Option("assisted", ("no", "yes")),
)


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with a `level` the computer."""

    name: str
    level: Level | None = None

    def __post_init__(self) -> None:
        if len(self.name) > NAME_LIMIT:
            raise Refusal(Phrase("record.long-name", limit=NAME_LIMIT))
        if self.level is not None and self.level not in LEVELS:
            raise Refusal(Phrase("record.bad-level", found=excerpt(str(self.level))))
        # JSON reads the two halves of a surrogate pair as one character, so a name does too.
        halves = self.name.encode("utf-16", "surrogatepass")
        object.__setattr__(self, "name", halves.decode("utf-16", "surrogatepass"))

    def __str__(self) -> str:
        """The value of a record's `player` line."""
        name = self.name
        if tidy(name) != name.lower() or not name.isprintable() or set(name) & set('"[]#\\'):
            quoted = json.dumps(name, ensure_ascii=False)
            name = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)
        return f"{name} [computer {self.level}]" if self.level else name


class Made(NamedTuple):
    """A move, and the seat that made it."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """Immutable: `play` returns a new table. Make one with `new` or `load`."""

    _game: Game
    players: tuple[Player, ...]
    _settings: tuple[tuple[str, str], ...]
    _state: State = field(compare=False)
    _made: History[Made] = field(default_factory=History)

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def options(self) -> dict[str, str]:
        """The record's keys and their values, defaults included."""
        return dict(self._settings)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(made.move for made in self._made)

    @property
    def to_move(self) -> Seat | None:
        """The seat, from 0, whose move it is. None when the game is over."""
        return self._state.to_move

    @property
    def winner(self) -> Seat | None:
        """None while playing, and in a drawn match."""
        return self._state.winner

    def legal_moves(self) -> Sequence[Move]:
        return self._state.legal_moves()

    def play(self, move: Move | str) -> "Table":
        """The table after a move or its notation. Raises `IllegalMove` with the reason."""
        # Every move comes in through its notation, so a table holds nothing that a record cannot.
        return after(self, str(move), self._game.parse_move)

    def view(self, seat: Seat | None) -> View:
        """All that a seat may know. With None, what the whole table sees."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self._game.seats):
            raise ValueError(f"{self.game} has seats 0 to {self._game.seats - 1}, not {seat!r}")
        return self._state.view(seat)

    def record(self) -> str:
        """Text that `load` reads back to the same game."""
        unset = {(note.key, note.choices[0]) for note in NOTES}
        lines = [f"number-table {FORMAT}", f"game: {self.game}"]
        lines += [f"player: {player}" for player in self.players]
        lines += [f"{key}: {value}" for key, value in self._settings if (key, value) not in unset]
        return "\n".join([*lines, "", *(str(made.move) for made in self._made), ""])

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.game, self.players, self._settings, self._state, self._made)

    def __repr__(self) -> str:
        status = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<Table {self.game}, {len(self._made)} moves, {status}>"


# The rest serves this package. It is kept off `Table`, whose methods are promised for ever.


def _unpickled(game: str, *fields: Any) -> Table:
    return Table(game_called(game), *fields)


def after(table: Table, text: str, parse: Callable[[str], Move]) -> Table:
    if (seat := table.to_move) is None:
        raise IllegalMove(Phrase("illegal.game-over"))
    return _after(table, Made(seat, parse(text)))


def _after(table: Table, made: Made) -> Table:
    state = table._state.play(made.move)
    return Table(table._game, table.players, table._settings, state, table._made.then(made))


def options_of(game: Game) -> dict[str, Option]:
    return {option.key: option for option in (*game.options, *NOTES)}


def option_called(game: Game, key: str) -> Option:
    options = options_of(game)
    if option := options.get(keyword(key).replace("neighbors", "neighbours")):
        return option
    keys = ", ".join(("game", "player", *options))
    raise Refusal(Phrase("record.unknown-key", found=excerpt(key.strip()), keys=keys))


def lay(game: Game, players: Sequence[Player], values: Mapping[str, str]) -> Table:
    """A table before its first move. Players, names and options left out take their defaults."""
    if len(players) > game.seats:
        raise Refusal(Phrase("record.many-players", seats=game.seats))
    seated = [*players, *[Player("")] * (game.seats - len(players))]
    named = tuple(
        player if player.name else replace(player, name=str(seat_name(game.name, seat)))
        for seat, player in enumerate(seated)
    )
    settings = {}
    for key, option in options_of(game).items():
        if key not in values and not option.choices:
            raise Refusal(Phrase("record.missing-key", key=key))
        settings[key] = values[key] if key in values else option.choices[0]
    return Table(game, named, tuple(settings.items()), game.start(settings))


def new(
    game: str, players: Iterable[Player | str] = (), *, seed: int | None = None, **options: object
) -> Table:
    """Set up a game. Options are the record's keys, with `_` for `-`. `seed` fixes the shuffle.

    >>> new("factor-friends", ["Ann", Player("Red", "hard")], rounds=1)
    <Table factor-friends, 0 moves, seat 0 to move>
    """
    import random  # Not at the top: the page starts without it.

    if isinstance(players, str):
        raise TypeError(f"players must be a list of names, such as [{players!r}]")
    rules = game_called(game)
    chance = random.SystemRandom() if seed is None else random.Random(seed)
    values = {option.key: option.draw(chance) for option in rules.options if option.draw}
    for key, value in options.items():
        option = option_called(rules, key)
        values[option.key] = option.read(str(value))
    return lay(rules, [Player(p) if isinstance(p, str) else p for p in players], values)


def moves_made(table: Table) -> History[Made]:
    return table._made


def state_of(table: Table) -> State:
    """The whole game, secrets included."""
    return table._state


def noting(table: Table, key: str, value: str) -> Table:
    """The same game with one of `NOTES` set."""
    note = {note.key: note for note in NOTES}[key]
    return replace(table, _settings=tuple({**table.options, key: note.read(value)}.items()))


def replay(table: Table) -> Iterator[Table]:
    """The table before the first move, and after each."""
    step = lay(table._game, table.players, table.options)
    yield step
    for made in table._made:
        step = _after(step, made)
        yield step


def rewound(table: Table, moves: int) -> Table:
    """The table as it was after its first `moves` moves."""
    if not 0 <= moves <= len(table._made):
        raise ValueError(f"this game has {len(table._made)} moves, so no table after {moves}")
    return next(islice(replay(table), moves, None))
