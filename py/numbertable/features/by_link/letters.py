"""A letter is the link that one player sends the other: `#turn=VERSION.BODY.CHECKSUM`.

It is not compressed, so not even its length depends on a seal. docs/by-link.md has the format.
"""

import base64
import hashlib
import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from numbertable.engine.addresses import Route, read_address
from numbertable.engine.by_link import NAME_LIMIT, ByLink, Transcript
from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import games
from numbertable.engine.options import Count, OneOf
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.engine.records.messages import addresses_in
from numbertable.engine.table import Table, new, options_of
from numbertable.words import Phrase

FORMAT = 1
ID_SIZE = 12
LIMIT = 40_000  # Characters. The longest match that can be set up needs half of that.
_FIELDS = 6
_FIRST_OPTIONS = 5  # Every link has these. It leaves out later ones that have their first value.

Steps = tuple[Transcript, ...]  # Before the first line, and after each.


@dataclass(frozen=True)
class Heading:
    """Which game it is, and how it was set up."""

    id: bytes
    game: str
    values: tuple[str, ...]  # Of the game's `ByLink.options`.
    date: str
    names: tuple[str, ...]  # Empty for one who has given none.

    @cached_property
    def table(self) -> Table:
        """Before its first move. Raises `Refusal`."""
        post = post_of(self.game)
        options = {**post.fixed, **dict(zip(post.options, self.values, strict=True))}
        return new(self.game, map(Player, self.names), seed=None, **options, date=self.date)

    def named(self, seat: Seat, name: str) -> "Heading":
        names = [fit_name(name) if s == seat else own for s, own in enumerate(self.names)]
        return replace(self, names=tuple(names))


class Letter(NamedTuple):
    heading: Heading
    lines: bytes


def post_of(game: str) -> ByLink:
    if game not in games() or (post := games()[game].by_link) is None:
        raise RecordError(Phrase("letter.newer"))
    return post


def fit_name(name: str) -> str:
    """As a letter can hold it. A browser counts an emoji as two characters, and so does this.

    >>> fit_name("  Ann\\n Lee "), len(fit_name("🙂" * 30))
    ('Ann Lee', 10)
    """
    joiners = "\u200c\u200d"  # Persian and some emoji need them.
    shown = "".join(c if c.isprintable() or c in joiners else " " for c in name[:200])
    units = " ".join(shown.split()).encode("utf-16-le")[: 2 * NAME_LIMIT]
    return units.decode("utf-16-le", "ignore").rstrip()


def rematch_id(game_id: bytes, inviter: Seat) -> bytes:
    """Both devices work out the same two ids, so they can tell when both have asked."""
    return hashlib.sha256(b"rematch" + game_id[:-1]).digest()[: ID_SIZE - 1] + bytes([inviter])


def _choices(game: str) -> list[tuple[str, ...]]:
    options = [options_of(games()[game])[key] for key in post_of(game).options]
    return [option.values for option in options if isinstance(option, OneOf | Count)]


def _checksum(body: str) -> str:
    return hashlib.sha256(f"{FORMAT}.{body}".encode()).hexdigest()[:8]


def enveloped(data: bytes) -> str:
    """The fragment, `#` included. The checksum makes it end in a letter or a digit."""
    body = base64.urlsafe_b64encode(data).decode().rstrip("=")
    return Route.LETTER.at(f"{FORMAT}.{body}.{_checksum(body)}")


def write_letter(letter: Letter) -> str:
    heading = letter.heading
    places = bytes(map(tuple.index, _choices(heading.game), heading.values))
    chosen = places[:_FIRST_OPTIONS] + places[_FIRST_OPTIONS:].rstrip(b"\0")
    texts = (text.encode() for text in (heading.date, *heading.names))
    fields = heading.id, heading.game.encode(), chosen, *texts
    return enveloped(b"".join(bytes([len(field)]) + field for field in fields) + letter.lines)


def _contents(text: str) -> bytes:
    """A mail program may have wrapped and quoted the link, and anything may follow it."""
    if len(text) > LIMIT:
        raise RecordError(Phrase("letter.too-long", limit=LIMIT))
    letters = addresses_in(text, Route.LETTER)
    whole = read_address(letters[-1])[1][0] if letters else ""
    version = re.match(r"([0-9]{1,9})\.", whole)
    if version and int(version[1]) > FORMAT:
        raise RecordError(Phrase("letter.newer"))
    found = version and re.match(r"([-\w]+)\.([0-9a-f]{8})", whole[version.end() :], re.ASCII)
    if not found or found[2] != _checksum(found[1]) or len(found[1]) % 4 == 1:
        raise RecordError(Phrase("letter.cut"))
    return base64.urlsafe_b64decode(found[1] + "==")


@lru_cache(maxsize=8)
def read_letter(text: str) -> Letter:
    """From a fragment, an address or a whole message. Raises `RecordError`."""
    rest = _contents(text)
    fields: list[bytes] = []
    while len(fields) < _FIELDS and rest and rest[0] < len(rest):
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    try:
        game_id, name, chosen, *texts = fields
        game = name.decode()
        date, host, guest = (each.decode() for each in texts)
        choices = _choices(game)
        places = chosen.ljust(len(choices), b"\0") if len(chosen) >= _FIRST_OPTIONS else chosen
        values = tuple(each[place] for each, place in zip(choices, places, strict=True))
        heading = Heading(game_id, game, values, date, (fit_name(host), fit_name(guest)))
        if len(game_id) == ID_SIZE and heading.table.options["date"] == date:
            return Letter(heading, rest)
    except RecordError:
        raise
    except (ValueError, IndexError):
        pass
    raise RecordError(Phrase("letter.cut"))


def read_on(steps: Steps, lines: bytes) -> Steps:
    read = list(steps)
    while lines:
        read.append(read[-1].read(lines))
        lines = lines[len(read[-1].line) :]
    return tuple(read)


@lru_cache(maxsize=8)  # Opening one link asks for them several times.
def steps_of(letter: Letter) -> Steps:
    """Raises `RecordError` if a line breaks the rules."""
    heading, lines = letter
    try:
        return read_on((post_of(heading.game).begin(heading.id, heading.table.options),), lines)
    except Refusal as refusal:
        raise RecordError(Phrase("letter.illegal", cause=refusal.reason)) from None
