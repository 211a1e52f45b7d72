"""What a player has achieved: the cups won, each day's results, and the days of the streak.

It only ever grows, so a backup's can be joined to this browser's with no loss.
"""

import json
from typing import NamedTuple

from numbertable.engine.players import LEVELS, Level
from numbertable.engine.text import whole_number
from numbertable.storage.days import Moment
from numbertable.storage.fields import Fields, fields_in, list_in, read_fields
from numbertable.storage.store import Storage

KEY, PUZZLES_KEY = "number-table/progress", "number-table/puzzles"
FORMAT = 1
PUZZLES_KEPT = 20


class Result(NamedTuple):
    """How a puzzle or a deal has gone. Once it is done, playing it again changes nothing."""

    tries: int = 0
    done: bool = False
    helped: bool = False
    turns: int = 0  # Those that the win of a deal took.
    # These three are dropped once it is done.
    begun: bool = False  # Whether it was opened before its day was over.
    wrong: tuple[str, ...] = ()  # Each line of a puzzle that was refuted, sorted.
    line: str = ""  # The moves made in a puzzle so far, with commas between them.

    @property
    def is_under_way(self) -> bool:
        return bool(self.tries or self.helped or self.line)


def joined(one: Result, other: Result) -> Result:
    """All that either knows, however often. Of two wins the first stays, as it was shown."""
    both = one, other
    if wins := [each for each in both if each.done]:
        return wins[0]
    wrong = tuple(sorted({*one.wrong, *other.wrong}))
    return Result(
        len(wrong) + max(each.tries - len(each.wrong) for each in both),
        helped=one.helped or other.helped,
        begun=one.begun or other.begun,
        wrong=wrong,
        line=max((each.line.count(","), each.line) for each in both)[1],
    )


class Achievements:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._text, self._fields = "", Fields()
        self._safe = Fields()  # As they were when the storage last held them.

    def stored(self) -> Fields:
        if (text := self._storage.get(KEY) or "") != self._text:
            self._text, self._fields = text, read_fields(text)
        if KEY not in self._storage.unsaved:
            self._safe = self._fields
        return self._fields

    def _kept(self) -> Fields:
        self.stored()
        return self._safe

    def _part(self, name: str) -> Fields:
        return fields_in(self.stored(), name)

    def _add(self, parts: dict[str, Fields]) -> None:
        """What a newer version has stored beside these is kept."""
        fields = {"format": FORMAT, **self.stored()}
        fields |= {name: self._part(name) | more for name, more in parts.items()}
        if any(parts.values()) and fields != self.stored():
            self._storage.set(KEY, _text(fields))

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

    def is_kept(self, day: int, task: str) -> bool:
        """Whether it is done, and the next visit will know that."""
        return _result(fields_in(self._kept(), "days").get(f"{day}/{task}")).done

    def note(self, day: int, task: str, result: Result, earning: Moment | None = None) -> None:
        """A result and the day that it earns are one write, so neither is kept alone."""
        days = {} if self.result(day, task).done else {f"{day}/{task}": _written(result)}
        self.join({"days": days, "earned": {str(day): list(earning)} if earning else {}})

    def earned(self) -> dict[int, Moment]:
        """The days on which something of that same day was done and stored, and when."""
        return _earned(self._kept())

    def days_begun(self) -> set[int]:
        return {whole_number(key.partition("/")[0]) or 0 for key in self._part("days")}

    @property
    def has_days(self) -> bool:
        return any(_result(fields).is_under_way for fields in self._part("days").values())

    def join(self, other: Fields) -> None:
        """Take in a backup's."""
        days, earned = Fields(), _earned(self.stored())
        for key, fields in fields_in(other, "days").items():
            ours, theirs = _result(self._part("days").get(key)), _result(fields)
            if (both := joined(ours, theirs)) != ours:
                days[key] = fields if both == theirs else _written(both)
        first = {str(d): list(min(at, earned.get(d, at))) for d, at in _earned(other).items()}
        self._add({"beaten": fields_in(other, "beaten"), "days": days, "earned": dict(first)})

    # Other puzzles have no result to keep. The latest few are kept until they are solved.

    def _puzzles(self) -> Fields:
        return fields_in(read_fields(self._storage.get(PUZZLES_KEY)), "begun")

    def puzzle(self, name: str) -> Result:
        return _result(self._puzzles().get(name))

    def note_puzzle(self, name: str, result: Result) -> None:
        others = [each for each in self._puzzles().items() if each[0] != name]
        latest = [*others, *[(name, _written(result))] * (not result.done)][-PUZZLES_KEPT:]
        self._storage.set(PUZZLES_KEY, _text({"format": FORMAT, "begun": dict(latest)}))


def _text(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"))


def _earned(fields: Fields) -> dict[int, Moment]:
    found = {}
    for key, value in fields_in(fields, "earned").items():
        match whole_number(key), value:
            case int(day), [int(time), int(ahead)]:
                found[day] = Moment(time, ahead)
    return found


def _written(result: Result) -> Fields:
    fields = result._asdict() | {"wrong": list(result.wrong)}
    return {name: value for name, value in fields.items() if value or name in Result._fields[:4]}


def _result(fields: object) -> Result:
    match fields:
        case {"tries": int(tries), "done": bool(done), "helped": bool(helped), "turns": int(turns)}:
            assert isinstance(fields, dict)
            wrong = tuple(sorted(set(map(str, list_in(fields, "wrong")))))
            begun, line = fields.get("begun") is True, str(fields.get("line", ""))
            return Result(tries, done, helped, turns, begun, wrong, line)
    return Result()
