"""The calendar on a day's page: a month of days, each with how much of it was done."""

from datetime import date, timedelta
from functools import partial

from numbertable.draw.controls import icon, round_button
from numbertable.draw.nodes import Action, Node, does, h, marks
from numbertable.engine.addresses import Route
from numbertable.storage.days import date_of
from numbertable.ui.page import Shell

from .deal import day_address
from .results import Days
from .tasks import day_called, tasks

A_MONDAY = 5


def _first_of_month(day: int) -> date:
    return date.fromisoformat(date_of(day)).replace(day=1)


class Calendar:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._month: date | None = None  # Once it has been turned.

    def _turn(self, name: str, month: date) -> Action:
        return does(name, lambda: setattr(self, "_month", month))

    def draw(self, shown: int, today: int) -> Node:
        say, first = self._shell.say, self._month or _first_of_month(shown)
        written = partial(self._shell.clock.written, language=say.language)
        later = (first + timedelta(31)).replace(day=1)
        start, names = day_called(first.isoformat()) or 1, [task.name for task in tasks()]
        month = written(start, month="long", year="numeric")
        results, length = Days(self._shell.progress), (later - first).days
        begun = results.begun()  # After a flight west, one may lie ahead.

        def square(figure: int) -> Node:
            if (day := start + figure - 1) > today and day not in begun:
                return h("span", str(figure), aria_hidden="true")
            done = sum(results.is_kept(day, name) for name in names)
            return h(
                "a" + marks(begun=done, whole=done == len(names), today=day == today),
                str(figure),
                bool(done) and icon("tick"),
                href=Route.DAILY.at() if day == today else day_address(day),
                label=say("daily.square", date=f"{figure} {month}", count=done),
                aria_current=day == shown and "page",
            )

        back = self._turn("earlier", (first - timedelta(1)).replace(day=1)) if start > 1 else None
        onward = self._turn("later", later) if start + length <= max({today, *begun}) else None
        head = h(
            "div.month",
            round_button("back", say("daily.earlier"), back),
            h("h2", month, aria_live="polite"),
            round_button("next", say("daily.later"), onward),
        )
        weekdays = (written(A_MONDAY + offset, weekday="narrow") for offset in range(7))
        days = [h("small", name, aria_hidden="true") for name in weekdays]
        days += [h("span", aria_hidden="true")] * first.weekday()
        days += map(square, range(1, length + 1))
        return h("section.panel.calendar", head, h("div.days", days), key="calendar")
