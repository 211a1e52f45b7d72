"""Drawing the ladder: its road, a step up it, the next rung for home's button, and the results."""

from collections.abc import Sequence

from numbertable.draw.controls import heading, sheet
from numbertable.draw.felt import cup, portrait
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.engine.players import Rung
from numbertable.words import Catalogue, Phrase, game_name

from .results import Outcome, Results

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost", "assisted")
BENDS = 8  # Of the road, as icons/road.svg draws it and style.css places its stops.


def called(rung: Rung) -> Phrase | str:
    return rung[0].name or Phrase(f"level.{rung[0].level}")


def next_up(say: Catalogue, rung: Rung) -> Node:
    """Whom home's button will play."""
    face = rung[0].style and portrait(rung[0].style)
    return h("span", say("ladder.against", rival=called(rung)), face)


def _company(say: Catalogue, rung: Rung) -> str:
    names = tuple(each.name for each in rung[1:] if each.name)
    return say("ladder.with", names=names) if names else ""


def stop(say: Catalogue, rung: Rung, address: str, *, won: bool, here: Node | None) -> Node:
    """`here` is the player's face, at the rung that comes next."""
    name, style = say.say(called(rung)), rung[0].style
    told = name, _company(say, rung), won and say("ladder.beaten"), here and say("ladder.next")
    company = h("span.company", (portrait(each.style) for each in rung[1:] if each.style))
    drawn = style and portrait(style, "glad" if here else "calm"), company, won and cup(), here
    label = ", ".join(each for each in told if each)
    return h("a.stop" + marks(next=here), drawn, h("b", name), href=address, label=label)


def ladder_page(say: Catalogue, game: str, stops: Sequence[Node], step: int, more: Child) -> Node:
    """The road is walked as far as `step`. A short ladder spreads out along all of it."""
    bends = [1 + n * (BENDS - 1) // max(len(stops) - 1, 1) for n in range(len(stops))]
    lines = {"road": BENDS, "ahead": BENDS, "walked": bends[step]}
    road = (h(f"use.{name}", href=f"icons/road.svg#to-{bend}") for name, bend in lines.items())
    links = h("ol", (h(f"li.bend-{bend}", link) for bend, link in zip(bends, stops, strict=True)))
    about = h("header", heading(say.say(game_name(game))), h("p.quiet", say("ladder.how")), more)
    return h("div.ladder", about, h("div.mountain", h("svg", road, aria_hidden="true"), links))


def habit_line(say: Catalogue, rung: Rung, lore: Phrase | None) -> Node:
    name = h("b", say.say(called(rung)), " ", h("small", _company(say, rung)))
    face = rung[0].style and portrait(rung[0].style)
    return h("li", face, h("span.about", name, say.say(lore or "")))


def step_up(beaten: Rung, climber: Node, coming: Rung | None, *, fresh: bool) -> Node:
    """For the result card, whose words say the same. Only a `fresh` cup is seen being won."""
    below, above = beaten[0].style, coming[0].style if coming else None
    onward = above and (h("i"), portrait(above))
    style = "div.step-up" + marks(fresh=fresh, onward=above)
    return h(style, below and portrait(below, "sorry"), cup(), onward, climber, key="step-up")


def results_table(say: Catalogue, results: Results, whose: Child) -> Node | None:
    if not results:
        return None

    def line(game: str, rival: str) -> Sequence[Child]:
        name = say.say(game_name(game)), " ", h("small", rival or say("results.computer"))
        return name, *(str(results[game, rival][outcome]) for outcome in OUTCOMES)

    heads = (say(f"results.{name}") for name in ("against", *OUTCOMES))
    table = sheet(heads, (line(*each) for each in results))
    note = h("small", say("results.assisted.means"))
    return h("section.panel", h("h2", say("results.title")), whose, table, note, key="results")
