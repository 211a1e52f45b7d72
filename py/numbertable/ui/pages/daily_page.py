"""Today, or an earlier day: its puzzles and its deal, the streak, and the calendar."""

from collections.abc import Awaitable
from datetime import date, timedelta

from numbertable.draw import day_sheet
from numbertable.draw.actions import does
from numbertable.draw.controls import link
from numbertable.flow.days import date_of, day_address, streak
from numbertable.flow.today import Task, day_called, sit_down, tasks
from numbertable.ui import browser, clock, handing
from numbertable.ui.pages.daily_puzzle_page import DailyPuzzlePage
from numbertable.ui.pages.page import Drawing, Page, Shell, seat_names
from numbertable.ui.pages.sharing import Copier
from numbertable.words import Phrase

A_MONDAY = 5


def page_at(shell: Shell, path: list[str]) -> Page | str:
    if not tasks():
        return ""
    if not path:
        return DailyPage(shell, None)
    now, day = clock.now(), day_called(path[0])
    task = next((task for task in tasks() if [task.name] == path[1:]), None)
    if day is None or day > now.day or (path[1:] and not task):
        early = day is not None and day > now.day
        shell.tell(Phrase("daily.not-yet" if early else "record.bad-link"))
        browser.set_address("#daily")
        return DailyPage(shell, None)
    if task is None:
        return DailyPage(shell, day)
    if task.grade:
        return DailyPuzzlePage(shell, day, task)
    names = seat_names(shell, task.game)
    return f"#game/{sit_down(shell.shelf, day, task.game, names, now)}"


def _first_of_month(day: int) -> date:
    return date.fromisoformat(date_of(day)).replace(day=1)


class DailyPage(Page):
    def __init__(self, shell: Shell, day: int | None) -> None:
        """With None it is today's, and turns over at midnight."""
        super().__init__(shell)
        self._day = day
        self._month: date | None = None  # Once the calendar has been turned.

    def enter(self) -> None:
        self.run("midnight", self._turn_over())
        self.run("prepare", self._prepare())

    async def _prepare(self) -> None:
        await browser.painted()
        self.shell.worker.start()  # It judges a puzzle's first move.

    async def _turn_over(self) -> None:
        while True:
            await clock.midnight()
            self.shell.draw()

    def _line(self, day: int, task: Task) -> day_sheet.Line:
        result = self.shell.achievements.result(day, task.name)
        return day_sheet.Line(task.game, task.grade, day_address(day, task.name), result)

    def _written(self, day: int, /, **parts: str) -> str:
        return clock.written(day, self.shell.say.language, **parts)

    def draw(self) -> Drawing:
        say, now = self.shell.say, clock.now()
        day = self._day or now.day
        dated = self._written(day, weekday="long", day="numeric", month="long", year="numeric")
        title = say("daily.today") if day == now.day else say("daily.numbered", number=day)
        puzzles = any(task.grade for task in tasks())
        node = day_sheet.day_page(
            say,
            title=title,
            subtitle=f"{say('daily.numbered', number=day)} · {dated}" if day == now.day else dated,
            is_today=day == now.day,
            lines=[self._line(day, task) for task in tasks()],
            streak=streak(self.shell.achievements.earned(), now),
            month=self._calendar(day, now.day),
            share=lambda: self._share(day),
            more=puzzles and link(say("daily.more"), "#puzzle/easy"),
        )
        return Drawing("daily", node, title, insist=True)

    def _calendar(self, shown: int, today: int) -> day_sheet.Month:
        first, names = self._month or _first_of_month(shown), [task.name for task in tasks()]
        later = (first + timedelta(31)).replace(day=1)
        earlier = (first - timedelta(1)).replace(day=1)
        start = day_called(first.isoformat()) or 1
        month = self._written(start, month="long", year="numeric")

        def square(figure: int) -> day_sheet.Square:
            day = start + figure - 1
            done = sum(self.shell.achievements.result(day, name).done for name in names)
            address = None if day > today else "#daily" if day == today else day_address(day)
            marks = done, done == len(names), day == today, day == shown
            return day_sheet.Square(str(figure), f"{figure} {month}", address, *marks)

        return day_sheet.Month(
            month,
            [self._written(A_MONDAY + offset, weekday="narrow") for offset in range(7)],
            [*[None] * first.weekday(), *map(square, range(1, (later - first).days + 1))],
            does("earlier", lambda: self._turn_to(earlier)) if start > 1 else None,
            does("later", lambda: self._turn_to(later))
            if later <= _first_of_month(today)
            else None,
        )

    def _turn_to(self, month: date) -> None:
        self._month = month

    def _share(self, day: int) -> None:
        say, now = self.shell.say, clock.now()
        dated = self._written(day, day="numeric", month="short", year="numeric")
        text = day_sheet.message(
            say,
            f"{say('shell.name')} · {say('daily.numbered', number=day)} · {dated}",
            [self._line(day, task) for task in tasks()],
            streak(self.shell.achievements.earned(), now) if day == now.day else 0,
            browser.address_of(day_address(day)),
        )

        copier = Copier(self, text, "#message", "daily.not-copied")

        async def unless_shared(sharing: Awaitable[handing.Sent]) -> None:
            if await sharing == "refused":
                self.shell.open_dialog(
                    lambda: day_sheet.sharing(say, text, copier.outcome, copier.copy)
                )

        self.run("share", unless_shared(handing.share(text=text)))
