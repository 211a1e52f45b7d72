"""What a player has achieved: the cups won, each day's results, and the days of the streak.

It only ever grows, so a backup's can be joined to this browser's with no loss.
"""

import json
from typing import NamedTuple

from numbertable.engine.players import LEVELS, Level
from numbertable.engine.text import whole_number
from numbertable.storage.days import Moment
from numbertable.storage.fields import Fields, fields_in, read_fields
from numbertable.storage.store import Storage

KEY = "number-table/progress"
FORMAT = 1
_PARTS = ("beaten", "days", "earned")


class Result(NamedTuple):
    """How one of a day's tasks has gone. Once it is done, it stays as it was then."""

    tries: int = 0
    done: bool = False
    helped: bool = False
    turns: int = 0  # Those that the win of a deal took.


class Achievements:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._text, self._fields = "", Fields()

    def stored(self) -> Fields:
        if (text := self._storage.get(KEY) or "") != self._text:
            self._text, self._fields = text, read_fields(text)
        return self._fields

    def _part(self, name: str) -> Fields:
        return fields_in(self.stored(), name)

    def _add(self, parts: dict[str, Fields]) -> None:
        """What a newer version has stored beside these is kept."""
        fields = {"format": FORMAT, **self.stored()}
        fields |= {name: self._part(name) | more for name, more in parts.items()}
        if any(parts.values()) and fields != self.stored():
            self._storage.set(KEY, json.dumps(fields, separators=(",", ":")))

    def beaten(self, game: str) -> list[Level]:
        return [level for level in LEVELS if self.has(game, level)]

    def cups(self, game: str) -> int:
        return sum(key.startswith(f"{game}/") for key in self._part("beaten"))

    def has(self, game: str, cup: str) -> bool:
        return f"{game}/{cup}" in self._part("beaten")

    def beat(self, game: str, cup: str) -> None:
        """A cup is named after a level, or after a rung of the ladder."""
        self._add({"beaten": {f"{game}/{cup}": True}})

    def result(self, day: int, task: str) -> Result:
        return _result(self._part("days").get(f"{day}/{task}"))

    def note(self, day: int, task: str, result: Result) -> None:
        if not self.result(day, task).done:
            self._add({"days": {f"{day}/{task}": result._asdict()}})

    def earned(self) -> dict[int, Moment]:
        """The days on which something of that same day was done, and when."""
        found = {}
        for key, value in self._part("earned").items():
            match whole_number(key), value:
                case int(day), [int(time), int(ahead)]:
                    found[day] = Moment(time, ahead)
        return found

    def earn(self, day: int, now: Moment) -> None:
        if day not in self.earned():
            self._add({"earned": {str(day): now}})

    @property
    def has_days(self) -> bool:
        return bool(self._part("days"))

    def join(self, other: Fields) -> None:
        """Take in a backup's. Of two results, one that is done wins, and otherwise this one's."""
        parts = {name: fields_in(other, name) | self._part(name) for name in _PARTS}
        for key, value in fields_in(other, "days").items():
            theirs, ours = _result(value), _result(parts["days"][key])
            if not ours.done:
                tries, helped = max(theirs.tries, ours.tries), theirs.helped or ours.helped
                joined = theirs if theirs.done else Result(tries, False, helped)
                parts["days"][key] = joined._asdict()
        self._add(parts)


def _result(fields: object) -> Result:
    match fields:
        case {"tries": int(tries), "done": bool(done), "helped": bool(helped), "turns": int(turns)}:
            return Result(tries, done, helped, turns)
    return Result()
