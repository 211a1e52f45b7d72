"""The set-up form: who sits where, and the options."""

from collections.abc import Iterator, Mapping, Sequence

from numbertable.game import LEVELS, Game, Option
from numbertable.ui.draw.controls import heading, link, segments, select
from numbertable.ui.draw.nodes import Node, h
from numbertable.words import Catalogue, seat_name


def _seat(say: Catalogue, game: Game, seat: int, name: str, level: str) -> Node:
    usual = say.say(seat_name(game.name, seat))
    kinds = [("", say("setup.person")), *((each, say(f"setup.{each}")) for each in LEVELS)]
    field = h(
        "input",
        type="text",
        name=f"name/{seat}",
        value=name,
        placeholder=usual,
        label=say("setup.name", seat=usual),
        autocomplete="off",
        dir="auto",
    )
    token = h("svg.icon", h("use", href=f"#i-{game.name}-{seat}"), aria_hidden="true")
    kind = select(say("setup.kind", seat=usual), f"level/{seat}", kinds, level)
    return h(f"div.seat.{game.name}-{seat}", token, field, kind)


def _option(say: Catalogue, option: Option, value: str, names: Sequence[str]) -> Node:
    key = option.key
    legend, name = say(f"option.{key}"), f"option/{key}"
    if key == "first":
        seats = ((str(seat), player) for seat, player in enumerate(names, 1))
        return h("label.field", h("span", legend), select(legend, name, seats, value), key=key)
    if option.choices[0].isdigit():
        most = len(option.choices)
        field = h("input", type="number", name=name, value=value, min=1, max=most)
        return h("label.field", h("span", legend), field, key=key)
    choices = ((choice, say(f"option.{key}.{choice}")) for choice in option.choices)
    return segments(legend, name, choices, value)


def set_up(
    say: Catalogue,
    game: Game,
    names: Sequence[str],
    levels: Sequence[str],
    options: Sequence[Option],
    values: Mapping[str, str],
    problem: str,
) -> Node:
    seats = range(game.seats)
    called = [names[seat].strip() or say.say(seat_name(game.name, seat)) for seat in seats]

    def fields() -> Iterator[Node]:
        for option in options:
            field = _option(say, option, values[option.key], called)
            yield h(
                "div.option", field, h("small", say(f"option.{option.key}.help")), key=option.key
            )

    players = (_seat(say, game, seat, names[seat], levels[seat]) for seat in seats)
    start = h("button.button.primary", say("setup.start"), type="submit")
    return h(
        "form.sheet-page.set-up",
        heading(say(f"game.{game.name}")),
        h("section.panel", h("h2", say("setup.players")), players),
        h("section.panel", h("h2", say("setup.options")), fields()),
        h("div.footer", h("p.alert", problem, role="alert"), link(say("setup.back"), "#"), start),
        novalidate=True,
    )
