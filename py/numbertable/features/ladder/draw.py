"""Drawing the ladder: the choice of level, the offer of the next one, and the results."""

from collections.abc import Callable, Sequence

from numbertable.draw.controls import button, icon, spoken
from numbertable.draw.nodes import Field, Node, does, h, marks
from numbertable.engine.players import LEVELS, Level
from numbertable.words import Catalogue, Phrase, game_name

from .results import Outcome, Results

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost", "assisted")


def ladder(
    say: Catalogue, game: str, level: Level, beaten: Sequence[Level], choose: Callable[[str], None]
) -> Node:
    """The level that the tile's button plays, and those that have been beaten. None is locked."""
    field = Field(f"solo/{game}", choose)
    rungs = (
        h(
            "label" + marks(beaten=each in beaten),
            h("input", type="radio", control=field, value=each, checked=each == level),
            h("span", each in beaten and icon("cup"), h("span", say(f"level.{each}"))),
            each in beaten and spoken(say("ladder.beaten")),
        )
        for each in LEVELS
    )
    label = say("home.level", game=game_name(game))
    return h("div.segments", rungs, role="radiogroup", label=label)


def offer(say: Catalogue, level: Level, climb: Callable[[], None], *, aid: bool) -> Node:
    words = say("ladder.aid" if aid else "ladder.try", level=Phrase(f"level.{level}"))
    return button(words, does("rung", climb), primary=True)


def results_table(say: Catalogue, results: Results) -> Node | None:
    if not results:
        return None
    names = ("against", *OUTCOMES)
    head = h("tr", (h("th.figure", say(f"results.{name}"), scope="col") for name in names))
    lines = (
        h(
            "tr",
            h("th", say.say(game_name(game)), " ", h("small", say(f"level.{level}")), scope="row"),
            (h("td", str(counts[outcome])) for outcome in OUTCOMES),
        )
        for (game, level), counts in results.items()
    )
    table = h("table.sheet", h("thead", head), h("tbody", lines))
    note = h("small", say("results.assisted.means"))
    return h("section.panel", h("h2", say("results.title")), table, note, key="results")
