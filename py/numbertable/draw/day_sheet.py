"""A day's page: its tasks, the streak, and the calendar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from numbertable.draw.actions import Action, does
from numbertable.draw.controls import button, heading, icon, link
from numbertable.draw.dialogs import dialog
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.engine.players import Level
from numbertable.flow.achievements import Result
from numbertable.words import Catalogue, game_name


class Line(NamedTuple):
    """A task, and how it has gone."""

    game: str
    grade: Level | None
    address: str
    result: Result


class Square(NamedTuple):
    """A day in the calendar. One that cannot be played has no address."""

    figure: str
    date: str
    address: str | None
    done: int
    whole: bool
    is_today: bool
    is_open: bool


class Month(NamedTuple):
    name: str
    weekdays: Sequence[str]
    squares: Sequence[Square | None]
    earlier: Action | None
    later: Action | None


def outcome(say: Catalogue, result: Result) -> str:
    """It gives no card away, so it can be shared."""
    if not result.done:
        return (
            say("daily.tried", count=result.tries)
            if result.tries
            else say("daily.started") * result.helped
        )
    if not result.turns:
        return solved(say, result)
    said = [say("daily.won", count=result.turns)]
    said += [say("daily.try", count=result.tries)] * (result.tries > 1)
    return ", ".join(said + [say("daily.helped")] * result.helped)


def solved(say: Catalogue, result: Result) -> str:
    return say("puzzle.helped") if result.helped else say("puzzle.solved", count=result.tries)


def _title(say: Catalogue, line: Line) -> str:
    if line.grade:
        return say("puzzle.graded", grade=say(f"level.{line.grade}"))
    return say("daily.deal", game=game_name(line.game))


def message(say: Catalogue, title: str, lines: Sequence[Line], streak: int, address: str) -> str:
    tried = (line for line in lines if line.result.done or line.result.tries)
    results = (
        f"{'✅' if line.result.done else '⬜'} {_title(say, line)} · {outcome(say, line.result)}"
        for line in tried
    )
    run = [f"🔥 {say('daily.streak', count=streak)}"] * (streak > 1)
    return "\n".join([title, *results, *run, address])


def _task(say: Catalogue, line: Line, *, is_next: bool) -> Node:
    done = line.result.done
    task = say.say(game_name(line.game)) if line.grade else say("daily.deal.how")
    about = h(
        "span.about", h("b", _title(say, line)), h("small", outcome(say, line.result) or task)
    )
    begun = line.result.tries or line.result.helped
    action = "daily.again" if done else "games.continue" if begun else "daily.play"
    opens = h("span.button" + marks(primary=is_next), say(action))
    thumb = h("span.thumb" + marks(done=done), icon("tick" if done else line.game))
    return h("li", h("a.entry", thumb, about, opens, href=line.address), key=line.address)


def _square(say: Catalogue, square: Square | None) -> Node:
    if square is None or square.address is None:
        return h("span", square and square.figure, aria_hidden="true")
    return h(
        "a" + marks(begun=square.done, whole=square.whole, today=square.is_today),
        square.figure,
        bool(square.done) and icon("tick"),
        href=square.address,
        label=say("daily.square", date=square.date, count=square.done),
        aria_current=square.is_open and "page",
    )


def _calendar(say: Catalogue, month: Month) -> Node:
    def turn(symbol: str, words: str, action: Action | None) -> Node:
        return h(
            "button.round",
            icon(symbol),
            control=action,
            label=words,
            aria_disabled=not action and "true",
        )

    head = h(
        "div.month",
        turn("back", say("daily.earlier"), month.earlier),
        h("h2", month.name, aria_live="polite"),
        turn("next", say("daily.later"), month.later),
    )
    names = (h("small", name, aria_hidden="true") for name in month.weekdays)
    days = h("div.days", names, (_square(say, square) for square in month.squares))
    return h("section.panel.calendar", head, days, key="calendar")


def day_page(
    say: Catalogue,
    *,
    title: str,
    subtitle: str,
    is_today: bool,
    lines: Sequence[Line],
    streak: int,
    month: Month,
    share: Callable[[], None],
    more: Child,
) -> Node:
    waiting = next((line for line in lines if not line.result.done), None)
    run = streak > 0 and h("span.streak", icon("flame"), say("daily.streak", count=streak))
    head = h("div.day", heading(title), h("p.quiet", subtitle), run)
    played = any(line.result.done for line in lines)
    return h(
        "div.sheet-page",
        head,
        h("ul.entries", (_task(say, line, is_next=line is waiting) for line in lines)),
        h(
            "div.buttons",
            played and button(say("daily.share"), does("share", share), primary=not waiting),
            not is_today and link(say("daily.back"), "#daily"),
            more,
        ),
        h("p.quiet.footnote", say("daily.how" if is_today else "daily.past")),
        _calendar(say, month),
    )


def sharing(say: Catalogue, text: str, outcome: str, copy: Callable[[], None]) -> Node:
    shown = h("textarea", text, id="message", readonly=True, rows=8, label=say("daily.share"))
    copying = button(say("share.copy"), does("copy", copy), primary=True)
    said = h("p.quiet", outcome, role="status")
    return dialog(say, say("daily.share"), shown, h("div.buttons", copying), said)
