"""The page of today, or of an earlier day: its tasks, the streak and the calendar."""

from collections.abc import Awaitable
from datetime import date, timedelta

from numbertable.draw.controls import button, heading, icon, link, round_button
from numbertable.draw.naming import playing_as
from numbertable.draw.nodes import Action, Node, does, h, marks
from numbertable.engine.addresses import Route
from numbertable.engine.players import GRADES
from numbertable.features.play.page import TablePage
from numbertable.features.puzzle.results import Result
from numbertable.storage.days import date_of
from numbertable.storage.export import Sent
from numbertable.ui.export import Copier
from numbertable.ui.page import Drawing, Page, Shell, seat_names
from numbertable.words import Phrase

from . import draw
from .deal import day_address
from .results import Days, streak
from .tasks import DailyPuzzle, Task, day_called, sit_down, tasks

A_MONDAY = 5


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    now, days = shell.clock.now(), Days(shell.progress)
    if not any(task.grade or route is Route.DAILY for task in tasks()):
        return Route.HOME.at()
    if route is Route.PUZZLE:
        waiting = (grade for grade in GRADES if not days.result(now.day, grade).done)
        return day_address(now.day, next(waiting, GRADES[0]))
    if not parts:
        return DailyPage(shell, None)
    day, task = day_called(parts[0]), next((t for t in tasks() if [t.name] == parts[1:]), None)
    early = day is not None and day > now.day and day not in days.begun()
    if day is None or early or (parts[1:] and not task):
        shell.tell(Phrase("daily.not-yet" if early else "record.bad-link"))
        shell.browser.set_address(Route.DAILY.at())
        return DailyPage(shell, None)
    if task is None:
        return DailyPage(shell, day)
    days.note(day, task.name, Result(begun=now.day <= day), now)
    if task.grade:
        return TablePage(shell, DailyPuzzle(shell, day, task))
    names, playing = seat_names(shell, task.game), shell.people.playing
    return Route.GAME.at(sit_down(shell.shelf, day, task.game, names, now, playing))


class DailyPage(Page):
    def __init__(self, shell: Shell, day: int | None) -> None:
        """With None it is today's, and turns over at midnight."""
        super().__init__(shell)
        self._day, self._days = day, Days(shell.progress)
        self._month: date | None = None  # Once the calendar has been turned.

    def enter(self) -> None:
        self.shell.tasks.start("midnight", self._turn_over())

    async def _turn_over(self) -> None:
        await self.shell.clock.painted()
        self.shell.worker.start()  # It judges a puzzle's first move.
        while True:
            await self.shell.clock.midnight()
            self.shell.draw()

    def _line(self, day: int, task: Task) -> draw.Line:
        result = self._days.result(day, task.name)
        kept = self._days.is_kept(day, task.name)
        return draw.Line(task.game, task.grade, day_address(day, task.name), result, kept)

    def _footnote(self, day: int) -> str:
        now = self.shell.clock.now()
        if day >= now.day:
            return "daily.how" if day == now.day else "daily.ahead"
        in_time = any(self._days.counts(day, task.name, now) for task in tasks())
        return "daily.late" if in_time and day not in self._days.earned() else "daily.past"

    def _written(self, day: int, /, **parts: str) -> str:
        return self.shell.clock.written(day, self.shell.say.language, **parts)

    def draw(self) -> Drawing:
        say, now = self.shell.say, self.shell.clock.now()
        day = self._day or now.day
        dated = self._written(day, weekday="long", day="numeric", month="long", year="numeric")
        numbered, is_today = say("daily.numbered", number=day), day == now.day
        title = say("daily.today") if is_today else numbered
        lines, count = [self._line(day, task) for task in tasks()], streak(self._days.earned(), now)
        waiting = next((line for line in lines if not line.result.done), None)
        run = count > 0 and h("span.streak", icon("flame"), say("daily.streak", count=count))
        played, puzzles = any(e.result.done for e in lines), any(e.grade for e in lines)
        share = does("share", lambda: self._share(day))
        buttons = (
            played and button(say("daily.share"), share, primary=not waiting),
            not is_today and link(say("daily.back"), Route.DAILY.at()),
            puzzles and link(say("daily.more"), Route.PUZZLE.at(GRADES[0])),
        )
        whose = playing_as(say, self.shell.people)
        subtitle = h("p.quiet", f"{numbered} · {dated}" if is_today else dated)
        node = h(
            "div.sheet-page.daily",
            h("div.day", heading(title), whose, subtitle, run),
            h("ul.entries", (draw.task_line(say, line, is_next=line is waiting) for line in lines)),
            h("div.buttons", buttons),
            h("p.quiet.footnote", say(self._footnote(day))),
            self._calendar(day, now.day),
        )
        return Drawing("daily", node, title, insist=True)

    def _share(self, day: int) -> None:
        say, now = self.shell.say, self.shell.clock.now()
        dated = self._written(day, day="numeric", month="short", year="numeric")
        text = draw.message(
            say,
            f"{say('shell.name')} · {say('daily.numbered', number=day)} · {dated}",
            [self._line(day, task) for task in tasks()],
            streak(self._days.earned(), now) if day == now.day else 0,
            self.shell.browser.url_of(day_address(day)),
        )
        copier, words = Copier(self.shell, text, "daily.not-copied", "#message"), say("daily.share")
        shown = h("textarea", text, id="message", readonly=True, rows=8, label=words)

        async def unless_shared(sharing: Awaitable[Sent]) -> None:
            if await sharing == "refused":
                self.shell.show(words, shown, h("div.buttons", copier.button()), copier.line)

        self.shell.tasks.start("share", unless_shared(self.shell.sharing.share(text=text)))

    def _turn(self, name: str, month: date) -> Action:
        return does(name, lambda: setattr(self, "_month", month))

    def _calendar(self, shown: int, today: int) -> Node:
        say, written = self.shell.say, self._written
        first = self._month or date.fromisoformat(date_of(shown)).replace(day=1)
        later = (first + timedelta(31)).replace(day=1)
        start, names = day_called(first.isoformat()) or 1, [task.name for task in tasks()]
        month = written(start, month="long", year="numeric")
        results, length = self._days, (later - first).days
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
