"""Drawing the ladder: its rungs, the next of them for home's button, and the results."""

from collections.abc import Iterable

from numbertable.draw.controls import heading, icon
from numbertable.draw.felt import portrait
from numbertable.draw.nodes import Node, h, marks
from numbertable.engine.players import Rung
from numbertable.words import Catalogue, Phrase, game_name

from .results import Outcome, Results

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost", "assisted")


def called(rung: Rung) -> Phrase | str:
    return rung[0].name or Phrase(f"level.{rung[0].level}")


def next_up(say: Catalogue, rung: Rung) -> Node:
    """Whom home's button will play."""
    face = rung[0].style and portrait(rung[0].style)
    return h("span", say("ladder.against", rival=called(rung)), face)


def rung_card(
    say: Catalogue, game: str, rung: Rung, address: str, *, cup: bool, known: bool, is_next: bool
) -> Node:
    """A creature's habit is `known` once it has itself been beaten."""
    lead, *others = rung
    line = lead.style and say(f"{game}.style.{lead.style}.{'habit' if known else 'hint'}")
    won = cup and h("span.cup", icon("cup"), role="img", label=say("ladder.beaten"))
    names = tuple(each.name for each in others if each.name)
    company = [portrait(each.style) for each in others if each.style]
    with_ = bool(company) and h("small.company", company, say("ladder.with", names=names))
    about = h("span.about", h("b", say.say(called(rung)), won), h("small", line), with_)
    face = lead.style and portrait(lead.style, "glad" if is_next else "calm")
    play = h("span.button" + marks(primary=is_next), say("ladder.play"))
    return h("li", h("a.entry" + marks(next=is_next), face, about, play, href=address))


def ladder_page(say: Catalogue, game: str, cards: Iterable[Node]) -> Node:
    how = h("p.quiet", say("ladder.how"))
    return h(
        "div.sheet-page.ladder", heading(say.say(game_name(game))), how, h("ol.entries", cards)
    )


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
