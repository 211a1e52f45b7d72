"""Who sits at a table: people, and the computer at its levels and in its styles."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from numbertable.engine.errors import Refusal, excerpt
from numbertable.engine.text import keyword, tidy
from numbertable.words import Phrase

Level = Literal["beginner", "easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("beginner", "easy", "medium", "hard")
GRADES = LEVELS[1:]  # Of puzzles.
NAME_LIMIT = 100
# The creatures that the games share. Each is a style, and has a name.
CAST = {
    "frog": "Pip",
    "rabbit": "Zuzu",
    "hedgehog": "Momo",
    "cat": "Lila",
    "parrot": "Kiko",
    "raccoon": "Bruno",
    "fox": "Rufus",
    "owl": "Olga",
}


def level_called(name: str) -> Level:
    for level in LEVELS:
        if level == name:
            return level
    raise Refusal(Phrase("record.bad-level", found=excerpt(name)))


@dataclass(frozen=True, slots=True, repr=False)
class Player:
    """A person, or with a `level` the computer, whose habits a `style` names."""

    name: str
    level: Level | None = None
    style: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError(f'pass the name as text, as in Player("Red"), not {self.name!r}')
        if len(self.name) > NAME_LIMIT:
            raise Refusal(Phrase("record.long-name", limit=NAME_LIMIT))
        if self.level is not None:
            level_called(str(self.level))
        if not isinstance(self.style, str | None):
            raise TypeError(f'pass the style as text, such as "fox", not {self.style!r}')
        if self.style is not None and self.level is None:
            raise Refusal(Phrase("record.person-style"))
        # JSON reads the two halves of a surrogate pair as one character, so a name does too.
        halves = self.name.encode("utf-16", "surrogatepass")
        object.__setattr__(self, "name", halves.decode("utf-16", "surrogatepass"))

    def __str__(self) -> str:
        """The value of a record's `player` line."""
        name = self.name
        if tidy(name) != name.lower() or not name.isprintable() or set(name) & set('"[]#\\'):
            quoted = json.dumps(name, ensure_ascii=False)
            name = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)
        style = f" {self.style}" if self.style else ""
        return f"{name} [computer {self.level}{style}]" if self.level else name

    def __repr__(self) -> str:
        style = "" if self.style is None else f", style={self.style!r}"
        return f"Player(name={self.name!r}, level={self.level!r}{style})"


Rung = tuple[Player, ...]  # Those whom one person faces.


def rung(**levels: Level) -> Rung:
    """Creatures of the cast, each at a level, in their order at the table."""
    return tuple(Player(CAST[style], level, style) for style, level in levels.items())


def player_in(text: str) -> Player:
    """Read the value of a record's `player` line.

    >>> player_in("Red [hard] # me")
    Player(name='Red', level='hard')
    """
    text = text.strip()
    if not text.startswith('"'):
        name, level, style = _tagged(text)
        return Player(" ".join(name.split()), level, style)
    try:
        name, end = json.JSONDecoder(strict=False).raw_decode(text)
    except ValueError:
        raise Refusal(Phrase("record.bad-name", found=excerpt(text))) from None
    more, level, style = _tagged(text[end:])
    if more.strip()[:1] not in ("", "#"):
        raise Refusal(Phrase("record.bad-name", found=excerpt(text)))
    return Player(name, level, style)


def _tagged(text: str) -> tuple[str, Level | None, str | None]:
    """The text before the computer's tag, its level and its style. Other brackets are a name's."""
    for tag in reversed(list(re.finditer(r"\[([^\[\]#]*)\]?", text))):
        words = keyword(tag[1].replace(":", " ").replace(",", " ")).split("-")
        level = "-".join(word for word in words if word != "computer")
        if words[0] == "computer" or level in LEVELS:
            before, after = text[: tag.start()], text[tag.end() :].strip()
            if tidy(after)[:1] not in ("", "#"):
                raise Refusal(Phrase("record.after-level", found=excerpt(after)))
            first, _, style = level.partition("-")
            return before, level_called(first if first in LEVELS else level), style or None
    return text, None, None


def level_faced(players: Sequence[Player]) -> Level | None:
    """That of the strongest computer, at a table with one person."""
    levels = [player.level for player in players if player.level]
    return max(levels, key=LEVELS.index) if len(levels) == len(players) - 1 else None
