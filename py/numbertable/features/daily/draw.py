"""A day's tasks as its page lists them, and as a message that shares them."""

from collections.abc import Sequence
from typing import NamedTuple

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.players import Level
from numbertable.features.puzzle.results import Result, solved
from numbertable.words import Catalogue, game_name


class Line(NamedTuple):
    """A task, and how it has gone."""

    game: str
    grade: Level | None
    address: str
    result: Result
    kept: bool  # Whether it is done, and that is stored.


def outcome(say: Catalogue, line: Line) -> str:
    """It gives no card away, so it can be shared."""
    result = line.result
    if not result.done:
        started = say("daily.started") * result.is_under_way
        return say("daily.tried", count=result.tries) if result.tries else started
    if not line.kept:
        return say("daily.not-kept")
    if not result.turns:
        return solved(say, result)
    said = [say("daily.won", count=result.turns)]
    said += [say("daily.try", count=result.tries)] * (result.tries > 1)
    return ", ".join(said + [say("daily.helped")] * result.helped)


def _title(say: Catalogue, line: Line) -> str:
    if line.grade:
        return say("puzzle.graded", grade=say(f"level.{line.grade}"))
    return say("daily.deal", game=game_name(line.game))


def message(say: Catalogue, title: str, lines: Sequence[Line], streak: int, address: str) -> str:
    tried = (line for line in lines if line.result.done or line.result.tries)
    results = (
        f"{'✅' if line.kept else '⬜'} {_title(say, line)} · {outcome(say, line)}"
        for line in tried
    )
    run = [f"🔥 {say('daily.streak', count=streak)}"] * (streak > 1)
    return "\n".join([title, *results, *run, address])


def task_line(say: Catalogue, line: Line, *, is_next: bool) -> Node:
    done = line.result.done
    task = say.say(game_name(line.game)) if line.grade else say("daily.deal.how")
    about = h("span.about", h("b", _title(say, line)), h("small", outcome(say, line) or task))
    begun = line.grade and line.result.is_under_way  # A deal's last try may have ended.
    action = "daily.again" if done else "games.continue" if begun else "daily.play"
    opens = h("span.button" + marks(primary=is_next), say(action))
    symbol = icon("tick" if line.kept else line.game)
    thumb = h("span.thumb" + marks(done=line.kept), symbol)
    entry = h(f"a.entry.felted.{line.game}", thumb, about, opens, href=line.address)
    return h("li", entry, key=line.address)
