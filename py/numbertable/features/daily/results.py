"""Each day's results, and the streak. They only ever grow, so a backup's can be joined to them."""

from collections.abc import Mapping

from numbertable.engine.text import whole_number
from numbertable.features.puzzle.results import Result, joined, result_in, written
from numbertable.storage.days import Moment
from numbertable.storage.fields import Fields, Notebook, fields_in


class Days:
    def __init__(self, progress: Notebook) -> None:
        self._progress = progress

    def result(self, day: int, task: str) -> Result:
        return result_in(self._progress.part("days").get(f"{day}/{task}"))

    def is_kept(self, day: int, task: str) -> bool:
        """Whether it is done, and the next visit will know that."""
        return result_in(self._progress.kept("days").get(f"{day}/{task}")).done

    def counts(self, day: int, task: str, now: Moment) -> bool:
        """Whether finishing it now earns its day. One begun in time may run over midnight."""
        return abs(now.day - day) <= self.result(day, task).begun

    def note(self, day: int, task: str, result: Result, now: Moment) -> None:
        """A result and the day that it earns are one write, so neither is kept alone."""
        days = {} if self.result(day, task).done else {f"{day}/{task}": written(result)}
        earns = result.done and self.counts(day, task, now)
        self.join({"days": days, "earned": {str(day): list(now)} if earns else {}})

    def earned(self) -> dict[int, Moment]:
        """The days on which something of that same day was done and stored, and when."""
        return _moments(self._progress.kept("earned"))

    def begun(self) -> set[int]:
        return {whole_number(key.partition("/")[0]) or 0 for key in self._progress.part("days")}

    @property
    def has_any(self) -> bool:
        return any(result_in(each).is_under_way for each in self._progress.part("days").values())

    def join(self, other: Fields) -> None:
        """Take in a backup's progress."""
        days, earned = Fields(), Fields()
        for key, fields in fields_in(other, "days").items():
            ours, theirs = result_in(self._progress.part("days").get(key)), result_in(fields)
            if (both := joined(ours, theirs)) != ours:
                days[key] = fields if both == theirs else written(both)
        here = _moments(self._progress.part("earned"))
        for day, at in _moments(fields_in(other, "earned")).items():
            earned[str(day)] = list(min(at, here.get(day, at)))
        self._progress.add(days=days, earned=earned)


def _moments(earned: Fields) -> dict[int, Moment]:
    found = {}
    for key, value in earned.items():
        match whole_number(key), value:
            case int(day), [int(time), int(ahead)]:
                found[day] = Moment(time, ahead)
    return found


def streak(earned: Mapping[int, Moment], now: Moment) -> int:
    """The longest run of days that can still go on.

    It is worked out afresh each time, so a wrong clock destroys nothing. What was earned at a
    time that is yet to come waits for that time.
    """

    def follows(day: int, later_day: int, later: Moment) -> bool:
        # A flight to the east can skip a date, so the clock that was left behind counts too.
        return min(later_day, later._replace(ahead=earned[day].ahead).day) <= day + 1

    longest, run, last = 0, 0, None
    for day in sorted(day for day, at in earned.items() if day <= now.day or at.time <= now.time):
        run = run + 1 if last and follows(last, day, earned[day]) else 1
        last = day
        if follows(day, now.day, now):
            longest = max(longest, run)
    return longest
