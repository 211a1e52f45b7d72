"""Reading records, as people save and type them. `Table.record` writes them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from numbertable.engine.errors import RecordError, Refusal, excerpt
from numbertable.engine.finding import game_called
from numbertable.engine.game import AnyGame
from numbertable.engine.players import Player, level_called
from numbertable.engine.table import FORMAT, Table, after, lay, option_called
from numbertable.engine.text import keyword, tidy, whole_number
from numbertable.words import Phrase

RECORD_LIMIT = 1_000_000  # Characters in one game.
FILE_LIMIT = 8_000_000  # Bytes in a file, which may hold many games.
GAME_LIMIT = 20_000  # Games in a file.


class Line(NamedTuple):
    number: int
    text: str


def load(text: str | bytes) -> Table:
    """Read one game. Raises `RecordError`, which names the line and the cause."""
    text = decode(text)
    if len(text) > RECORD_LIMIT:
        raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))
    title, (first, *others) = _split(text)
    if others:
        raise RecordError(Phrase("record.second-game"), others[0][0].number)
    return _read(first, title)


def load_all(text: str | bytes) -> list[Table]:
    """Read a file of games, one after another."""
    title, records = _split(decode(text))
    return [_read(lines, title if lines is records[0] else []) for lines in records]


def check_file_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise RecordError(Phrase("record.file-too-long", limit=FILE_LIMIT // 1_000_000))


def decode(data: str | bytes) -> str:
    """A file's text, in whichever encoding an editor saved it."""
    check_file_size(len(data))
    if isinstance(data, str):
        return data
    try:
        if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
            return data.decode("utf-32")
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            return data.decode("utf-16")
        if b"\0" in data[:2]:
            return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError:
            return data.decode("cp1252")  # Notepad's "ANSI".
    except UnicodeDecodeError:
        raise RecordError(Phrase("record.not-text")) from None


def _split(text: str) -> tuple[list[Line], list[list[Line]]]:
    """The lines above the first record, and each record's, without blanks and comments."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_for_overlong_games(text)
    parts: list[list[Line]] = [[]]
    length = 0
    for number, line in enumerate(text.split("\n"), 1):
        plain = tidy(line) if line else ""
        if plain.startswith("number") and _version(plain) is not None:
            if len(parts) == 2 and not any(":" in above.text for above in parts[1]):
                parts[0] += parts.pop()  # That was a title, such as "Number Table 2030".
            if len(parts) > GAME_LIMIT:
                raise RecordError(Phrase("record.many-games", limit=GAME_LIMIT), number)
            parts.append([])
            length = 0
        length += len(line) + 1
        if length > RECORD_LIMIT + 1:
            raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT), number)
        if plain and not plain.startswith("#"):
            parts[-1].append(Line(number, line))
    title, *records = parts
    if not records:
        raise RecordError(Phrase("record.no-first-line"), title[0].number if title else 1)
    return title, records


def _check_for_overlong_games(text: str) -> None:
    """Refuse a long stretch in which no game can start, without going through its lines."""
    plain = text.encode("ascii", "replace").lower()  # One byte for each character.
    reach = RECORD_LIMIT + 100  # A first line may be indented.
    start = 0
    while len(plain) - start > reach:
        start = plain.rfind(b"number", start + 1, start + reach)
        if start < 0:
            raise RecordError(Phrase("record.too-long", limit=RECORD_LIMIT))


def _version(line: str) -> int | None:
    name, _, version = keyword(line).rpartition("-")
    return whole_number(version) if name == "number-table" else None


@contextmanager
def _at(line: Line) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise RecordError(refusal.reason, line.number) from None


def _read(lines: list[Line], title: list[Line]) -> Table:
    first, *rest = lines
    if (version := _version(first.text)) != FORMAT:
        raise RecordError(Phrase("record.version", version=version), first.number)
    keyed = next((index for index, line in enumerate(rest) if ":" not in line.text), len(rest))
    game = _game(first, rest, keyed)
    _check_title(game, title)
    table = _set_up(game, first, rest[:keyed])
    parse = lru_cache(maxsize=1024)(game.parse_move)  # A long game repeats a few hundred moves.
    for number, text in rest[keyed:]:
        if ":" in text:
            raise RecordError(Phrase("record.late-key"), number)
        try:
            table = after(table, text, parse)
        except Refusal as refusal:
            raise RecordError(refusal.reason, number) from None
    return table


def _game(first: Line, rest: list[Line], keyed: int) -> AnyGame:
    for line in rest[:keyed]:
        key, _, value = line.text.partition(":")
        if keyword(key) == "game":
            with _at(line):
                return game_called(value)
    where = rest[keyed] if keyed < len(rest) else first
    raise RecordError(Phrase("record.missing-key", key="game"), where.number)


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
                players.append(_player(text))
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


def _player(text: str) -> Player:
    name, level = text.strip(), None
    before, bracket, tag = name.rpartition("[")
    tag = tidy(tag).replace(":", " ").replace(",", " ")
    kind, _, found = keyword(tag.removesuffix("]")).partition("-")
    if bracket and tag.endswith("]") and kind == "computer":
        name, level = before.strip(), level_called(found)
    if not name.startswith('"'):
        return Player(" ".join(name.split()), level)
    try:
        name = json.loads(name, strict=False)
    except ValueError:
        raise Refusal(Phrase("record.bad-name", found=excerpt(name))) from None
    return Player(name, level)
