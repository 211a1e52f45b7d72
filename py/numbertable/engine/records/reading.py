"""Reading records, as people save and type them. `Table.record` writes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import AnyGame, game_called, style_called
from numbertable.engine.options import Shuffled
from numbertable.engine.players import Player, player_in
from numbertable.engine.records.lines import RECORD_LIMIT, Line, decode, lines_of, split, version_in
from numbertable.engine.table import FORMAT, Table, after, lay, option_called
from numbertable.engine.text import keyword
from numbertable.words import Phrase

_LONGEST_DEAL = 300  # Characters, past which no more lines are joined to one.


def load(text: str | bytes) -> Table:
    """Read one game. Raises `RecordError`, which names the line and the cause."""
    if not isinstance(text, str | bytes | bytearray):
        found = type(text).__name__
        raise TypeError(f"pass the record's text or bytes, as in path.read_bytes(), not a {found}")
    text = decode(text)
    if len(text) > RECORD_LIMIT:
        raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
    title, (first, *others) = split(lines_of(text))
    if others:
        raise RecordError(Phrase("record.second-game"), others[0].lines[0].number)
    return read(first.lines, title.lines)


@contextmanager
def _at(line: Line) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise RecordError(refusal.reason, line.number) from None


def read(lines: list[Line], title: list[Line]) -> Table:
    """One record, from its lines and any that stood above the first of its file."""
    first, *rest = lines
    if (version := version_in(first.text)) != FORMAT:
        raise RecordError(Phrase("record.version", version=version), first.number)
    game = _game(first, rest)
    _check_title(game, title)
    keys, moves = _keys_and_moves(game, rest)
    table = _set_up(game, first, keys)
    parse = lru_cache(maxsize=1024)(game.read_move)  # A long game repeats a few hundred moves.
    for number, text, _ in moves:
        if ":" in text:
            raise RecordError(Phrase("record.late-key"), number)
        try:
            table = after(table, text, parse)
        except Refusal as refusal:
            raise RecordError(refusal.reason, number) from None
    return table


def _game(first: Line, rest: list[Line]) -> AnyGame:
    for line in rest:
        key, colon, value = line.text.partition(":")
        if colon and keyword(key) == "game":
            with _at(line):
                return game_called(value)
    where = next((line for line in rest if ":" not in line.text), first)
    raise RecordError(Phrase("record.missing-key", key="game"), where.number)


def _keys_and_moves(game: AnyGame, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    keys: list[Line] = []
    moves: list[Line] = []
    for line in lines:
        if keys and not moves and _goes_on(game, keys[-1], line):
            keys[-1] = keys[-1]._replace(text=f"{keys[-1].text} {line.text}")
        elif line.aside:
            key, _, value = line.text.partition(":")
            if _reads(game.read_move, line.text) or _sets_a_rule(game, key, value):
                raise RecordError(Phrase("record.aside"), line.number)
        elif ":" not in line.text:
            moves.append(line)
        elif not moves:
            keys.append(line)
        elif len(moves) == 1 and not _reads(game.read_move, moves[0].text):
            raise RecordError(Phrase("record.wrapped"), moves[0].number)
        else:
            moves.append(line)  # It is refused in its turn, after any fault above it.
    return keys, moves


def _goes_on(game: AnyGame, above: Line, line: Line) -> bool:
    """Whether a line is the rest of a deal, which is long enough for a mail program to wrap."""
    key, _, value = above.text.partition(":")
    if ":" in line.text or len(value) > _LONGEST_DEAL:
        return False
    deals = (o for o in game.options if isinstance(o, Shuffled) and o.key == keyword(key))
    cut_short = any(not _reads(deal.read, value) for deal in deals)
    return cut_short and not _reads(game.read_move, line.text)


def _reads(reader: Callable[[str], object], text: str) -> bool:
    try:
        reader(text)
    except Refusal:
        return False
    return True


def _check_title(game: AnyGame, title: list[Line]) -> None:
    """A title is passed over, but a setting that strayed up there would change the game."""
    for line in title:
        key, colon, value = line.text.partition(":")
        if colon and (keyword(key) == "player" or _sets_a_rule(game, key, value)):
            raise RecordError(Phrase("record.early-key"), line.number)


def _sets_a_rule(game: AnyGame, key: str, value: str) -> bool:
    try:
        option = option_called(game, key)
        option.read(value)
    except Refusal:
        return False
    return option in game.options


def _set_up(game: AnyGame, first: Line, lines: list[Line]) -> Table:
    players: list[Player] = []
    values, written_at = {"game": game.name}, {}
    for line in lines:
        key, _, text = line.text.partition(":")
        with _at(line):
            if keyword(key) == "player":
                players.append(player_in(text))
                if style := players[-1].style:
                    style_called(game, style)  # Here, so that a refusal names this line.
                if len(players) > game.seats:
                    raise Refusal(Phrase("record.many-players", seats=game.seats))
                continue
            if keyword(key) == "game":
                key, value = "game", game_called(text).name
            else:
                option = option_called(game, key)
                key, value = option.key, option.read(text)
            if values.setdefault(key, value) != value:
                raise Refusal(Phrase("record.repeated-key", key=key))
            written_at[key] = line
    try:
        return lay(game, players, values)
    except Refusal as refusal:  # Such as two options that cannot go together.
        line = written_at.get(str(refusal.reason.data.get("key")), first)
        raise RecordError(refusal.reason, line.number) from None
