"""Who sits at a table: people, and the computer at its levels."""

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


def level_called(name: str) -> Level:
    for level in LEVELS:
        if level == name:
            return level
    raise Refusal(Phrase("record.bad-level", found=excerpt(name)))


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with a `level` the computer."""

    name: str
    level: Level | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError(f'pass the name as text, as in Player("Red"), not {self.name!r}')
        if len(self.name) > NAME_LIMIT:
            raise Refusal(Phrase("record.long-name", limit=NAME_LIMIT))
        if self.level is not None:
            level_called(str(self.level))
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


def player_in(text: str) -> Player:
    """Read the value of a record's `player` line.

    >>> player_in("Red [hard] # me")
    Player(name='Red', level='hard')
    """
    text = text.strip()
    if not text.startswith('"'):
        name, level = _tagged(text)
        return Player(" ".join(name.split()), level)
    try:
        name, end = json.JSONDecoder(strict=False).raw_decode(text)
    except ValueError:
        raise Refusal(Phrase("record.bad-name", found=excerpt(text))) from None
    more, level = _tagged(text[end:])
    if more.strip()[:1] not in ("", "#"):
        raise Refusal(Phrase("record.bad-name", found=excerpt(text)))
    return Player(name, level)


def _tagged(text: str) -> tuple[str, Level | None]:
    """What stands before the computer's tag, and its level. Other brackets are part of a name."""
    for tag in reversed(list(re.finditer(r"\[([^\[\]#]*)\]?", text))):
        words = keyword(tag[1].replace(":", " ").replace(",", " ")).split("-")
        level = "-".join(word for word in words if word != "computer")
        if words[0] == "computer" or level in LEVELS:
            if tidy(text[tag.end() :])[:1] not in ("", "#"):
                raise Refusal(
                    Phrase("record.after-level", found=excerpt(text[tag.end() :].strip()))
                )
            return text[: tag.start()], level_called(level)
    return text, None


def level_faced(players: Sequence[Player]) -> Level | None:
    """That of the strongest computer, at a table with one person."""
    levels = [player.level for player in players if player.level]
    return max(levels, key=LEVELS.index) if len(levels) == len(players) - 1 else None
