"""A game in progress: who plays, under which options, and the moves so far."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from typing import NamedTuple

from numbertable.engine.errors import IllegalMove, Refusal, excerpt
from numbertable.engine.game import AnyGame, Resign, game_called, games, style_called
from numbertable.engine.history import History
from numbertable.engine.options import EXTRAS, OneOf, Option, Shuffled
from numbertable.engine.players import Player
from numbertable.engine.protocols import Move, Seat, State, View
from numbertable.engine.text import keyword
from numbertable.words import Phrase, seat_name

FORMAT = 1


class Made(NamedTuple):
    """A move, and the seat that made it."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """Immutable: `play` returns a new table. Make one with `new` or `load`."""

    _game: AnyGame
    players: tuple[Player, ...]
    _settings: tuple[tuple[str, str], ...]
    _state: State = field(compare=False)
    _made: History[Made] = field(default_factory=History)
    _resigned: Seat | None = None  # The state stays as it was before that move.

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
        return self._state.to_move if self._resigned is None else None

    @property
    def winner(self) -> Seat | None:
        """None while playing, and when nobody has won."""
        return self._state.winner if self._resigned is None else self.view(None).winner

    def legal_moves(self) -> Sequence[Move]:
        return self._state.legal_moves() if self._resigned is None else ()

    def play(self, move: Move | str) -> "Table":
        """The table after a move or its notation. Raises `IllegalMove` with the reason."""
        # Every move comes in through its notation, so a table holds nothing that a record cannot.
        return after(self, str(move), self._game.read_move)

    def view(self, seat: Seat | None) -> View:
        """All that a seat may know. With None, what the whole table sees."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self._game.seats):
            raise ValueError(f"{self.game} has seats 0 to {self._game.seats - 1}, not {seat!r}")
        if self._resigned is not None:
            return open_view(self, seat)
        return self._game.view(self._state, seat)

    def record(self) -> str:
        """Text that `load` reads back to the same game."""
        unset = {
            (o.key, o.default) for o in options_of(self._game).values() if not o.always_written
        }
        lines = [f"number-table {FORMAT}", f"game: {self.game}"]
        lines += [f"player: {player}" for player in self.players]
        lines += [f"{key}: {value}" for key, value in self._settings if (key, value) not in unset]
        return "\n".join([*lines, "", *(str(made.move) for made in self._made), ""])

    def __copy__(self) -> "Table":
        return self

    def __deepcopy__(self, _: object) -> "Table":
        return self

    def __repr__(self) -> str:
        status = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<Table {self.game}, {len(self._made)} moves, {status}>"


# The rest serves this package. It is kept off `Table`, whose methods are promised for ever.


def after(table: Table, text: str, parse: Callable[[str], Move]) -> Table:
    if (seat := table.to_move) is None:
        raise IllegalMove(Phrase("illegal.game-over"))
    move = parse(text)
    return _after(table, Made(move.seat if isinstance(move, Resign) else seat, move))


def _after(table: Table, made: Made) -> Table:
    if isinstance(made.move, Resign):
        return replace(table, _made=table._made.then(made), _resigned=made.seat)
    state = table._game.play(table._state, made.move)
    return Table(table._game, table.players, table._settings, state, table._made.then(made))


def options_of(game: AnyGame) -> dict[str, Option]:
    return {option.key: option for option in (*game.options, *EXTRAS)}


def option_called(game: AnyGame, key: str) -> Option:
    options, word = options_of(game), keyword(key)
    for option in options.values():
        if word == option.key or (isinstance(option, OneOf) and word == option.also_spelt):
            return option
    keys = ", ".join(("game", "player", *options))
    raise Refusal(Phrase("record.unknown-key", found=excerpt(key.strip()), keys=keys))


def lay(game: AnyGame, players: Sequence[Player], values: Mapping[str, str]) -> Table:
    """A table before its first move. Players, names and options left out take their defaults."""
    if len(players) > game.seats:
        raise Refusal(Phrase("record.many-players", seats=game.seats))
    for player in players:
        if player.style is not None:
            style_called(game, player.style)
    seated = [*players, *[Player("")] * (game.seats - len(players))]
    named = tuple(
        player if player.name else replace(player, name=str(seat_name(game.name, seat)))
        for seat, player in enumerate(seated)
    )
    settings = {}
    for key, option in options_of(game).items():
        if (value := values.get(key, option.default)) is None:
            raise Refusal(Phrase("record.missing-key", key=key))
        settings[key] = value
    return Table(game, named, tuple(settings.items()), game.start(settings))


def new(
    game: str, players: Iterable[Player | str] = (), *, seed: int | None = None, **options: object
) -> Table:
    """Set up a game. Options are the record's keys, with `_` for `-`. `seed` fixes the shuffle."""
    if isinstance(players, str):
        raise TypeError(f"players must be a list of names, such as [{players!r}]")
    players = list(players)
    for player in players:
        if not isinstance(player, Player | str):
            raise TypeError(f'a player is a name or Player("Red", "hard"), not {player!r}')
    if not isinstance(game, str):
        raise TypeError(f"pass the game's name first, one of {', '.join(games())}, not {game!r}")
    rules = game_called(game)
    chance = random.SystemRandom() if seed is None else random.Random(seed)
    values = {each.key: each.draw(chance) for each in rules.options if isinstance(each, Shuffled)}
    for key, value in options.items():
        option = option_called(rules, key)
        if value is None:
            raise ValueError(f"{key} cannot be None: leave it out, or pass its value")
        values[option.key] = option.read(str(value))
    return lay(rules, [Player(p) if isinstance(p, str) else p for p in players], values)


def played(table: Table, moves: Iterable[Move | str]) -> Table:
    return reduce(Table.play, moves, table)


def moves_made(table: Table) -> History[Made]:
    return table._made


def state_of(table: Table) -> State:
    """The whole game, secrets included."""
    return table._state


def game_of(table: Table) -> AnyGame:
    return table._game


def open_view(table: Table, seat: Seat | None = None) -> View:
    """Every card face up: for finished games and puzzles."""
    return table._game.open_view(table._state, seat, table._resigned)


def gave_up(table: Table) -> Seat | None:
    """Who resigned, unless they had lost on the score already."""
    seat = table._resigned
    return None if seat is None or seat == table._game.beaten(table.view(None)) else seat


def noting(table: Table, key: str, value: str) -> Table:
    """The same game with one of `EXTRAS` set."""
    extra = {extra.key: extra for extra in EXTRAS}[key]
    return replace(table, _settings=tuple({**table.options, key: extra.read(value)}.items()))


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
